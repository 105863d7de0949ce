package whisker.formats.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whisker.formats.BadRecord;
import whisker.formats.Clock;
import whisker.formats.Row;
import whisker.formats.RowCache;
import whisker.formats.RowReader;
import whisker.formats.Streams;
import whisker.model.SampleWriter;
import whisker.model.Unit;

/** Reads rows that are single operations, for one thread. */
final class SampleRows implements RowReader {
    static final int MOST_RUNS = 1000;

    /** Where one column's values go for one name. */
    private static final class Target {
        final int column;
        final Unit unit;
        final double factor;
        final Streams<ScriptRun.Key>.Recorder recorder;
        final ScriptRun.Key key;
        SampleWriter.@Nullable Track track;

        Target(int column, Unit unit, Streams<ScriptRun.Key>.Recorder recorder, ScriptRun.Key key) {
            this.column = column;
            this.unit = unit;
            this.recorder = recorder;
            this.key = key;
            factor = unit.factorTo(key.unit());
        }

        /** Opened only for a value, so that a bad row makes no series. */
        SampleWriter.Track track() {
            if (track == null) {
                track = recorder.track(key);
            }
            return track;
        }
    }

    private final Columns columns;
    private final Recorders recorders;
    private final @Nullable Clock clock;
    private final boolean timeIsEnd;
    private final Outcome outcome;
    private final RowCache<Target[]> targets;
    private final double[] values;
    private final RowCache<Boolean> totals;

    /** One thread's way into each of a file's runs. */
    static final class Recorders implements AutoCloseable {
        private final ScriptRun run;
        private final Map<String, Streams<ScriptRun.Key>.Recorder> byRun = new HashMap<>();

        Recorders(ScriptRun run) {
            this.run = run;
        }

        Streams<ScriptRun.Key>.Recorder of(String number) {
            return byRun.computeIfAbsent(number, _ -> run.streams(number).recorder());
        }

        @Override
        public void close() {
            byRun.values().forEach(Streams.Recorder::close);
            byRun.clear();
        }
    }

    SampleRows(Columns columns, Scope scope, Recorders recorders) {
        this.columns = columns;
        this.recorders = recorders;
        clock = columns.clock == null ? null : columns.clock.forAnotherThread();
        timeIsEnd = columns.time >= 0
                && columns.grid.heading(columns.time).hasAny(Set.of("end", "ended", "finished", "completed"));
        outcome = new Outcome(columns);
        values = new double[columns.values.size()];
        totals = new RowCache<>(row -> Cells.isTotal(row, columns), 0);
        List<@Nullable Unit> units = new ArrayList<>();
        columns.values.forEach(column -> units.add(columns.grid.unitOf(column)));
        targets = new RowCache<>(
                row -> IntStream.range(0, values.length)
                        .mapToObj(i -> {
                            int column = columns.values.get(i);
                            ScriptRun.Key key = Cells.key(row, columns, scope, columns.subject(column), units.get(i));
                            // Rows that each choose a unit for their time are one series.
                            ScriptRun.Key stored = columns.unit >= 0
                                            && units.get(i) == null
                                            && key.unit().convertsTo(Unit.S)
                                    ? key.in(columns.firstTimeUnit(key.unit()))
                                    : key;
                            return new Target(column, key.unit(), recorders.of(key.run()), stored);
                        })
                        .toArray(Target[]::new),
                Cells.keyColumns(columns));
        columns.unusedNames().ifPresent(recorders.run::namesAreUnused);
        if (columns.guessesNames()) {
            recorders.run.namesAreGuessed();
        }
        boolean timed = clock != null || columns.offsetUnit != null;
        recorders.run.samplesAre(
                timed,
                columns.name >= 0
                        && (timed
                                || columns.grid
                                        .heading(columns.name)
                                        .hasAny(Set.of("url", "uri", "path", "endpoint", "route", "request", "api"))));
    }

    @Override
    public void read(Row row) {
        if (row.startsWithLetter(0) && totals.get(row)) {
            throw new BadRecord("it is a total and no sample");
        }
        Target[] own = targets.get(row);
        int known = 0;
        for (int i = 0; i < own.length; i++) {
            values[i] = Cells.value(row, own[i].column, own[i].unit);
            known += values[i] >= 0 && values[i] < 1e30 ? 1 : 0;
        }
        boolean succeeded = outcome.succeeded(row);
        if (known == 0 && (succeeded || row.length(columns.values.getFirst()) > 4)) {
            throw row.refusal("a latency", columns.values.getFirst());
        }
        long time = clock != null
                ? clock.micros(row)
                : columns.offsetUnit != null
                        ? Math.round(row.number(columns.time) * columns.offsetUnit.factorTo(Unit.US))
                        : Streams.ordinal(row.position());
        for (int i = 0; i < own.length; i++) {
            if (values[i] >= 0 || !succeeded) {
                add(own[i], time, values[i] >= 0 ? values[i] : 0, succeeded);
            }
        }
    }

    private void add(Target target, long time, double value, boolean succeeded) {
        boolean timed = (clock != null || columns.offsetUnit != null) && target.unit.dimension() == Unit.Dimension.TIME;
        long length = timed ? (long) Math.min(1e15, value * target.unit.factorTo(Unit.US)) : 0;
        long start = timeIsEnd ? Math.max(0, time - length) : time;
        target.recorder.addTimed(
                target.track(), start, timeIsEnd ? time : time + length, value * target.factor, succeeded);
    }

    @Override
    public void close() {
        recorders.close();
    }
}
