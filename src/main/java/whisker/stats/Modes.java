package whisker.stats;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/** Counts the separate humps of a distribution of positive values, on a logarithmic axis. */
public final class Modes {
    private static final double BIN = Math.log(2) / 32;
    private static final int MOST_BINS = 2048;
    private static final int FEWEST_SAMPLES = 30;
    private static final double SMALLEST_SHARE = 0.05;
    private static final double DEEPEST_JOINED_VALLEY = 0.5;

    private Modes() {}

    /**
     * A hump counts if it holds 5% of the samples and the valley beside it falls below half its height, by more than
     * chance would make it.
     *
     * @param resolution the clock's tick. Each value is spread over its tick, or every tick would be a hump.
     */
    public static int count(double[] values, long[] counts, double resolution) {
        double total = (double) Arrays.stream(counts).sum();
        DoubleSummaryStatistics range =
                Arrays.stream(values).filter(value -> value > 0).summaryStatistics();
        if (total < FEWEST_SAMPLES || range.getCount() == 0) {
            return 1;
        }
        double lowest = range.getMin();
        double[] bins = new double[bin(range.getMax() + resolution, lowest) + 1];
        for (int i = 0; i < values.length; i++) {
            int from = bin(Math.max(lowest, values[i] - resolution / 2), lowest);
            int to = bin(Math.max(lowest, values[i] + resolution / 2), lowest);
            for (int bin = from; bin <= to; bin++) {
                bins[bin] += (double) counts[i] / (to - from + 1);
            }
        }
        return humps(smooth(bins, bandwidth(bins, total)), total);
    }

    private static int bin(double value, double lowest) {
        return (int) Math.min(MOST_BINS, Math.log(value / lowest) / BIN);
    }

    /** Silverman's rule, in bins. */
    private static double bandwidth(double[] bins, double total) {
        double mean =
                IntStream.range(0, bins.length).mapToDouble(i -> i * bins[i]).sum() / total;
        double variance = IntStream.range(0, bins.length)
                        .mapToDouble(i -> (i - mean) * (i - mean) * bins[i])
                        .sum()
                / total;
        return Math.max(1.5, 0.9 * Math.sqrt(variance) * Math.pow(total, -0.2));
    }

    /** Heights are counts of nearby samples, so that their noise is about their square root. */
    private static Density smooth(double[] bins, double bandwidth) {
        int reach = (int) (3 * bandwidth);
        double[] kernel = IntStream.rangeClosed(-reach, reach)
                .mapToDouble(offset -> Math.exp(-offset * offset / (2 * bandwidth * bandwidth)))
                .toArray();
        double[] heights = new double[bins.length + 2 * reach];
        for (int bin = 0; bin < bins.length; bin++) {
            for (int k = 0; bins[bin] > 0 && k < kernel.length; k++) {
                heights[bin + k] += bins[bin] * kernel[k];
            }
        }
        return new Density(heights, Describe.sum(kernel));
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Density(double[] heights, double kernelWeight) {}

    private static int humps(Density density, double total) {
        int humps = 0;
        double peak = 0;
        double valley = 0;
        double mass = 0;
        double massAtValley = 0;
        for (double height : density.heights) {
            mass += height / density.kernelWeight / total;
            if (separates(valley, Math.min(peak, height))) {
                humps += massAtValley >= SMALLEST_SHARE ? 1 : 0;
                mass -= massAtValley;
                peak = 0;
            }
            if (height > peak || height < valley) {
                peak = Math.max(peak, height);
                valley = height;
                massAtValley = mass;
            }
        }
        return Math.max(1, humps + (mass >= SMALLEST_SHARE ? 1 : 0));
    }

    private static boolean separates(double valley, double lowerPeak) {
        return valley < DEEPEST_JOINED_VALLEY * lowerPeak && lowerPeak - valley > 2.5 * Math.sqrt(lowerPeak + valley);
    }
}
