package whisker.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogWriter;
import org.HdrHistogram.PackedHistogram;
import whisker.model.Build;
import whisker.model.Column;
import whisker.model.Evidence;
import whisker.model.Measure;
import whisker.model.Progress;
import whisker.model.RawPart;
import whisker.model.Run;
import whisker.model.SampleBatch;
import whisker.model.Series;
import whisker.model.Span;
import whisker.model.Unit;
import whisker.model.ValueCounts;
import whisker.model.Version;
import whisker.text.Names;

/** Successful values as HdrHistogram's own files, to three significant digits. Times are recorded in nanoseconds. */
final class HdrFiles {
    private static final int DIGITS = 3;
    private static final int MOST_INTERVALS = 600;
    private static final double NANOS_A_MILLI = 1e6;

    private HdrFiles() {}

    /** Other units may have fractions, which a histogram of whole numbers would lose. */
    static boolean suits(Series series) {
        Unit unit = series.spec().unit();
        return series.evidence().hasDistribution()
                && series.spec().measure() != Measure.OUTCOMES
                && (unit.dimension() == Unit.Dimension.TIME || unit.equals(Unit.UNKNOWN));
    }

    /** The percentile table of all a series' runs, with times in milliseconds. */
    static void writeTable(Series series, OutputStream out, Progress progress) throws IOException {
        Histogram all = new Histogram(DIGITS);
        series.runs()
                .forEach(
                        run -> intervals(run, Long.MAX_VALUE, progress).values().forEach(all::add));
        double scale = series.spec().unit().equals(Unit.UNKNOWN) ? 1 : NANOS_A_MILLI;
        print(out, text -> {
            all.outputPercentileDistribution(text, scale);
            text.print(scale == 1 ? "#[The unit is unknown: values are as they were read]\n" : "");
        });
    }

    /** An interval log with a tag for each series, and an interval for each second or period of each run. */
    static void writeLog(List<Build> builds, OutputStream out, Progress progress) throws IOException {
        boolean timed = builds.stream()
                .flatMap(build -> build.series().stream())
                .noneMatch(series -> series.spec().unit().equals(Unit.UNKNOWN));
        print(out, text -> {
            HistogramLogWriter log = new HistogramLogWriter(text);
            log.outputLogFormatVersion();
            log.outputComment(
                    "[" + (timed ? Unit.IN_NANOSECONDS : "A series of unknown unit is as it was read; others are in ns")
                            + ". Successful operations only. Written by " + Version.text() + "]");
            log.outputLegend();
        });
        Set<String> tags = new HashSet<>();
        for (Build build : builds) {
            progress.begin(
                    "Writing the histograms of " + build.name(), build.series().size());
            for (Series series : build.series()) {
                String name = Names.forFile((builds.size() > 1 ? build.name() + " " : "") + Names.brief(series));
                String tag = Names.claimed(name, n -> name + "-" + n, tags::add);
                double free = 0;
                for (Run run : series.runs()) {
                    free = writeRun(run, tag, free, out, progress);
                }
                progress.advance(1);
            }
        }
    }

    /** A run starts where the one before it ended, since a log has no way to mark a pause. Returns where this one does. */
    private static double writeRun(Run run, String tag, double free, OutputStream out, Progress progress)
            throws IOException {
        Span span = run.invocation().span();
        long seconds = span == null ? Long.MAX_VALUE : (long) Math.max(1, Math.ceil(span.seconds() / MOST_INTERVALS));
        NavigableMap<Long, Histogram> intervals = intervals(run, seconds, progress);
        double start = free == 0 && span != null && span.isWallClock() ? (double) span.start() / 1e6 : free;
        double total = span == null ? (double) intervals.size() : span.seconds();
        double length = run.evidence() instanceof Evidence.Histogram(List<ValueCounts> periods)
                ? total / periods.size()
                : Math.min(total, (double) seconds);
        print(out, text -> {
            HistogramLogWriter log = new HistogramLogWriter(text);
            intervals.forEach((number, histogram) -> {
                double from = (double) number * length;
                histogram.setTag(tag);
                log.outputIntervalHistogram(
                        start + from, start + Math.max(from, Math.min(total, from + length)), histogram);
            });
        });
        return start + total;
    }

    private static NavigableMap<Long, Histogram> intervals(Run run, long seconds, Progress progress) {
        NavigableMap<Long, Histogram> intervals = new TreeMap<>();
        long start = Span.startOf(run.invocation().span());
        double scale = run.unit().scale();
        boolean whole = seconds == Long.MAX_VALUE;
        RawPart.visit(
                run.evidence(),
                new RawPart.Visitor() {
                    @Override
                    public void sample(SampleBatch batch, int index) {
                        if (batch.get(Column.OUTCOME, index) == 0) {
                            record(
                                    Math.max(0, batch.times()[index] - start) / 1_000_000 / seconds,
                                    batch.values()[index],
                                    1);
                        }
                    }

                    @Override
                    public void counted(int period, double value, long count) {
                        record(whole ? 0 : period - 1, value, count);
                    }

                    private void record(long interval, double value, long count) {
                        intervals
                                .computeIfAbsent(
                                        interval, _ -> whole ? new Histogram(DIGITS) : new PackedHistogram(DIGITS))
                                .recordValueWithCount(Math.max(0, Math.round(value * scale)), count);
                    }
                },
                progress);
        return intervals;
    }

    /** A PrintStream swallows failures, so it writes to memory, which has none. */
    private static void print(OutputStream out, Consumer<PrintStream> content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        content.accept(new PrintStream(bytes, true, UTF_8));
        bytes.writeTo(out);
    }
}
