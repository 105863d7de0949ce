package whisker.model;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A number that describes a series.
 *
 * @param millionths a percentile's share of the samples, so that its rank needs no floating point; otherwise 0
 */
public record Statistic(String key, int millionths) {
    public static final Statistic MIN = new Statistic("min", 0);
    public static final Statistic P5 = percentile(50_000);
    public static final Statistic P50 = percentile(500_000);
    public static final Statistic P95 = percentile(950_000);
    public static final Statistic P99 = percentile(990_000);
    public static final Statistic MAX = new Statistic("max", 0);
    public static final Statistic MEAN = new Statistic("mean", 0);
    public static final Statistic THROUGHPUT = new Statistic("throughput", 0);
    /** The share of operations that failed. */
    public static final Statistic ERRORS = new Statistic("errors", 0);
    /** The share of planned work that was skipped or dropped. */
    public static final Statistic DROPS = new Statistic("drops", 0);

    public static Statistic percentile(int millionths) {
        return new Statistic(
                "p" + BigDecimal.valueOf(millionths, 4).stripTrailingZeros().toPlainString(), millionths);
    }

    public boolean isPercentile() {
        return millionths > 0;
    }

    public boolean isAverage() {
        return !isPercentile() && (equals(MEAN) || equals(THROUGHPUT));
    }

    public boolean isShare() {
        return !isPercentile() && (equals(ERRORS) || equals(DROPS));
    }

    public Unit unit(Unit ofSeries) {
        return isShare() ? Unit.SHARE : equals(THROUGHPUT) ? Unit.OPS_PER_SECOND : ofSeries;
    }

    public Better better(Better ofSeries) {
        return isShare() ? Better.LOWER : equals(THROUGHPUT) ? Better.HIGHER : ofSeries;
    }

    /** Written out, since every row asks many times and a record's own is slow until it is compiled. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Statistic that && millionths == that.millionths && key.equals(that.key));
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }
}
