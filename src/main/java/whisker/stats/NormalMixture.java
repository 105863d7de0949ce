package whisker.stats;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.special.Erf;

/** A blend of normal distributions around zero: the error of an estimate whose own noise is uncertain. */
public final class NormalMixture {
    private static final double NEGLIGIBLE = 1e-18;
    private static final double STEP = 0.04;
    /** log(two-sided tail) + z²/2, which is smooth enough to interpolate, where erfc itself is too slow to call. */
    private static final double[] TAIL = IntStream.rangeClosed(0, 300)
            .mapToDouble(i -> Math.log(Erf.erfc(i * STEP / Math.sqrt(2))) + i * STEP * i * STEP / 2)
            .toArray();

    private final double[] weights;
    private final double[] deviations;

    /** The weights add up to 1, and the deviations rise. */
    NormalMixture(double[] weights, double[] deviations) {
        this.weights = weights;
        this.deviations = deviations;
    }

    /** The same blend with every variance multiplied, and then a known variance added. */
    public NormalMixture scaled(double factor, double extraVariance) {
        double[] scaled = new double[deviations.length];
        Arrays.setAll(scaled, i -> Math.sqrt(deviations[i] * deviations[i] * factor + extraVariance));
        return new NormalMixture(weights, scaled);
    }

    /** The chance of a value at least this far from zero, on either side. */
    public double twoSidedP(double distance) {
        double p = 0;
        for (int i = weights.length - 1; i >= 0; i--) {
            if (weights[i] > p * 1e-9 + NEGLIGIBLE) {
                p += weights[i] * normalTail(Math.abs(distance) / deviations[i]);
            }
        }
        return Math.min(1, p);
    }

    /** The distance from zero within which a value falls with this confidence. */
    public double halfWidth(double confidence) {
        double widest = 8 * deviations[deviations.length - 1];
        double logWidth = new BrentSolver(1e-9)
                .solve(
                        200,
                        x -> twoSidedP(Math.exp(x)) - (1 - confidence),
                        Math.log(deviations[0] / 100),
                        Math.log(widest),
                        Math.log(2 * typicalDeviation()));
        return Math.exp(logWidth);
    }

    /** The median of the deviations. */
    public double typicalDeviation() {
        int i = 0;
        for (double below = weights[0]; below < 0.5; below += weights[i]) {
            i++;
        }
        return deviations[i];
    }

    static double normalTail(double z) {
        if (z > 38) {
            return 0;
        }
        int i = Math.min(TAIL.length - 2, (int) (z / STEP));
        return Math.exp(TAIL[i] + (z / STEP - i) * (TAIL[i + 1] - TAIL[i]) - z * z / 2);
    }
}
