package whisker.analysis;

import java.util.Arrays;
import whisker.stats.Describe;
import whisker.stats.StudentT;

/**
 * Intervals and tests for error and drop rates, on the angle {@code asin(sqrt(share))}. There a count's variance does
 * not depend on its rate, and a rate of zero needs no special case.
 */
final class Shares {
    /** The standard deviation of a rate between runs, as a share of the rate, before its own runs are seen. */
    private static final double RUN_NOISE = 0.2;

    private static final int PRIOR_RUNS = 4;

    private Shares() {}

    static Interval interval(Observation share, double confidence) {
        double reach = StudentT.quantile((1 + confidence) / 2, degrees(share))
                * Math.sqrt(variance(share) / share.runs().size());
        double angle = angle(share.value());
        // With no failures seen, the bound is the exact binomial one, which the angle understates.
        double unseen = 1 - Math.pow((1 - confidence) / 2, 1 / share.trials());
        return new Interval(Math.min(share(angle - reach), 1 - unseen), Math.max(share(angle + reach), unseen));
    }

    static Change change(Observation baseline, Observation candidate, boolean backToBack, double confidence) {
        double ofBaseline =
                variance(baseline) / (backToBack ? 1 : baseline.runs().size());
        double ofCandidate =
                variance(candidate) / (backToBack ? 1 : candidate.runs().size());
        double error = Math.sqrt(ofBaseline + ofCandidate);
        double degrees = degrees(baseline) + degrees(candidate);
        double reach = StudentT.quantile((1 + confidence) / 2, degrees) * error;
        double from = angle(baseline.value());
        double to = angle(candidate.value());
        double baselinePart = ofBaseline / (ofBaseline + ofCandidate);
        return new Change(
                candidate.value() - baseline.value(),
                new Interval(difference(from, to, -reach, baselinePart), difference(from, to, reach, baselinePart)),
                StudentT.twoSidedP((to - from) / error, degrees));
    }

    /** The difference of the shares once their angles have been pushed apart, by whichever has room to move. */
    private static double difference(double from, double to, double push, double baselinePart) {
        double movedFrom = from - push * baselinePart;
        double movedTo = to + push * (1 - baselinePart);
        double below = Math.max(0, -Math.min(movedFrom, movedTo));
        double above = Math.max(0, Math.max(movedFrom, movedTo) - Math.PI / 2);
        return share(movedTo + below - above) - share(movedFrom + below - above);
    }

    /** Of one run's angle: never less than counting alone gives, and more where failures come in bursts. */
    private static double variance(Observation share) {
        double counting = share.runs().size() / (4 * share.trials());
        double spread = share.value() * (1 - share.value());
        double bursts = spread > 0 && share.within() > 0 ? share.within() / share.slices() / (4 * spread) : 0;
        double prior = Math.max(counting, bursts) + RUN_NOISE * RUN_NOISE * spread / 4;
        double squares = Describe.sumOfSquares(
                Arrays.stream(share.runValues()).map(Shares::angle).toArray());
        return Math.max(counting, (PRIOR_RUNS * prior + squares) / degrees(share));
    }

    private static double degrees(Observation share) {
        return PRIOR_RUNS + share.runs().size() - 1;
    }

    private static double angle(double share) {
        return Math.asin(Math.sqrt(Math.clamp(share, 0, 1)));
    }

    private static double share(double angle) {
        double sine = Math.sin(Math.clamp(angle, 0, Math.PI / 2));
        return sine * sine;
    }
}
