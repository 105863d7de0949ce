package whisker.analysis;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** Bounds, which are NaN where there are none. */
public record Interval(double low, double high) {
    public static final Interval NONE = new Interval(Double.NaN, Double.NaN);

    static Interval spanning(double[] values) {
        DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
        return values.length == 0 ? NONE : new Interval(range.getMin(), range.getMax());
    }

    public boolean isKnown() {
        return !Double.isNaN(low) && !Double.isNaN(high);
    }

    Interval times(double factor) {
        return factor == 1 ? this : new Interval(low * factor, high * factor);
    }
}
