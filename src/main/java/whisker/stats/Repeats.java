package whisker.stats;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What other builds showed of one statistic's noise, on its logarithm.
 *
 * @param squares the sum of squares between the runs of each build
 * @param steps from each build to the next, some of which are real changes
 * @param runs how many runs a build has, as their harmonic mean
 */
public record Repeats(double squares, int degrees, List<Double> steps, double runs) {
    private static final int FEWEST_DEGREES = 3;
    private static final int FEWEST_STEPS_FOR_DRIFT = 4;

    /** Noise changes as code and machines do, so no amount of memory counts for more. */
    private static final double MOST_DEGREES = 20;

    /** Neighbouring steps share a build. */
    private static final double TRUST_IN_STEPS = 0.6;

    private static final double DEGREES_OF_PRIOR = 1.5;

    /** Runs made in one sitting say nothing of how far the next sitting may be from them. */
    private static final double TRUST_IN_ONE_SITTING = 0.85;

    public Repeats {
        steps = List.copyOf(steps);
    }

    /** Takes the logarithms of each build's runs, in the order of the builds. */
    public static Repeats of(List<double[]> builds) {
        return new Repeats(
                builds.stream().mapToDouble(Describe::sumOfSquares).sum(),
                builds.stream().mapToInt(own -> own.length - 1).sum(),
                IntStream.range(1, builds.size())
                        .mapToObj(i -> Describe.mean(builds.get(i)) - Describe.mean(builds.get(i - 1)))
                        .toList(),
                1
                        / builds.stream()
                                .mapToDouble(own -> 1.0 / own.length)
                                .average()
                                .orElse(1));
    }

    public boolean sayEnough() {
        return degrees + steps.size() >= FEWEST_DEGREES;
    }

    /**
     * The variance of a step beyond what the scatter of runs explains: the machine's drift from build to build, which
     * more runs do not average away. The median step is used, so that a few real changes are not taken for it.
     */
    public double drift(Scatter own) {
        int pooled = degrees + own.degrees();
        if (steps.size() < FEWEST_STEPS_FOR_DRIFT || pooled < FEWEST_DEGREES) {
            return 0;
        }
        double step = Describe.robustDeviation(
                steps.stream().mapToDouble(Double::doubleValue).toArray());
        return Math.max(0, step * step - 2 * (squares + own.squares()) / pooled / runs) * (1 + 2.0 / steps.size());
    }

    /** The share of a prior that they take over. */
    double trust() {
        double known = Math.min(MOST_DEGREES, degrees + steps.size());
        return known / (known + DEGREES_OF_PRIOR) * (steps.size() < FEWEST_DEGREES ? TRUST_IN_ONE_SITTING : 1);
    }

    /** For each variance that a run may have. */
    double[] logLikelihood(double[] variances, double drift) {
        double[] logs = NoisePrior.logLikelihood(new Scatter(squares, degrees, 0, 1), variances);
        double[] ofBuilds =
                Arrays.stream(variances).map(v -> v / runs + drift / 2).toArray();
        for (double step : steps) {
            double[] likelihood = SuiteNoise.likelihoodOfChange(step, ofBuilds);
            Arrays.setAll(logs, i -> logs[i] + TRUST_IN_STEPS * Math.log(likelihood[i]));
        }
        double counted = Math.min(1, MOST_DEGREES / (degrees + steps.size()));
        Arrays.setAll(logs, i -> counted * logs[i]);
        return logs;
    }
}
