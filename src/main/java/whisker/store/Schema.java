package whisker.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import whisker.model.WhiskerException;

/** Recognises a store, and brings it to the current version one migration at a time. */
final class Schema {
    /** "Whsk", in SQLite's header. */
    static final int APPLICATION_ID = 0x5768736B;

    /** Migration N takes version N - 1 to N, and an empty file is version 0. A released one is never edited. */
    static final List<String> MIGRATIONS =
            List.of("001-builds.sql", "002-views.sql", "003-seals.sql", "004-chunk-times.sql");

    private Schema() {}

    /** @param backUp is given the version of a store that holds something, before that store is changed */
    static void upgrade(Database database, LongConsumer backUp) {
        upgrade(
                database,
                MIGRATIONS.stream().map(Schema::resource).toList(),
                backUp,
                () -> Seal.applyToOpenBuilds(database));
    }

    static void upgrade(Database database, List<String> migrations, LongConsumer backUp, Runnable finish) {
        long found = version(database, migrations.size());
        if (found == migrations.size()) {
            return;
        }
        if (found == 0) {
            database.executeInTurn("PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL", () -> {});
        }
        database.transaction(() -> {}, () -> {
            // Read again under the lock, since another process may have got here first.
            long version = version(database, migrations.size());
            if (version > 0 && version < migrations.size()) {
                backUp.accept(version);
            }
            migrations.stream().skip(version).forEach(database::execute);
            finish.run();
            database.execute(
                    "PRAGMA application_id = " + APPLICATION_ID + "; PRAGMA user_version = " + migrations.size());
            return true;
        });
    }

    /** Refuses any database that this Whisker must not write to. */
    static long version(Database database, int newest) {
        long[] header = database.query("""
                        SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                        FROM pragma_application_id, pragma_user_version""", row -> new long[] {row.getLong(1), row.getLong(2), row.getLong(3)})
                .getFirst();
        if (header[0] != APPLICATION_ID && Arrays.stream(header).anyMatch(field -> field != 0)) {
            throw new WhiskerException(database.location() + " is another program's database. Name another file.");
        }
        if (header[1] > newest || header[1] < 0) {
            throw new WhiskerException(database.location() + " was written by a newer Whisker. Update Whisker.");
        }
        return header[1];
    }

    static String resource(String name) {
        try (InputStream sql = requireNonNull(Schema.class.getResourceAsStream(name))) {
            return new String(sql.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
