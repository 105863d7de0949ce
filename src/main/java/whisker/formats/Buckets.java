package whisker.formats;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import whisker.model.ValueCounts;

/** Collects a histogram's buckets, in rising order of value. */
public final class Buckets {
    private static final double MOST_IN_ONE = 1e14;

    private final DoubleStream.Builder values = DoubleStream.builder();
    private final LongStream.Builder counts = LongStream.builder();
    private int size;
    private long total;

    /** Adds two histograms whose values rise. */
    public static ValueCounts sum(ValueCounts a, ValueCounts b) {
        double[] values = new double[a.size() + b.size()];
        long[] counts = new long[values.length];
        int size = 0;
        for (int i = 0, j = 0; i < a.size() || j < b.size(); size++) {
            values[size] =
                    j == b.size() || (i < a.size() && a.values()[i] < b.values()[j]) ? a.values()[i] : b.values()[j];
            counts[size] += i < a.size() && a.values()[i] == values[size] ? a.counts()[i++] : 0;
            counts[size] += j < b.size() && b.values()[j] == values[size] ? b.counts()[j++] : 0;
        }
        return new ValueCounts(Arrays.copyOf(values, size), Arrays.copyOf(counts, size));
    }

    /** An empty bucket is left out. */
    public void add(double value, double count) {
        if (!(value >= 0 && value < 1e30 && count >= 0 && (double) total + count < MOST_IN_ONE)) {
            throw new BadRecord("its value or its count is not a usable number");
        }
        if (count >= 1) {
            Limits.checkValues(++size);
            values.add(value);
            counts.add((long) count);
            total += (long) count;
        }
    }

    public long total() {
        return total;
    }

    /** Ends the collecting. */
    public ValueCounts build() {
        return new ValueCounts(values.build().toArray(), counts.build().toArray());
    }
}
