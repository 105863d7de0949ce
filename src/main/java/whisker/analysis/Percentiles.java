package whisker.analysis;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.model.Statistic;
import whisker.model.ValueCounts;
import whisker.stats.Describe;
import whisker.stats.QuantileTable;
import whisker.stats.Resamples;

/** Bootstraps the percentiles of one series from its histograms: over the slices of a run, and over the runs. */
final class Percentiles {
    private final IdentityHashMap<RunData, QuantileTable> slices = new IdentityHashMap<>();
    private final List<RunData.Histograms> runs;
    private final @Nullable QuantileTable wholeRuns;

    Percentiles(List<RunData> all) {
        // Draws go by position, so the runs are put in an order that their files' names cannot change.
        List<RunData> ordered = all.stream()
                .filter(run -> run.histograms() != null && run.totals().count() > 0)
                .sorted(comparingDouble((RunData run) -> run.value(Statistic.MEAN))
                        .thenComparingDouble(run -> run.totals().count()))
                .toList();
        runs = ordered.stream().map(run -> requireNonNull(run.histograms())).toList();
        ordered.forEach(run -> slices.put(run, table(requireNonNull(run.histograms()).bySlice().stream())));
        wholeRuns = runs.size() < 2 ? null : table(runs.stream().map(RunData.Histograms::whole));
    }

    /** Each slice's own percentile, with NaN for an empty one. */
    double[] ofSlices(RunData run, Statistic percentile) {
        QuantileTable table = slices.get(run);
        if (table == null) {
            return new double[0];
        }
        double[] filled = table.ofEachUnit(share(percentile));
        List<ValueCounts> bySlice = requireNonNull(run.histograms()).bySlice();
        double[] all = new double[bySlice.size()];
        for (int slice = 0, next = 0; slice < all.length; slice++) {
            all[slice] = bySlice.get(slice).size() == 0 ? Double.NaN : filled[next++];
        }
        return all;
    }

    /** The number of slices times the bootstrap variance of the logarithm. */
    double within(RunData run, Statistic percentile, double floor) {
        QuantileTable table = requireNonNull(slices.get(run));
        int count = table.units();
        return count < 2 ? Double.NaN : count * variance(table, percentile, count, floor);
    }

    /** The sum of squares between runs, from draws of one run fewer than there are. */
    double between(Statistic percentile, double floor) {
        int count = runs.size();
        return wholeRuns == null ? 0 : count * (count - 1.0) * variance(wholeRuns, percentile, count - 1, floor);
    }

    /** The percentile in each draw of runs, and then of their slices. */
    double[] twoLevelDraws(Statistic percentile) {
        int[] sizes = runs.stream()
                .mapToInt(run -> (int)
                        run.bySlice().stream().filter(slice -> slice.size() > 0).count())
                .toArray();
        return table(runs.stream().flatMap(run -> run.bySlice().stream()))
                .ofMixes(share(percentile), Resamples.twoLevel(sizes));
    }

    private static double variance(QuantileTable table, Statistic percentile, int drawn, double floor) {
        double[][] mixes = Resamples.of(table.units(), drawn);
        double least = floor > 0
                ? floor
                : Math.max(Double.MIN_NORMAL, Describe.mean(table.ofMixes(share(percentile), mixes)) / 100);
        double[] draws = table.ofMixes(share(percentile), mixes, value -> Math.log(Math.max(least, value)));
        return Describe.sumOfSquares(draws) / draws.length;
    }

    private static QuantileTable table(Stream<ValueCounts> units) {
        List<ValueCounts> filled = units.filter(unit -> unit.size() > 0).toList();
        return new QuantileTable(
                filled.stream().map(ValueCounts::values).toList(),
                filled.stream().map(ValueCounts::counts).toList());
    }

    private static double share(Statistic percentile) {
        return percentile.millionths() / 1e6;
    }
}
