package whisker.formats.pgbench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import whisker.formats.BadRecord;
import whisker.formats.Head;
import whisker.formats.Limits;
import whisker.formats.Numbers;
import whisker.formats.SourceFile;
import whisker.formats.TextLines;
import whisker.model.Activity;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Invocation;
import whisker.model.ResultSink;
import whisker.model.Run;
import whisker.model.SeriesId;
import whisker.model.Span;
import whisker.model.Unit;

/** One run's {@code --aggregate-interval} logs: {@code start count sum squares min max}, and more in later versions. */
final class AggregateLog implements PgbenchLog {
    private static final double EARLIEST_EPOCH = 1e8;
    private static final int SKIPPED = 10;
    private static final int FIRST_FAILURES = 13;

    private final List<SourceFile> files;
    private final NavigableMap<Long, Evidence.Interval> intervals = new TreeMap<>();

    AggregateLog(List<SourceFile> files) {
        this.files = files;
    }

    static boolean recognises(Head head) {
        List<String> first = head.lines().limit(10).toList();
        return first.stream().filter(line -> fits(numbers(line))).count() * 2 > first.size();
    }

    private static double[] numbers(String line) {
        return Arrays.stream(LogLine.split(line))
                .limit(100)
                .mapToDouble(Numbers::orNaN)
                .toArray();
    }

    private static boolean fits(double[] row) {
        return (row.length == 6 || row.length == 10 || row.length == 11 || row.length >= 15)
                && Arrays.stream(row).allMatch(value -> value >= 0 && value == Math.rint(value) && value < 1e40)
                && row[0] >= EARLIEST_EPOCH
                && row[0] < Span.LATEST / 1e6
                && row[4] <= row[5]
                && row[5] <= row[2];
    }

    boolean read() {
        return files.stream().allMatch(file -> file.attempt(() -> TextLines.read(file, this::add)));
    }

    private void add(String line) {
        double[] row = numbers(line);
        if (row.length == 0) {
            return;
        }
        if (!fits(row)) {
            throw new BadRecord("it is not a line of an aggregate log");
        }
        double skipped = row.length > SKIPPED ? row[SKIPPED] : 0;
        // Up to version 14 the count includes skipped transactions, and there are no failure columns.
        double count = row.length == SKIPPED + 1 ? row[1] - skipped : row[1];
        double failed = Arrays.stream(row).skip(FIRST_FAILURES).sum();
        boolean empty = count <= 0;
        Evidence.Interval interval = new Evidence.Interval(
                0, count, row[2], empty ? Double.NaN : row[4], empty ? Double.NaN : row[5], failed, skipped);
        intervals.merge((long) row[0], interval, Evidence.Interval::plus);
        Limits.checkValues(intervals.size());
    }

    @Override
    public SourceFile firstFile() {
        return files.getFirst();
    }

    /** The last interval is never written, so no count matches. */
    @Override
    public boolean hasProcessed(double transactions) {
        return false;
    }

    @Override
    public @Nullable Span span() {
        return intervals.isEmpty()
                ? null
                : new Span(intervals.firstKey() * 1_000_000, (intervals.lastKey() + length()) * 1_000_000);
    }

    /** In seconds; 0 where a single interval does not show it. */
    private long length() {
        return intervals.size() < 2 ? 0 : (intervals.lastKey() - intervals.firstKey()) / (intervals.size() - 1);
    }

    @Override
    public void emit(@Nullable PgbenchSummary summary, List<String> scriptNames, ResultSink sink) {
        // The failure columns stay 0 without --failures-detailed, so a total of 0 proves nothing.
        boolean failuresCounted = intervals.values().stream().anyMatch(interval -> interval.failed() > 0);
        List<Evidence.Interval> timed = new ArrayList<>();
        for (Evidence.Interval i : intervals.values()) {
            // The run starts somewhere inside the first interval, which therefore gives no rate.
            double seconds = timed.isEmpty() ? Double.NaN : (double) length();
            timed.add(new Evidence.Interval(
                    seconds,
                    i.count(),
                    i.sum(),
                    i.min(),
                    i.max(),
                    failuresCounted ? i.failed() : Double.NaN,
                    i.skipped()));
        }
        Invocation invocation = new Invocation(
                firstFile().path(),
                span(),
                summary == null ? Map.of() : summary.settings(),
                summary == null ? Map.of() : summary.detailsBesideLog(),
                Activity.NONE);
        sink.run(
                Pgbench.series(SeriesId.ALL, Unit.US),
                new Run(
                        invocation,
                        0,
                        summary == null || summary.finished(),
                        Unit.US,
                        new Evidence.Intervals(timed),
                        summary == null ? Figures.NONE : summary.figures(Unit.US)));
        sink.report(Diagnostic.info(
                        "no-percentiles",
                        "An aggregate log holds no percentiles, and lacks the run's last interval."
                                + " Run pgbench with -l and without --aggregate-interval to get them.")
                .in(firstFile().path()));
    }
}
