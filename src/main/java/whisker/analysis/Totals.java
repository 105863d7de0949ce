package whisker.analysis;

import java.util.List;
import whisker.model.Evidence;
import whisker.model.Statistic;

/**
 * The sums of a run, or of a slice of one. NaN is unknown.
 *
 * @param count successes, or iterations
 * @param timed the successes that happened in {@code seconds}
 */
record Totals(double count, double sum, double failed, double skipped, double timed, double seconds) {
    static final Totals ZERO = new Totals(0, 0, 0, 0, 0, 0);

    static Totals of(Evidence.Interval period, double factor) {
        boolean timed = period.seconds() > 0;
        return new Totals(
                period.count(),
                period.sum() * factor,
                period.failed(),
                period.skipped(),
                timed ? period.count() : 0,
                timed ? period.seconds() : 0);
    }

    static Totals of(List<Totals> parts) {
        Totals all = ZERO;
        for (Totals part : parts) {
            all = all.plus(part);
        }
        return all;
    }

    Totals plus(Totals other) {
        return new Totals(
                count + other.count,
                sum + other.sum,
                failed + other.failed,
                skipped + other.skipped,
                timed + other.timed,
                seconds + other.seconds);
    }

    /** The mean, the throughput and the two shares are each one sum over another. */
    double numerator(Statistic statistic) {
        if (statistic.isShare()) {
            return statistic.equals(Statistic.ERRORS) ? failed : skipped;
        }
        return statistic.equals(Statistic.MEAN) ? sum : timed;
    }

    double denominator(Statistic statistic) {
        if (statistic.isShare()) {
            return statistic.equals(Statistic.ERRORS) ? count + failed : count + (failed > 0 ? failed : 0) + skipped;
        }
        return statistic.equals(Statistic.MEAN) ? count : seconds;
    }

    double ratio(Statistic statistic) {
        return denominator(statistic) > 0 ? numerator(statistic) / denominator(statistic) : Double.NaN;
    }
}
