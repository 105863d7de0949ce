package whisker.stats;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Histograms of several units, such as slices or runs, on one axis. It gives a percentile of any weighted mix of the
 * units at a cost that does not depend on how many samples they hold.
 */
public final class QuantileTable {
    private final List<double[]> values;
    private final List<long[]> counts;
    private final long[] totals;

    // The buckets of all the units together, by rising value.
    private final double[] valueOf;
    private final int[] unitOf;
    private final double[] countOf;

    /** Each unit has its values, rising, and their counts. No unit is empty. */
    public QuantileTable(List<double[]> values, List<long[]> counts) {
        this.values = values;
        this.counts = counts;
        totals = new long[values.size()];
        valueOf = sorted(values);
        unitOf = new int[valueOf.length];
        countOf = new double[valueOf.length];
        int[] taken = new int[valueOf.length];
        for (int unit = 0; unit < totals.length; unit++) {
            double[] own = values.get(unit);
            long[] ownCounts = counts.get(unit);
            for (int i = 0, first = 0; i < own.length; i++) {
                first = firstAt(own[i], first);
                int bucket = first + taken[first]++;
                unitOf[bucket] = unit;
                countOf[bucket] = (double) ownCounts[i];
                totals[unit] += ownCounts[i];
            }
        }
    }

    public int units() {
        return totals.length;
    }

    /** The percentile of each unit by itself. */
    public double[] ofEachUnit(double share) {
        double[] percentiles = new double[totals.length];
        for (int unit = 0; unit < totals.length; unit++) {
            long[] own = counts.get(unit);
            int place = 0;
            double needed = needed(share, totals[unit]);
            for (long reached = own[0]; (double) reached < needed; reached += own[place]) {
                place++;
            }
            percentiles[unit] = values.get(unit)[place];
        }
        return percentiles;
    }

    /** The percentile of each mix, where a mix gives each unit's weight. */
    public double[] ofMixes(double share, double[][] mixes) {
        return ofMixes(share, mixes, value -> value);
    }

    /** The same on another scale, which is seldom asked twice for a value. */
    public double[] ofMixes(double share, double[][] mixes, DoubleUnaryOperator scale) {
        // Each mix walks from the percentile of all the units, since its own is near that.
        double[] surplus = new double[totals.length];
        int start = -1;
        double needed = needed(share, Arrays.stream(totals).sum());
        for (double reached = 0; reached < needed; reached += countOf[start]) {
            start++;
            surplus[unitOf[start]] += countOf[start];
        }
        Arrays.setAll(surplus, unit -> surplus[unit] - needed(share, totals[unit]));
        double[] scaled = new double[valueOf.length];
        double[] results = new double[mixes.length];
        // The sums come first, so that the processor can overlap them.
        for (int i = 0; i < mixes.length; i++) {
            results[i] = Describe.weightedSum(surplus, mixes[i]);
        }
        for (int i = 0; i < mixes.length; i++) {
            int bucket = bucket(mixes[i], start, results[i]);
            if (scaled[bucket] == 0) {
                scaled[bucket] = scale.applyAsDouble(valueOf[bucket]);
            }
            results[i] = scaled[bucket];
        }
        return results;
    }
    /** Takes how many more samples than its percentile needs the mix has up to the start. */
    private int bucket(double[] mix, int start, double surplusAtStart) {
        int[] owners = unitOf;
        double[] sizes = countOf;
        int bucket = start;
        double surplus = surplusAtStart;
        if (surplus < 0) {
            while (surplus < 0) {
                bucket++;
                surplus += mix[owners[bucket]] * sizes[bucket];
            }
            return bucket;
        }
        for (; surplus >= 0; bucket--) {
            surplus -= mix[owners[bucket]] * sizes[bucket];
        }
        return bucket + 1;
    }

    /** The percentile is the first value up to which there are at least so many samples. The nudge outweighs any rounding. */
    private static double needed(double share, long count) {
        return share * (double) count * (1 - 1e-12);
    }

    /** The first bucket that has this value, which is not before {@code from}. */
    private int firstAt(double value, int from) {
        int low = from;
        int high = valueOf.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (valueOf[middle] >= value) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private static double[] sorted(List<double[]> values) {
        double[] all = new double[values.stream().mapToInt(own -> own.length).sum()];
        int size = 0;
        for (double[] own : values) {
            System.arraycopy(own, 0, all, size, own.length);
            size += own.length;
        }
        Arrays.sort(all);
        return all;
    }
}
