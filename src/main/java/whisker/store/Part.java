package whisker.store;

import static java.util.Comparator.comparingLong;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The two tables that hold a stream's blobs. Each stream's rows are tallied, so that a lost one is missed. */
enum Part {
    CHUNK("chunk", "first_us", "last_us", "NULL"),
    DIGEST("digest", "0", "0", "CASE WHEN length(data) < 4096 THEN data END");

    /** A row, with the times of its first and last sample if it is a chunk, and its blob if that came along for being small. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Entry(long id, long checksum, long first, long last, long weight, byte @Nullable [] data) {}

    private final String table;
    private final String tallying;
    private final String listing;
    private final String listingAll;
    private final String sizing;
    private final String fetching;

    Part(String table, String first, String last, String smallBlob) {
        this.table = table;
        // The remainders, by the largest prime of 32 bits, keep a sum from overflowing.
        String weight = "1 + checksum + " + first + " % 4294967291 + " + last + " % 4294967291";
        String columns = String.join(", ", "id", "checksum", first, last, weight, smallBlob);
        tallying = "INSERT OR IGNORE INTO tally SELECT build, stream, ?, sum(" + weight + ") FROM " + table
                + " WHERE build = ? GROUP BY stream";
        // One statement sees one moment of the store. Its first row has the id 0, and takes the tally off the sum.
        listing =
                "SELECT 0, seal IS NULL, 0, 0, -ifnull((SELECT total FROM tally WHERE build = ?1 AND stream = ?2 AND part = '"
                        + table + "'), 0), NULL FROM build WHERE id = ?1" + " UNION ALL SELECT " + columns + " FROM "
                        + table + " WHERE build = ?1 AND stream = ?2";
        listingAll = "SELECT 0, 0, 0, 0, -total, NULL, stream FROM tally WHERE build = ?1 AND part = '" + table + "'"
                + " UNION ALL SELECT " + columns + ", stream FROM " + table + " WHERE build = ?1";
        sizing = "SELECT total(100 + min(4096, length(data))) FROM " + table + " WHERE build = ?";
        fetching = "SELECT data FROM " + table + " WHERE id = ? AND build = ?";
    }

    void tally(Database database, long build) {
        database.update(tallying, table, build);
    }

    /** All of a stream's rows, in the order written. An import reads its own before they are tallied. */
    List<Entry> entries(Database database, long build, long stream) {
        List<Entry> rows = Seal.guarded(database, build, () -> database.query(listing, Part::entry, build, stream));
        boolean tallied = isTallied(rows);
        boolean importing = !rows.isEmpty() && rows.getFirst().id == 0 && rows.getFirst().checksum == 1;
        if (!tallied && !importing) {
            throw Seal.broken(database, build);
        }
        return rows.subList(1, rows.size());
    }

    /** The rows of every stream whose tally is right, or of none if they would fill more than so many bytes. */
    Map<Long, List<Entry>> entriesOfAll(Database database, long build, long mostBytes) {
        Map<Long, List<Entry>> byStream = new HashMap<>();
        Seal.guarded(
                        database,
                        build,
                        () -> database.number(sizing, build) > mostBytes
                                ? List.<Map.Entry<Long, Entry>>of()
                                : database.query(listingAll, row -> Map.entry(row.getLong(7), entry(row)), build))
                .forEach(row -> byStream.computeIfAbsent(row.getKey(), _ -> new ArrayList<>())
                        .add(row.getValue()));
        byStream.values().removeIf(rows -> !isTallied(rows));
        byStream.values().forEach(List::removeFirst);
        return byStream;
    }

    /** Sorts the rows, which puts their tally first. */
    private static boolean isTallied(List<Entry> rows) {
        rows.sort(comparingLong(Entry::id));
        return !rows.isEmpty()
                && rows.getFirst().id == 0
                && rows.stream().mapToLong(Entry::weight).sum() == 0;
    }

    private static Entry entry(ResultSet row) throws SQLException {
        return new Entry(
                row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getLong(5), row.getBytes(6));
    }

    byte[] blob(Database database, long build, Entry entry) {
        List<byte[]> found = entry.data != null
                ? List.of(entry.data)
                : Seal.guarded(
                        database, build, () -> database.query(fetching, row -> row.getBytes(1), entry.id(), build));
        return Seal.verified(database, build, entry.checksum(), found.isEmpty() ? null : found.getFirst());
    }
}
