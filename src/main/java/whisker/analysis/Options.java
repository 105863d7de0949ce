package whisker.analysis;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import whisker.model.Statistic;
import whisker.model.WhiskerException;

/**
 * The choices behind an analysis. The numbers are shares, such as 0.05.
 *
 * @param noiseThreshold a change below this is never better or worse
 * @param changeThatMatters an interval within this of zero means the same
 * @param largeSpread runs whose standard deviation is above this share of their median are shown as a range
 * @param runNoise the standard deviation between runs, if the user knows it; otherwise NaN
 * @param memory the noise that other stored builds showed
 */
public record Options(
        double confidence,
        double noiseThreshold,
        double changeThatMatters,
        double largeSpread,
        double runNoise,
        List<Statistic> percentiles,
        PercentileMethod method,
        TimeWindow window,
        NoiseMemory memory) {
    /** The change that matters in a rate of errors or drops: half a percentage point. */
    public static final double SHARE_THAT_MATTERS = 0.005;

    public static final Options DEFAULT = new Options(
            0.95,
            0.01,
            0.05,
            0.05,
            Double.NaN,
            List.of(Statistic.P50, Statistic.P95, Statistic.P99),
            PercentileMethod.NEAREST_RANK,
            TimeWindow.WHOLE,
            NoiseMemory.OPEN);

    public Options {
        require(confidence >= 0.5 && confidence <= 0.9999, "The confidence must be from 50% to 99.99%.");
        require(noiseThreshold >= 0 && noiseThreshold <= 1, "The noise threshold must be from 0% to 100%.");
        require(
                changeThatMatters > 0 && changeThatMatters <= 10,
                "The change that matters must be above 0% and at most 1,000%.");
        require(largeSpread >= 0 && largeSpread <= 10, "The spread that counts as large must be from 0% to 1,000%.");
        require(
                Double.isNaN(runNoise) || (runNoise > 0 && runNoise <= 1),
                "The noise between runs must be above 0% and at most 100%.");
        percentiles = percentiles.stream()
                .distinct()
                .sorted(comparingInt(Statistic::millionths))
                .toList();
    }

    public Options with(TimeWindow other) {
        return with(percentiles, other, memory);
    }

    public Options with(NoiseMemory other) {
        return with(percentiles, window, other);
    }

    /** The usual three percentiles, and these. */
    public Options withPercentiles(List<Statistic> added) {
        List<Statistic> all =
                Stream.concat(DEFAULT.percentiles.stream(), added.stream()).toList();
        return with(all, window, memory);
    }

    /** Every statistic that a summary has, in the order shown. */
    public List<Statistic> statistics() {
        List<Statistic> all = new ArrayList<>(List.of(Statistic.MIN));
        all.addAll(percentiles);
        all.addAll(List.of(Statistic.MAX, Statistic.MEAN, Statistic.THROUGHPUT, Statistic.ERRORS, Statistic.DROPS));
        return List.copyOf(all);
    }

    private Options with(List<Statistic> shown, TimeWindow counted, NoiseMemory remembered) {
        return new Options(
                confidence,
                noiseThreshold,
                changeThatMatters,
                largeSpread,
                runNoise,
                shown,
                method,
                counted,
                remembered);
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new WhiskerException(rule);
        }
    }
}
