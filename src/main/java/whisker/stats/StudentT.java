package whisker.stats;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.TDistribution;

/** Student's t distribution, with its slow inverse remembered. */
public final class StudentT {
    private static final Map<List<Double>, Double> QUANTILES = new ConcurrentHashMap<>();

    private StudentT() {}

    public static double quantile(double probability, double degrees) {
        return QUANTILES.computeIfAbsent(
                List.of(probability, degrees),
                _ -> new TDistribution(null, degrees, 1e-12).inverseCumulativeProbability(probability));
    }

    /** The chance of a value at least this far from zero, on either side. */
    public static double twoSidedP(double t, double degrees) {
        return t == 0 ? 1 : 2 * new TDistribution(null, degrees).cumulativeProbability(-Math.abs(t));
    }
}
