package whisker.stats;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;

/** A blend of normal distributions around zero: the error of an estimate whose own noise is uncertain. */
public final class NormalMixture {
    private static final double NEGLIGIBLE = 1e-18;
    private static final double NEGLIGIBLE_SHARE = 1e-12;
    private static final double FURTHEST_NEEDED = 7.5;
    private static final double PRECISION = 1e-6;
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
        // Newton's method on logarithms takes a third of a general solver's steps, and every row needs several.
        double low = Math.log(deviations[0] / 100);
        double high = Math.log(8 * deviations[deviations.length - 1]);
        double x = Math.log(2 * typicalDeviation());
        for (double step = 1; Math.abs(step) > PRECISION; x += step) {
            double distance = Math.exp(x);
            double p = 0;
            double slope = 0;
            for (int i = weights.length - 1; i >= 0 && distance < FURTHEST_NEEDED * deviations[i]; i--) {
                if (weights[i] > NEGLIGIBLE_SHARE) {
                    double z = distance / deviations[i];
                    double part = weights[i] * normalTail(z);
                    p += part;
                    slope += part * z * (slopeOfTable(z) - z);
                }
            }
            low = p > 1 - confidence ? x : low;
            high = p > 1 - confidence ? high : x;
            step = -Math.log(p / (1 - confidence)) * p / slope;
            step = x + step >= low && x + step <= high ? step : (low + high) / 2 - x;
        }
        return Math.exp(x);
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

    private static double slopeOfTable(double z) {
        int i = (int) (z / STEP);
        return (TAIL[i + 1] - TAIL[i]) / STEP;
    }
}
