package whisker.analysis;

import java.math.BigDecimal;
import java.util.Locale;
import whisker.stats.Ranks;

/** How a percentile is read off the sorted samples. */
public enum PercentileMethod {
    /** Always a value that was measured. */
    NEAREST_RANK,
    /** Interpolates at rank {@code p (n - 1) + 1}, as k6 and NumPy do. */
    LINEAR,
    /** Interpolates at rank {@code p (n + 1)}, as JMH and JMeter's dashboard do. */
    WEIBULL;

    /** A rank from 1, and how far the percentile lies from it towards the next. */
    record Position(long rank, double towardsNext) {}

    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Position position(long count, int millionths) {
        if (this == NEAREST_RANK) {
            return new Position(Ranks.nearest(count, millionths), 0);
        }
        BigDecimal rank = BigDecimal.valueOf(millionths, 6)
                .multiply(BigDecimal.valueOf(this == LINEAR ? count - 1 : count + 1))
                .add(this == LINEAR ? BigDecimal.ONE : BigDecimal.ZERO)
                .max(BigDecimal.ONE)
                .min(BigDecimal.valueOf(count));
        return new Position(rank.longValue(), rank.remainder(BigDecimal.ONE).doubleValue());
    }
}
