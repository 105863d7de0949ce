package whisker.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import whisker.model.Digest;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Run;
import whisker.model.SampleStream;
import whisker.model.Series;
import whisker.model.Span;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.ValueCounts;
import whisker.stats.Describe;
import whisker.stats.Ranks;

/**
 * A series through the course of a run, with its runs laid over each other from their starts. It is for drawing: values
 * are within 0.4%, and times within one period.
 *
 * @param clocked whether periods are in seconds; otherwise they are iterations, or places in the order of samples
 */
public record Timeline(boolean clocked, List<Period> periods) {
    private static final int MOST_PERIODS = 130;

    /**
     * One stretch of the runs.
     *
     * @param values its successes, rising; empty where the files hold only sums
     * @param throughput of one run; NaN without a clock
     */
    public record Period(double from, double to, ValueCounts values, double mean, double throughput, double errors) {
        public double middle() {
            return (from + to) / 2;
        }

        /** By nearest rank, or NaN without values. */
        public double percentile(Statistic percentile) {
            long left = Ranks.nearest(values.total(), percentile.millionths());
            for (int i = 0; i < values.size(); i++) {
                left -= values.counts()[i];
                if (left <= 0) {
                    return values.values()[i];
                }
            }
            return Double.NaN;
        }
    }

    /** Periods are widened until they hold about {@code fewestSamples} each. */
    public static Timeline of(Series series, Unit unit, int fewestSamples) {
        return of(series, unit, fewestSamples, true);
    }

    /** Much quicker, where raw samples' periods need only their means and rates. */
    static Timeline ofTotals(Series series, Unit unit) {
        return of(series, unit, 1, false);
    }

    private static Timeline of(Series series, Unit unit, int fewestSamples, boolean withValues) {
        List<Run> runs = series.runs();
        boolean clocked = runs.stream().allMatch(Scoping::hasClock);
        double step = runs.stream().mapToDouble(run -> step(run, clocked)).max().orElse(1);
        NavigableMap<Integer, Sums> fine = new TreeMap<>();
        runs.forEach(run -> new Overlay(run, run.unit().factorTo(unit), clocked, step, withValues, fine).add());
        int count = fine.isEmpty() ? 0 : fine.lastKey() + 1;
        double samples = fine.values().stream()
                .mapToDouble(sums -> sums.totals.count() + (sums.totals.failed() > 0 ? sums.totals.failed() : 0))
                .sum();
        int joined = series.evidence() == Evidence.Kind.ITERATIONS
                ? 1
                : Math.clamp((long) Math.ceil(fewestSamples * count / samples), 1, Math.max(1, count / 12));
        double length = clocked
                ? runs.stream()
                        .mapToDouble(
                                run -> requireNonNull(run.invocation().span()).seconds())
                        .max()
                        .orElse(0)
                : count * step;
        List<Period> periods = new ArrayList<>();
        for (int from = 0; from < count; ) {
            // A sliver at the end would have too few samples, and look like a drop.
            int to = (from + 1.6 * joined) * step > length ? count : from + joined;
            Sums sums = new Sums();
            fine.subMap(from, to).values().forEach(sums::add);
            periods.add(sums.period(from * step, Math.min(length, to * step)));
            from = to;
        }
        return new Timeline(clocked, periods);
    }

    /** The periods in which work all but stopped, between two in which it did not. */
    public List<Period> stalls() {
        double[] rates = periods.stream().mapToDouble(Period::throughput).toArray();
        double usual = rates.length == 0 ? Double.NaN : Describe.median(rates);
        int[] busy = IntStream.range(0, rates.length)
                .filter(i -> rates[i] >= usual / 2)
                .toArray();
        return busy.length == 0
                ? List.of()
                : IntStream.range(busy[0], busy[busy.length - 1])
                        .filter(i -> rates[i] < usual / 10 && usual * (periods.get(i).to - periods.get(i).from) >= 20)
                        .mapToObj(periods::get)
                        .toList();
    }

    /** With so many periods at a time as one, which keeps only their values. */
    public Timeline joined(int count) {
        return new Timeline(
                clocked,
                periods.stream()
                        .gather(Gatherers.windowFixed(count))
                        .map(some -> new Period(
                                some.getFirst().from,
                                some.getLast().to,
                                Merging.of(some.stream().map(Period::values).toList()),
                                Double.NaN,
                                Double.NaN,
                                Double.NaN))
                        .toList());
    }

    /** All of its values together, rising. */
    public ValueCounts pooled() {
        return Merging.of(periods.stream().map(Period::values).toList());
    }

    private static double step(Run run, boolean clocked) {
        Span span = run.invocation().span();
        int parts = switch (run.evidence()) {
            case Evidence.Histogram(List<ValueCounts> periods) -> periods.size();
            case Evidence.Intervals(List<Evidence.Interval> periods) -> periods.size();
            case Evidence.Iterations(double[] values) -> values.length;
            case Evidence.Samples _, Evidence.Reported _ -> 0;
        };
        double each = !clocked || span == null
                ? 1
                : parts > 0 ? span.seconds() / parts : (double) (1L << Digest.shiftFor(span.start(), span.end())) / 1e6;
        return each * Math.max(1, Math.ceilDiv(parts, MOST_PERIODS));
    }

