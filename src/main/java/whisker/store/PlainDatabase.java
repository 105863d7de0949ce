package whisker.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whisker.model.Build;
import whisker.model.Column;
import whisker.model.PrivateFiles;
import whisker.model.Progress;
import whisker.model.RawPart;
import whisker.model.SampleBatch;
import whisker.model.Unit;

/** Writes raw values as a SQLite file of one row each, whose views work the statistics out again in SQL. */
public final class PlainDatabase implements RawPart.Visitor {
    private static final int VALUE_COLUMNS = 9;
    private static final int ROWS_AT_ONCE = 200;

    private final Database database;
    private final List<@Nullable Object> waiting = new ArrayList<>();
    private long part;

    private PlainDatabase(Database database) {
        this.database = database;
    }

    public static void write(List<Build> builds, OutputStream out, Progress progress) throws IOException {
        Path file = Files.createTempFile(PrivateFiles.TEMPORARY, ".sqlite");
        try {
            try (Database database = new Database(file)) {
                database.execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
                database.execute(Schema.resource("plain.sql"));
                PlainDatabase plain = new PlainDatabase(database);
                database.transaction(() -> {}, () -> {
                    builds.forEach(build -> plain.add(build, progress));
                    plain.flush();
                    return true;
                });
            }
            Files.copy(file, out);
        } finally {
            Files.delete(file);
        }
    }

    @Override
    public void sample(SampleBatch batch, int index) {
        row(
                part,
                null,
                batch.times()[index],
                batch.values()[index],
                1,
                Column.OUTCOMES.get((int) batch.get(Column.OUTCOME, index)),
                batch.get(Column.CLIENT, index),
                batch.get(Column.LAG, index),
                batch.get(Column.RETRIES, index));
    }

    @Override
    public void counted(int period, double value, long count) {
        row(part, period, null, value, count, Column.OUTCOMES.getFirst(), null, null, null);
    }

    private void add(Build build, Progress progress) {
        List<RawPart> parts = RawPart.of(build);
        progress.begin("Writing the samples of " + build.name(), parts.size());
        for (RawPart own : parts) {
            part++;
            for (RawPart.Holder holder : own.holders()) {
                Unit unit = holder.series().spec().unit();
                database.update(
                        "INSERT INTO part VALUES (?,?,?,?,?,?,?,?)",
                        part,
                        build.name(),
                        holder.series().id().tool(),
                        holder.series().label(),
                        holder.place(),
                        holder.run().label(),
                        unit.symbol(),
                        holder.run().unit().factorTo(unit));
            }
            RawPart.visit(own.evidence(), this, progress);
            progress.advance(1);
        }
    }

    private void row(@Nullable Object... cells) {
        waiting.addAll(Arrays.asList(cells));
        if (waiting.size() == VALUE_COLUMNS * ROWS_AT_ONCE) {
            flush();
        }
    }

    private void flush() {
        if (!waiting.isEmpty()) {
            database.update(
                    "INSERT INTO value VALUES "
                            + String.join(
                                    ",", Collections.nCopies(waiting.size() / VALUE_COLUMNS, "(?,?,?,?,?,?,?,?,?)")),
                    waiting.toArray());
            waiting.clear();
        }
    }
}
