package whisker.store;

import java.util.List;

/** The two tables that hold a stream's blobs. Each stream's rows are tallied, so that a lost one is missed. */
enum Part {
    CHUNK("chunk", "first_us", "last_us"),
    DIGEST("digest", "0", "0");

    /** A row without its blob, and the times of its first and last sample if it is a chunk. */
    record Entry(long id, long checksum, long first, long last, long weight) {}

    private final String table;
    private final String tallying;
    private final String listing;
    private final String fetching;

    Part(String table, String first, String last) {
        this.table = table;
        // The remainders, by the largest prime of 32 bits, keep a sum from overflowing.
        String weight = "1 + checksum + " + first + " % 4294967291 + " + last + " % 4294967291";
        tallying = "INSERT OR IGNORE INTO tally SELECT build, stream, ?, sum(" + weight + ") FROM " + table
                + " WHERE build = ? GROUP BY stream";
        listing = "SELECT id, checksum, " + first + ", " + last + ", " + weight + " FROM " + table
                + " WHERE build = ? AND stream = ? ORDER BY id";
        fetching = "SELECT data FROM " + table + " WHERE id = ? AND build = ?";
    }

    void tally(Database database, long build) {
        database.update(tallying, table, build);
    }

    /** All of a stream's rows. An import reads its own before they are tallied. */
    List<Entry> entries(Database database, long build, long stream) {
        return Seal.guarded(
                database,
                build,
                () -> database.snapshot(() -> {
                    List<Entry> entries = database.query(
                            listing,
                            row -> new Entry(
                                    row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getLong(5)),
                            build,
                            stream);
                    long complete = database.number(
                            """
                    SELECT count(*) FROM build WHERE id = ?1 AND (seal IS NULL
                    OR ifnull((SELECT total FROM tally WHERE build = ?1 AND stream = ?2 AND part = ?3), 0) = ?4)""",
                            build,
                            stream,
                            table,
                            entries.stream().mapToLong(Entry::weight).sum());
                    if (complete == 0) {
                        throw Seal.broken(database, build);
                    }
                    return entries;
                }));
    }

    byte[] blob(Database database, long build, Entry entry) {
        List<byte[]> found = Seal.guarded(
                database, build, () -> database.query(fetching, row -> row.getBytes(1), entry.id(), build));
        return Seal.verified(database, build, entry.checksum(), found.isEmpty() ? null : found.getFirst());
    }
}
