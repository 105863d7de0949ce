package whisker.analysis;

import java.util.List;
import whisker.stats.Scatter;

/**
 * What one build's runs say about one statistic, before any prior. Variances are of the logarithm; for a share they
 * are of the share itself.
 *
 * @param runs in the order that they were made
 * @param squares the sum of squares between runs
 * @param within the variance between the slices of a run, or NaN if there is nothing to tell it from
 * @param slices how many slices a run has, on average
 * @param floor what stands in for a value of zero under a logarithm; 0 if nothing can
 * @param tick a difference that the clock alone could make
 * @param trials for a share, how many operations it is of
 */
record Observation(
        double value,
        List<RunValue> runs,
        double squares,
        double within,
        double slices,
        double floor,
        double tick,
        double trials) {

    /** Of the value, or NaN if it has none. */
    double logarithm() {
        return logarithm(value, floor);
    }

    static double logarithm(double value, double floor) {
        return value < 0 || Math.max(value, floor) == 0 ? Double.NaN : Math.log(Math.max(value, floor));
    }

    double[] runValues() {
        return Each.toDoubles(runs, RunValue::value);
    }

    /** Whether the data say anything at all about noise. */
    boolean showsNoise() {
        return runs.size() > 1 || !Double.isNaN(within);
    }

    Scatter scatter() {
        return new Scatter(squares, runs.size() - 1, Double.isNaN(within) ? 0 : within, slices);
    }
}
