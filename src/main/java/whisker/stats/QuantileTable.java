package whisker.stats;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;

/**
 * Histograms of several units, such as slices or runs, on one axis. It gives a percentile of any weighted mix of the
 * units at a cost that does not depend on how many samples they hold.
 */
public final class QuantileTable {
    private final double[] axis;
    private final int units;
    /** How many of a unit's samples are at or below a place on the axis, at {@code place * units + unit}. */
    private final long[] upTo;

    /** Each unit has its values, rising, and their counts. No unit is empty. */
    public QuantileTable(List<double[]> values, List<long[]> counts) {
        units = values.size();
        axis = distinct(values);
        upTo = new long[axis.length * units];
        for (int unit = 0; unit < units; unit++) {
            double[] own = values.get(unit);
            long[] ownCounts = counts.get(unit);
            long sum = 0;
            for (int place = 0, next = 0; place < axis.length; place++) {
                while (next < own.length && own[next] == axis[place]) {
                    sum += ownCounts[next++];
                }
                upTo[place * units + unit] = sum;
            }
        }
    }

    public int units() {
        return units;
    }

    /** The percentile of each unit by itself. */
    public double[] ofEachUnit(double share) {
        return Arrays.stream(placesOfUnits(share))
                .mapToDouble(place -> axis[place])
                .toArray();
    }

    /** The percentile of each mix, where a mix gives each unit's weight. */
    public double[] ofMixes(double share, int[][] mixes) {
        // A mix's percentile lies between the lowest and the highest of its units'.
        IntSummaryStatistics bounds = Arrays.stream(placesOfUnits(share)).summaryStatistics();
        double[] results = new double[mixes.length];
        for (int i = 0; i < mixes.length; i++) {
            results[i] = axis[
                    bounds.getMin() == bounds.getMax()
                            ? bounds.getMin()
                            : place(share, mixes[i], bounds.getMin(), bounds.getMax())];
        }
        return results;
    }

    private int[] placesOfUnits(double share) {
        int[] places = new int[units];
        for (int unit = 0; unit < units; unit++) {
            long rank = rank(share, upTo[(axis.length - 1) * units + unit]);
            while (upTo[places[unit] * units + unit] < rank) {
                places[unit]++;
            }
        }
        return places;
    }

    private int place(double share, int[] mix, int lowest, int highest) {
        long rank = rank(share, count(axis.length - 1, mix));
        int from = lowest;
        int to = highest;
        while (from < to) {
            int middle = (from + to) >>> 1;
            if (count(middle, mix) >= rank) {
                to = middle;
            } else {
                from = middle + 1;
            }
        }
        return from;
    }

    private static long rank(double share, long count) {
        double exact = share * (double) count * (1 - 1e-12);
        long whole = (long) exact;
        return (double) whole < exact ? whole + 1 : whole;
    }

    private long count(int place, int[] mix) {
        long[] counts = upTo;
        long sum = 0;
        for (int unit = 0, first = place * units; unit < mix.length; unit++) {
            sum += mix[unit] * counts[first + unit];
        }
        return sum;
    }

    private static double[] distinct(List<double[]> values) {
        double[] all = new double[values.stream().mapToInt(own -> own.length).sum()];
        int size = 0;
        for (double[] own : values) {
            System.arraycopy(own, 0, all, size, own.length);
            size += own.length;
        }
        Arrays.sort(all);
        int kept = 0;
        for (double value : all) {
            if (kept == 0 || value != all[kept - 1]) {
                all[kept++] = value;
            }
        }
        return Arrays.copyOf(all, kept);
    }
}
