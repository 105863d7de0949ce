package whisker.review;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import whisker.model.Column;
import whisker.model.Evidence;
import whisker.model.Progress;
import whisker.model.SampleSink;
import whisker.model.SampleStream;
import whisker.model.SampleWriter;
import whisker.model.Span;
import whisker.model.Unit;
import whisker.model.ValueCounts;

/** Reads a bundled build's table of raw values back: samples into the store, and the rest into memory. */
final class BundledValues implements AutoCloseable {
    private static final int MOST_PERIODS = 10_000_000;
    private static final int PART = SamplesCsv.COLUMNS.indexOf("part");
    private static final int PERIOD = PART + 1;
    private static final int TIME = PART + 2;
    private static final int VALUE = PART + 3;
    private static final int COUNT = PART + 4;
    private static final int OUTCOME = PART + 5;
    private static final List<Column> AFTER_OUTCOME = List.of(Column.CLIENT, Column.LAG, Column.RETRIES);

    private record Period(DoubleStream.Builder values, LongStream.Builder counts) {}

    private final Map<Unit, SampleWriter> writers = new HashMap<>();
    private final Map<Integer, SampleStream> streams = new HashMap<>();
    private final Map<Integer, SampleWriter.Track> tracks = new HashMap<>();
    private final Map<Integer, SortedMap<Integer, Period>> counted = new HashMap<>();

    BundledValues(BundledBuild build, SampleSink sink) {
        build.runs()
                .forEach(run -> run.parts().forEach(part -> {
                    if (run.evidence() != Evidence.Kind.SAMPLES) {
                        counted.put(part, new TreeMap<>());
                    } else if (!streams.containsKey(part)) {
                        SampleStream stream = sink.newStream();
                        streams.put(part, stream);
                        tracks.put(
                                part,
                                writers.computeIfAbsent(Unit.of(run.unit()), sink::newWriter)
                                        .track(stream));
                    }
                }));
    }

    /** Throws {@link IllegalArgumentException}, with the line, for a row that Whisker would not have written. */
    void read(InputStream in, Progress progress) {
        for (CsvRecord row : CsvReader.builder().ofCsvRecord(in)) {
            try {
                if (row.getStartingLineNumber() > 1) {
                    add(row);
                }
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw new IllegalArgumentException("line " + row.getStartingLineNumber() + " is no row of samples", e);
            }
            progress.advance(0);
        }
    }

    Evidence evidenceOf(BundledBuild.BundledRun run) {
        return switch (run.evidence()) {
            case SAMPLES ->
                new Evidence.Samples(run.parts().stream().map(streams::get).toList());
            case HISTOGRAM -> {
                Map<Integer, Period> periods = periodsOf(run);
                yield new Evidence.Histogram(IntStream.rangeClosed(1, Objects.checkIndex(run.periods(), MOST_PERIODS))
                        .mapToObj(periods::get)
                        .map(period -> period == null
                                ? ValueCounts.once(new double[0])
                                : new ValueCounts(
                                        period.values.build().toArray(),
                                        period.counts.build().toArray()))
                        .toList());
            }
            case ITERATIONS ->
                new Evidence.Iterations(periodsOf(run).values().stream()
                        .flatMapToDouble(period -> period.values.build())
                        .toArray());
            case INTERVALS -> new Evidence.Intervals(run.intervals());
            case REPORTED -> new Evidence.Reported();
        };
    }

    @Override
    public void close() {
        writers.values().forEach(SampleWriter::close);
    }

    private Map<Integer, Period> periodsOf(BundledBuild.BundledRun run) {
        return requireNonNull(counted.get(run.parts().getFirst()));
    }

    private void add(CsvRecord row) {
        int part = Integer.parseInt(row.getField(PART));
        double value = Double.parseDouble(row.getField(VALUE));
        SampleWriter.Track track = tracks.get(part);
        SortedMap<Integer, Period> periods = counted.get(part);
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException();
        } else if (track != null) {
            track.add(Objects.checkIndex(Long.parseLong(row.getField(TIME)), Span.LATEST + 1), value);
            set(
                    track,
                    Column.OUTCOME,
                    Objects.checkIndex(Column.OUTCOMES.indexOf(row.getField(OUTCOME)), Column.OUTCOMES.size()));
            for (int i = 0; i < AFTER_OUTCOME.size(); i++) {
                set(track, AFTER_OUTCOME.get(i), Long.parseLong(row.getField(OUTCOME + 1 + i)));
            }
        } else if (periods != null) {
            Period period = periods.computeIfAbsent(
                    Integer.valueOf(row.getField(PERIOD)),
                    _ -> new Period(DoubleStream.builder(), LongStream.builder()));
            period.values.add(value);
            period.counts.add(Objects.checkIndex(Long.parseLong(row.getField(COUNT)), Long.MAX_VALUE));
        } else {
            throw new IllegalArgumentException();
        }
    }

    private static void set(SampleWriter.Track track, Column column, long value) {
        if (value != 0) {
            track.set(column, value);
        }
    }
}