    private static final class Sums {
        static final int MOST_PARTS = 32;

        final List<ValueCounts> parts = new ArrayList<>();
        Totals totals = Totals.ZERO;

        void add(Totals more) {
            totals = totals.plus(more);
        }

        /** A period has a part for each page of each stream, so they are merged as they come. */
        void add(ValueCounts part) {
            parts.add(part);
            if (parts.size() > MOST_PARTS) {
                ValueCounts merged = Merging.of(parts);
                parts.clear();
                parts.add(merged);
            }
        }

        void add(Sums other) {
            parts.addAll(other.parts);
            add(other.totals);
        }

        Period period(double from, double to) {
            return new Period(
                    from,
                    to,
                    Merging.of(parts),
                    totals.ratio(Statistic.MEAN),
                    totals.ratio(Statistic.THROUGHPUT),
                    totals.ratio(Statistic.ERRORS));
        }
    }

    /** Adds one run to the periods that all the runs share. */
    private record Overlay(
            Run run,
            double factor,
            boolean clocked,
            double step,
            boolean withValues,
            NavigableMap<Integer, Sums> fine) {
        void add() {
            switch (run.evidence()) {
                case Evidence.Samples(List<SampleStream> streams) -> samples(streams);
                case Evidence.Histogram(List<ValueCounts> periods) -> batches(periods);
                case Evidence.Iterations(double[] values) ->
                    batches(Arrays.stream(values)
                            .mapToObj(value -> ValueCounts.once(new double[] {value}))
                            .toList());
                case Evidence.Intervals(List<Evidence.Interval> intervals) -> {
                    for (int i = 0; i < intervals.size(); i++) {
                        part(i, intervals.size()).add(Totals.of(intervals.get(i), factor));
                    }
                }
                case Evidence.Reported _ -> {}
            }
        }

        private void batches(List<ValueCounts> batches) {
            for (int i = 0; i < batches.size(); i++) {
                ExactValues own = ExactValues.of(List.of(batches.get(i)));
                double count = (double) own.count();
                Sums sums = part(i, batches.size());
                sums.add(batches.get(i).times(factor));
                sums.add(new Totals(count, own.sum() * factor, 0, 0, count, clocked ? seconds() / batches.size() : 0));
            }
        }

        private void samples(List<SampleStream> streams) {
            Span span = clocked ? requireNonNull(run.invocation().span()) : SampledRun.extent(streams);
            int shift = Digest.shiftFor(span.start(), span.end());
            long first = span.start() >> shift;
            long last = span.end() >> shift;
            double logged = run.reported().get(Figures.LOGGED_SHARE) > 0
                    ? run.reported().get(Figures.LOGGED_SHARE)
                    : 1;
            List<Sums> slices = new ArrayList<>();
            for (long slice = first; slice <= last; slice++) {
                long start = Math.max(span.start(), slice << shift);
                long end = Math.min(span.end(), (slice + 1) << shift);
                double middle = (double) (start + end - 2 * span.start()) / 2;
                slices.add(at(
                        clocked ? middle / 1e6 : 99.9 * middle / (double) Math.max(1, span.end() - span.start())));
                slices.getLast().add(new Totals(0, 0, 0, 0, 0, clocked ? (double) (end - start) / 1e6 : 0));
            }
            streams.forEach(stream -> stream.forEachDigest(digest -> {
                long[] cells = digest.cells();
                for (int from = 0, to = 0; from < cells.length; from = to) {
                    while (to < cells.length && Digest.slice(cells[to]) == Digest.slice(cells[from])) {
                        to++;
                    }
                    long slice = Digest.slice(cells[from]) << digest.shift() >> shift;
                    addCells(digest, from, to, logged, slices.get((int) (Math.clamp(slice, first, last) - first)));
                }
            }));
        }

        /** The cells of one slice. Its failures come after its successes. */
        private void addCells(Digest digest, int from, int to, double logged, Sums sums) {
            double[] values = new double[to - from];
            int successes = 0;
            double count = 0;
            double sum = 0;
            double failed = 0;
            for (int i = from; i < to; i++) {
                int bucket = Digest.bucket(digest.cells()[i]);
                double times = (double) digest.cellCounts()[i];
                if (bucket < Digest.FAILED) {
                    values[successes] = digest.valueOf(bucket) * factor;
                    count += times;
                    sum += times * values[successes++];
                } else if (bucket == Digest.FAILED) {
                    failed += times;
                }
            }
            if (withValues) {
                sums.add(new ValueCounts(
                        Arrays.copyOf(values, successes),
                        Arrays.copyOfRange(digest.cellCounts(), from, from + successes)));
            }
            sums.add(new Totals(count, sum, failed, 0, count / logged, 0));
        }

        private double seconds() {
            return requireNonNull(run.invocation().span()).seconds();
        }

        private Sums part(int index, int parts) {
            return at((index + 0.5) * (clocked ? seconds() / parts : 1));
        }

        private Sums at(double position) {
            return fine.computeIfAbsent((int) (position / step), _ -> new Sums());
        }
    }
}
