package whisker.analysis;

/** Bounds, which are NaN where there are none. */
public record Interval(double low, double high) {
    public static final Interval NONE = new Interval(Double.NaN, Double.NaN);

    static Interval spanning(double[] values) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (double value : values) {
            low = Math.min(low, value);
            high = Math.max(high, value);
        }
        return values.length == 0 ? NONE : new Interval(low, high);
    }

    public boolean isKnown() {
        return !Double.isNaN(low) && !Double.isNaN(high);
    }

    Interval times(double factor) {
        return factor == 1 ? this : new Interval(low * factor, high * factor);
    }
}
