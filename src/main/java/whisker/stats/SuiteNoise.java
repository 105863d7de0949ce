package whisker.stats;

import static java.util.Comparator.comparingDouble;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Learns from the many rows of a suite how noisy each is likely to be: empirical Bayes, with part of the general prior
 * always kept, since a suite that looks steady may still hold one row that is not.
 *
 * @param commonVariance of a shift that all the rows share, which no one row's noise would show
 */
public record SuiteNoise(NoisePrior prior, double commonVariance) {
    private static final int FEWEST_ROWS = 12;
    private static final int MOST_ROWS_FITTED = 400;
    /** The general prior counts as this many rows. */
    private static final double PRIOR_ROWS = 40;
    /** Some rows of most suites are far noisier than the rest, so the general prior keeps half its weight or more. */
    private static final double MOST_LEARNED_FROM_REPEATS = 0.5;

    private static final double MOST_LEARNED_FROM_CHANGES = 0.4;

    /** The log-likelihood by which a suite must beat the general prior. */
    private static final double CONVINCING = 2;
    /** With one run a side: the share of rows that may really have changed, and the usual size of such a change. */
    private static final double CHANGED_SHARE = 0.2;

    private static final double CHANGE_SCALE = 0.15;
    private static final double LARGEST_COMMON_SHIFT = 0.05;
    private static final double WIDE_MOVE = 0.1;
    private static final double WIDE_MOVES_EXPECTED = 0.17;

    /** Learns from the scatter between runs, which real changes do not touch. */
    public static Optional<SuiteNoise> fromRepeats(NoisePrior general, List<Scatter> rows) {
        List<Scatter> fitted = Arrays.stream(evenPick(rows, i -> rows.get(i).squares()))
                .mapToObj(rows::get)
                .toList();
        List<double[]> likelihoods = fitted.stream()
                .map(row -> NoisePrior.relativeToBest(NoisePrior.logLikelihood(row, NoisePrior.variances(row))))
                .toList();
        return fit(general, fitted, likelihoods, rows.size(), MOST_LEARNED_FROM_REPEATS, 2)
                .map(prior -> new SuiteNoise(prior, 0));
    }

    /** Learns from the changes themselves, most of which are noise. A suite that moved as a whole teaches nothing. */
    public static Optional<SuiteNoise> fromChanges(NoisePrior general, List<Scatter> rows, double[] changes) {
        double common = Describe.median(changes);
        if (Math.abs(common) > LARGEST_COMMON_SHIFT) {
            return Optional.empty();
        }
        int[] fitted = evenPick(rows, i -> Math.abs(changes[i]));
        List<double[]> likelihoods = Arrays.stream(fitted)
                .mapToObj(i -> likelihoodOfChange(changes[i] - common, NoisePrior.variances(rows.get(i))))
                .toList();
        return fit(
                        general,
                        Arrays.stream(fitted).mapToObj(rows::get).toList(),
                        likelihoods,
                        rows.size(),
                        mostLearned(changes),
                        4)
                .map(prior -> new SuiteNoise(prior, common * common));
    }

    /**
     * The general prior stays for its long tail. A suite has shown that it has no such tail when far fewer of its rows
     * moved widely than the prior expects. Real changes count as wide moves too, which errs towards caution.
     */
    private static double mostLearned(double[] changes) {
        double wide = (double) Arrays.stream(changes)
                .filter(change -> Math.abs(change) > WIDE_MOVE)
                .count();
        return Math.max(MOST_LEARNED_FROM_CHANGES, 1 - (2 * wide + 4) / (WIDE_MOVES_EXPECTED * changes.length + 4));
    }

    /** A pick that depends neither on the rows' order nor on which build is the baseline. */
    private static int[] evenPick(List<Scatter> rows, IntToDoubleFunction size) {
        List<Integer> sorted = IntStream.range(0, rows.size())
                .boxed()
                .sorted(comparingDouble(size::applyAsDouble))
                .toList();
        int picked = Math.min(rows.size(), MOST_ROWS_FITTED);
        return IntStream.range(0, picked)
                .map(i -> sorted.get((int) ((i + 0.5) * rows.size() / picked)))
                .toArray();
    }

    static double[] likelihoodOfChange(double change, double[] variances) {
        double real = CHANGE_SCALE / (Math.PI * (CHANGE_SCALE * CHANGE_SCALE + change * change));
        return Arrays.stream(variances)
                .map(v -> (1 - CHANGED_SHARE) * Math.exp(-change * change / (4 * v)) / Math.sqrt(4 * Math.PI * v)
                        + CHANGED_SHARE * real)
                .toArray();
    }

    private static Optional<NoisePrior> fit(
            NoisePrior general,
            List<Scatter> rows,
            List<double[]> likelihoods,
            int suiteSize,
            double mostLearned,
            int margin) {
        if (suiteSize < FEWEST_ROWS) {
            return Optional.empty();
        }
        double share = Math.min(mostLearned, suiteSize / (suiteSize + PRIOR_ROWS));
        List<double[]> priors =
                rows.stream().map(row -> general.weights(row.within())).toList();
        double bestGain = CONVINCING;
        NoisePrior.Lesson best = null;
        for (int halves = -12; halves <= -2; halves++) {
            for (double width : new double[] {0.4, 0.8, 1.6}) {
                double centre = halves / 2.0;
                double[] pull = Arrays.stream(NoisePrior.LOG_GRID)
                        .map(x -> NoisePrior.bell((x - centre) / width))
                        .toArray();
                double gain = 0;
                for (int row = 0; row < priors.size(); row++) {
                    gain += Math.log(1 - share + share * likelihoodRatio(priors.get(row), pull, likelihoods.get(row)));
                }
                if (gain > bestGain) {
                    bestGain = gain;
                    best = new NoisePrior.Lesson(pull, share, margin);
                }
            }
        }
        return Optional.ofNullable(best).map(general::after);
    }

    /** How much likelier a row is under the pulled prior than under the general one. */
    private static double likelihoodRatio(double[] prior, double[] pull, double[] likelihood) {
        double general = 0;
        double pulled = 0;
        double weight = 0;
        for (int i = 0; i < prior.length; i++) {
            general += prior[i] * likelihood[i];
            pulled += prior[i] * pull[i] * likelihood[i];
            weight += prior[i] * pull[i];
        }
        return pulled / weight / general;
    }
}
