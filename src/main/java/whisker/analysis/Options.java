package whisker.analysis;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.stream.Stream;
import whisker.model.Statistic;

/**
 * The choices behind an analysis. All but the percentiles are shares, such as 0.05.
 *
 * @param noiseThreshold a change below this is never better or worse
 * @param changeThatMatters an interval within this of zero means the same
 * @param largeSpread runs whose standard deviation is above this share of their median are shown as a range
 * @param runNoise the standard deviation between runs, if the user knows it; otherwise NaN
 */
public record Options(
        double confidence,
        double noiseThreshold,
        double changeThatMatters,
        double largeSpread,
        double runNoise,
        List<Statistic> percentiles) {

    public static final Options DEFAULT =
            new Options(0.95, 0.01, 0.05, 0.05, Double.NaN, List.of(Statistic.P50, Statistic.P95, Statistic.P99));

    public Options withRunNoise(double deviation) {
        return new Options(confidence, noiseThreshold, changeThatMatters, largeSpread, deviation, percentiles);
    }

    /** Every statistic that a summary has, in the order shown. */
    public List<Statistic> statistics() {
        return Stream.of(
                        Stream.of(Statistic.MIN),
                        percentiles.stream().distinct().sorted(comparingInt(Statistic::millionths)),
                        Stream.of(
                                Statistic.MAX, Statistic.MEAN, Statistic.THROUGHPUT, Statistic.ERRORS, Statistic.DROPS))
                .flatMap(part -> part)
                .toList();
    }
}
