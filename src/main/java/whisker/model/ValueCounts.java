package whisker.model;

import java.util.Arrays;

/** Values, each with how often it occurred. In no particular order, and a value may stand twice. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
public record ValueCounts(double[] values, long[] counts) {
    public static ValueCounts once(double[] values) {
        long[] ones = new long[values.length];
        Arrays.fill(ones, 1);
        return new ValueCounts(values, ones);
    }

    public int size() {
        return values.length;
    }

    public ValueCounts times(double factor) {
        return factor == 1
                ? this
                : new ValueCounts(Arrays.stream(values).map(v -> v * factor).toArray(), counts);
    }

    public long total() {
        return Arrays.stream(counts).sum();
    }
}
