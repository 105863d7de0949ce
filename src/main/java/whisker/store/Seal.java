package whisker.store;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whisker.model.BuildInfo;
import whisker.model.WhiskerException;

/** Checksums over a build's rows, so that a build is read whole and unchanged or not at all. A change here needs a migration. */
final class Seal {
    private static final List<String> IMPORTED = List.of(
            rows("build", "id", "tools, series_count, run_count"),
            rows(
                    "series",
                    "build",
                    "id, tool, name, parameters, measure, unit, better, CAST(resolution * 1e9 AS INTEGER), alias, traits, variant"),
            rows("run", "build", "id, series, invocation, fork, finished, unit, reported, evidence, checksum"),
            rows("invocation", "build", "id, source, start_us, end_us, settings, details, hex(activity)"),
            rows("file", "build", "id, path, status, note, bytes, hash, records, rejected"),
            rows("diagnostic", "build", "id, code, severity, message, file, line"),
            rows("text", "build", "id, path, content"));
    private static final List<String> EDITED =
            List.of(rows("build", "id", "facts"), rows("left_out", "build", "source, fork, series, reason"));

    private Seal() {}

    /** Seals what the current transaction has imported or edited. */
    static void applyToOpenBuilds(Database database) {
        for (long build : database.query("SELECT id FROM build WHERE seal IS NULL", row -> row.getLong(1))) {
            Arrays.stream(Part.values()).forEach(part -> part.tally(database, build));
            database.update("UPDATE build SET seal = ? WHERE id = ?", of(database, build, IMPORTED), build);
        }
        for (long build : database.query("SELECT id FROM build WHERE edits_seal IS NULL", row -> row.getLong(1))) {
            database.update("UPDATE build SET edits_seal = ? WHERE id = ?", of(database, build, EDITED), build);
        }
    }

    /** Checks a build and reads it. */
    static <T> T read(Database database, long build, Supplier<T> reading) {
        return guarded(
                database,
                build,
                () -> database.snapshot(() -> {
                    long intact = database.number(
                            "SELECT count(*) FROM build WHERE id = ? AND seal = ? AND edits_seal = ?",
                            build,
                            of(database, build, IMPORTED),
                            of(database, build, EDITED));
                    if (intact == 0) {
                        throw broken(database, build);
                    }
                    return reading.get();
                }));
    }

    /** Names the build in any damage that SQLite finds while a part of it is read. */
    static <T> T guarded(Database database, long build, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (WhiskerException e) {
            throw Database.isDamage(e) ? broken(database, build) : e;
        }
    }

    static byte[] verified(Database database, long build, long checksum, byte @Nullable [] blob) {
        if (blob == null || Blobs.checksum(blob) != checksum) {
            throw broken(database, build);
        }
        return blob;
    }

    /** For a build with rows missing or wrong. Its id is never given to another. */
    static WhiskerException broken(Database database, long build) {
        // From the whole list, since damage can hide a build from a search by its id.
        List<String> name = BuildReader.list(database).stream()
                .filter(info -> info.id() == build)
                .map(BuildInfo::name)
                .toList();
        return new WhiskerException(
                name.isEmpty()
                        ? "A build was removed from the store while it was being read."
                        : database.location() + " is damaged in build '" + name.getFirst()
                                + "'. Remove that build, and import its files again.");
    }

    /** A sum, so that the order of the rows does not matter. */
    private static long of(Database database, long build, List<String> queries) {
        return queries.stream()
                .flatMap(sql -> database.query(sql, row -> Blobs.checksum(row.getBytes(1)), build).stream())
                .mapToLong(Long::longValue)
                .sum();
    }

    private static String rows(String table, String key, String columns) {
        return "SELECT concat(" + columns.replace(", ", ", '|', ") + ", '|') FROM " + table + " WHERE " + key + " = ?";
    }
}
