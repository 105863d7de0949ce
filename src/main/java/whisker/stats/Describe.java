package whisker.stats;

import java.util.Arrays;

/** Plain descriptions of a few numbers. */
public final class Describe {
    private Describe() {}

    public static double sum(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum;
    }

    public static double weightedSum(double[] values, double[] weights) {
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += values[i] * weights[i];
        }
        return sum;
    }

    public static double mean(double[] values) {
        return sum(values) / values.length;
    }

    /** NaN if there is no finite one. */
    public static double meanOfFinite(double[] values) {
        ExactSum sum = new ExactSum();
        int count = 0;
        for (double value : values) {
            if (Double.isFinite(value)) {
                sum.add(value, 1);
                count++;
            }
        }
        return sum.value() / count;
    }

    /** Of the distances from the mean. */
    public static double sumOfSquares(double[] values) {
        double mean = mean(values);
        double sum = 0;
        for (double value : values) {
            sum += (value - mean) * (value - mean);
        }
        return sum;
    }

    /** The sample standard deviation, or 0 for one value. */
    public static double deviation(double[] values) {
        return values.length < 2 ? 0 : Math.sqrt(sumOfSquares(values) / (values.length - 1));
    }

    public static double median(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /**
     * The number of parts times the bootstrap variance of a ratio of sums, such as a mean or a rate. Resampling the
     * parts has this closed form, to first order.
     */
    public static double ratioVariance(double[] numerators, double[] denominators) {
        double ratio = sum(numerators) / sum(denominators);
        double typical = mean(denominators);
        double sum = 0;
        for (int i = 0; i < numerators.length; i++) {
            double residual = (numerators[i] - ratio * denominators[i]) / typical;
            sum += residual * residual;
        }
        return sum / numerators.length;
    }

    /** The standard deviation of normal values around zero, from their median size, which a few wild ones do not move. */
    public static double robustDeviation(double[] values) {
        return 1.4826 * median(Arrays.stream(values).map(Math::abs).toArray());
    }
}
