package whisker.store;

import static java.util.Comparator.comparingLong;

import java.util.List;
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
    private final String fetching;

    Part(String table, String first, String last, String smallBlob) {
        this.table = table;
        // The remainders, by the largest prime of 32 bits, keep a sum from overflowing.
        String weight = "1 + checksum + " + first + " % 4294967291 + " + last + " % 4294967291";
        tallying = "INSERT OR IGNORE INTO tally SELECT build, stream, ?, sum(" + weight + ") FROM " + table
                + " WHERE build = ? GROUP BY stream";
        // One statement sees one moment of the store. Its first row has the id 0, and takes the tally off the sum.
        listing =
                "SELECT 0, seal IS NULL, 0, 0, -ifnull((SELECT total FROM tally WHERE build = ?1 AND stream = ?2 AND part = '"
                        + table + "'), 0), NULL FROM build WHERE id = ?1" + " UNION ALL SELECT id, checksum, " + first
                        + ", " + last + ", " + weight + ", " + smallBlob + " FROM " + table
                        + " WHERE build = ?1 AND stream = ?2";
        fetching = "SELECT data FROM " + table + " WHERE id = ? AND build = ?";
    }

    void tally(Database database, long build) {
        database.update(tallying, table, build);
    }

    /** All of a stream's rows, in the order written. An import reads its own before they are tallied. */
    List<Entry> entries(Database database, long build, long stream) {
        List<Entry> rows = Seal.guarded(
                database,
                build,
                () -> database.query(
                        listing,
                        row -> new Entry(
                                row.getLong(1),
                                row.getLong(2),
                                row.getLong(3),
                                row.getLong(4),
                                row.getLong(5),
                                row.getBytes(6)),
                        build,
                        stream));
        rows.sort(comparingLong(Entry::id));
        boolean stored = !rows.isEmpty() && rows.getFirst().id == 0;
        boolean importing = stored && rows.getFirst().checksum == 1;
        if (!stored || (!importing && rows.stream().mapToLong(Entry::weight).sum() != 0)) {
            throw Seal.broken(database, build);
        }
        return rows.subList(1, rows.size());
    }

    byte[] blob(Database database, long build, Entry entry) {
        List<byte[]> found = entry.data != null
                ? List.of(entry.data)
                : Seal.guarded(
                        database, build, () -> database.query(fetching, row -> row.getBytes(1), entry.id(), build));
        return Seal.verified(database, build, entry.checksum(), found.isEmpty() ? null : found.getFirst());
    }
}
