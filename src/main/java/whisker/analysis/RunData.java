package whisker.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Run;
import whisker.model.SampleStream;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.ValueCounts;

/**
 * One run in the form that every kind of evidence is analysed in, and in the series' unit.
 *
 * @param order its minimum, maximum and percentiles, as far as they are known
 * @param slices up to ten consecutive parts
 * @param values null without raw values
 * @param histograms null without a distribution of single operations
 */
record RunData(
        Run run,
        Totals totals,
        Map<Statistic, Double> order,
        List<Totals> slices,
        @Nullable ExactValues values,
        @Nullable Histograms histograms) {

    static final int SLICES = 10;

    /** The run's values in buckets, and each slice's. */
    record Histograms(ValueCounts whole, List<ValueCounts> bySlice) {}

    static RunData of(Run run, Unit unit, Wanted percentiles, int cacheEntries) {
        RunData data = ofEvidence(run, unit, percentiles, cacheEntries);
        Totals own = data.totals;
        // Where values do not say which failed, the summary does. This many failures give its share of errors.
        double failed = own.count()
                * run.reported().get(Figures.FAILED)
                / run.reported().get(Figures.SUCCESSES);
        return data.values == null || !Double.isFinite(failed)
                ? data
                : new RunData(
                        run,
                        new Totals(own.count(), own.sum(), failed, own.skipped(), own.timed(), own.seconds()),
                        data.order,
                        data.slices,
                        data.values,
                        data.histograms);
    }

    private static RunData ofEvidence(Run run, Unit unit, Wanted percentiles, int cacheEntries) {
        double factor = run.unit().factorTo(unit);
        return switch (run.evidence()) {
            case Evidence.Samples(List<SampleStream> streams) ->
                new SampledRun(run, streams, unit, cacheEntries).load(percentiles);
            case Evidence.Histogram(List<ValueCounts> periods) ->
                ofHistogram(
                        run,
                        periods.stream().map(period -> period.times(factor)).toList(),
                        unit,
                        percentiles);
            case Evidence.Iterations(double[] values) ->
                ofIterations(run, ValueCounts.once(values).times(factor), percentiles);
            case Evidence.Intervals(List<Evidence.Interval> intervals) -> ofIntervals(run, intervals, factor);
            case Evidence.Reported _ -> ofReported(run, factor, percentiles);
        };
    }

    /** Its own value of a statistic, or NaN. */
    double value(Statistic statistic) {
        return statistic.isAverage() || statistic.isShare()
                ? totals.ratio(statistic)
                : order.getOrDefault(statistic, Double.NaN);
    }

    boolean isEmpty() {
        return !(totals.count() > 0 || totals.failed() > 0 || totals.skipped() > 0);
    }

    private static RunData ofIterations(Run run, ValueCounts iterations, Wanted percentiles) {
        ExactValues values = ExactValues.of(List.of(iterations));
        List<Totals> each = Arrays.stream(iterations.values())
                .mapToObj(v -> new Totals(1, v, 0, 0, 0, 0))
                .toList();
        Totals totals = new Totals((double) values.count(), values.sum(), 0, 0, 0, 0);
        return new RunData(run, totals, values.order(percentiles), merged(each), values, null);
    }

    private static RunData ofHistogram(Run run, List<ValueCounts> periods, Unit unit, Wanted percentiles) {
        ExactValues values = ExactValues.of(periods);
        SliceHistograms dense = new SliceHistograms(Math.min(SLICES, periods.size()), values, unit);
        List<Totals> each = new ArrayList<>();
        for (ValueCounts period : periods) {
            for (int i = 0; i < period.size(); i++) {
                dense.record(sliceOf(each.size(), periods.size()), period.values()[i], period.counts()[i]);
            }
            ExactValues own = ExactValues.of(List.of(period));
            each.add(new Totals((double) own.count(), own.sum(), 0, 0, 0, 0));
        }
        double exactSum = run.reported().get(Figures.EXACT_MEAN) * run.unit().factorTo(unit) * (double) values.count();
        Totals totals = withReportedRates(
                run.reported(), (double) values.count(), Double.isNaN(exactSum) ? values.sum() : exactSum);
        return new RunData(run, totals, values.order(percentiles), merged(each), values, dense.finish());
    }

    private static RunData ofIntervals(Run run, List<Evidence.Interval> intervals, double factor) {
        List<Totals> each =
                intervals.stream().map(interval -> Totals.of(interval, factor)).toList();
        Map<Statistic, Double> order = new HashMap<>();
        intervals.stream().reduce(Evidence.Interval::plus).ifPresent(all -> {
            order.put(Statistic.MIN, all.min() * factor);
            order.put(Statistic.MAX, all.max() * factor);
        });
        return new RunData(run, Totals.of(each), order, merged(each), null, null);
    }

    private static RunData ofReported(Run run, double factor, Wanted percentiles) {
        Figures figures = run.reported();
        Map<Statistic, Double> order = Stream.concat(
                        Stream.of(Statistic.MIN, Statistic.MAX), percentiles.percentiles().stream())
                .collect(Collectors.toMap(s -> s, s -> figures.get(s) * factor, (a, _) -> a));
        // Without a count, runs weigh the same.
        double weight = Double.isNaN(figures.get(Figures.COUNT)) ? 1 : figures.get(Figures.COUNT);
        double sum = weight == 0 ? 0 : weight * figures.get(Statistic.MEAN) * factor;
        return new RunData(run, withReportedRates(figures, weight, sum), order, List.of(), null, null);
    }

    private static Totals withReportedRates(Figures figures, double count, double sum) {
        double skipped = figures.get(Figures.SKIPPED);
        return new Totals(
                count,
                sum,
                figures.get(Figures.FAILED),
                skipped > 0 ? skipped : 0,
                count,
                count / figures.get(Statistic.THROUGHPUT));
    }

    private static List<Totals> merged(List<Totals> parts) {
        List<Totals> slices = new ArrayList<>(Collections.nCopies(Math.min(SLICES, parts.size()), Totals.ZERO));
        for (int i = 0; i < parts.size(); i++) {
            int slice = sliceOf(i, parts.size());
            slices.set(slice, slices.get(slice).plus(parts.get(i)));
        }
        return slices;
    }

    private static int sliceOf(int part, int parts) {
        return (int) ((long) part * Math.min(SLICES, parts) / parts);
    }
}
