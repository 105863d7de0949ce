package whisker.stats;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What run-to-run noise to expect before looking at a row's own runs, as weights on a grid of standard deviations.
 *
 * <p>The noise is log-normal around {@code sqrt(floor² + share × within)}, with one width below that and another
 * above. docs/statistics.md says how the constants were measured.
 */
public final class NoisePrior {
    /** Forks of a microbenchmark, whose iterations mostly average out. */
    public static final NoisePrior ITERATIONS = new NoisePrior(0.04, 0.08, 1.0, 0.65, null);
    /** Load on a whole system, where what varies within a run varies as much between runs. */
    public static final NoisePrior LOAD = new NoisePrior(0.03, 0.7, 0.8, 0.85, null);
    /** Counts that repeat, such as bytes allocated. */
    public static final NoisePrior DETERMINISTIC = new NoisePrior(0.002, 0.1, 1.0, 0.7, null);

    static final double GRID_STEP = 0.125;
    static final double[] LOG_GRID =
            IntStream.rangeClosed(-60, 8).mapToDouble(i -> i * GRID_STEP).toArray();

    private static final double[] GRID_VARIANCE =
            Arrays.stream(LOG_GRID).map(x -> Math.exp(2 * x)).toArray();
    /** Real runs have outliers, so their sum of squares is worth fewer degrees of freedom than normal runs' would be. */
    private static final double TRUST_IN_SQUARES = 0.75;

    /**
     * What a suite showed. A share of the prior is drawn towards a log-normal, and then moved up by a safety margin.
     *
     * @param pull the log-normal's density at each point of the grid
     * @param margin in steps of the grid
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Lesson(double[] pull, double share, int margin) {}

    private final double floor;
    private final double share;
    private final double widthBelow;
    private final double widthAbove;
    private final @Nullable Lesson lesson;

    private NoisePrior(double floor, double share, double widthBelow, double widthAbove, @Nullable Lesson lesson) {
        this.floor = floor;
        this.share = share;
        this.widthBelow = widthBelow;
        this.widthAbove = widthAbove;
        this.lesson = lesson;
    }

    /** Noise that the user knows. Runs that clearly disagree with it still widen it. */
    public static NoisePrior stated(double deviation) {
        return new NoisePrior(Math.max(deviation, Math.exp(LOG_GRID[0])), 0, 0.1, 0.2, null);
    }

    /** The error of one run's statistic, once the row's own scatter has been taken into account. */
    public NormalMixture errorOfOneRun(Scatter scatter) {
        return errorOfOneRun(scatter, weights(scatter.within()));
    }

    /** The same, after what other builds showed. Part of the prior stays as it was, since the next run may be unlike them. */
    public NormalMixture errorOfOneRun(Scatter scatter, Repeats repeats) {
        double[] weights = weights(scatter.within());
        double[] recalled = repeats.logLikelihood(variances(scatter), repeats.drift(scatter));
        Arrays.setAll(recalled, i -> recalled[i] + Math.log(weights[i]));
        normalised(relativeToBest(recalled));
        double trust = repeats.trust();
        Arrays.setAll(weights, i -> (1 - trust) * weights[i] + trust * recalled[i]);
        return errorOfOneRun(scatter, weights);
    }

    private static NormalMixture errorOfOneRun(Scatter scatter, double[] weights) {
        double[] variances = variances(scatter);
        if (scatter.degrees() == 0) {
            return mixture(weights, variances);
        }
        double[] logLikelihood = logLikelihood(scatter, variances);
        Arrays.setAll(weights, i -> Math.log(weights[i]) + logLikelihood[i]);
        return mixture(relativeToBest(weights), variances);
    }

    private static NormalMixture mixture(double[] weights, double[] variances) {
        for (int i = 0; i < variances.length; i++) {
            variances[i] = Math.sqrt(variances[i]);
        }
        return new NormalMixture(normalised(weights), variances);
    }

    NoisePrior after(Lesson learned) {
        return new NoisePrior(floor, share, widthBelow, widthAbove, learned);
    }

    double[] weights(double within) {
        double mode = Math.log(floor * floor + share * within) / 2;
        double[] weights = new double[LOG_GRID.length];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = bell((LOG_GRID[i] - mode) / (LOG_GRID[i] < mode ? widthBelow : widthAbove));
        }
        normalised(weights);
        if (lesson != null) {
            double[] drawn = new double[weights.length];
            for (int i = 0; i < weights.length; i++) {
                drawn[Math.min(weights.length - 1, i + lesson.margin)] += weights[i] * lesson.pull[i];
            }
            normalised(drawn);
            double taken = lesson.share;
            Arrays.setAll(weights, i -> (1 - taken) * weights[i] + taken * drawn[i]);
        }
        return weights;
    }

    /** A run's variance at each point of the grid, which includes the error of its own slices' average. */
    static double[] variances(Scatter scatter) {
        double sampling = scatter.within() / Math.max(1, scatter.slices());
        double[] variances = new double[GRID_VARIANCE.length];
        for (int i = 0; i < variances.length; i++) {
            variances[i] = GRID_VARIANCE[i] + sampling;
        }
        return variances;
    }

    static double[] logLikelihood(Scatter scatter, double[] variances) {
        double[] logs = new double[variances.length];
        if (scatter.degrees() > 0) {
            Arrays.setAll(
                    logs,
                    i -> -TRUST_IN_SQUARES
                            / 2
                            * (scatter.degrees() * Math.log(variances[i]) + scatter.squares() / variances[i]));
        }
        return logs;
    }

    /** Never quite zero, so that enough evidence can overrule any prior. */
    static double bell(double z) {
        return Math.exp(-Math.min(300, z * z / 2));
    }

    static double[] relativeToBest(double[] logs) {
        double best = Arrays.stream(logs).max().orElseThrow();
        Arrays.setAll(logs, i -> Math.exp(logs[i] - best));
        return logs;
    }

    private static double[] normalised(double[] weights) {
        double sum = Describe.sum(weights);
        for (int i = 0; i < weights.length; i++) {
            weights[i] /= sum;
        }
        return weights;
    }
}
