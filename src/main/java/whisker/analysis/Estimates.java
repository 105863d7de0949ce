package whisker.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.stats.Describe;
import whisker.stats.Ranks;

/** Gives an observation its interval, and applies the range rule. */
final class Estimates {
    private static final int FEWEST_ABOVE = 10;

    private static final int FEWEST_SLICED = 100;

    private Estimates() {}

    static Estimate of(SeriesData data, Statistic statistic, Observation seen, Options options) {
        Series series = data.series();
        boolean tested = isTestable(series, statistic);
        double[] spread = spread(data, statistic, seen);
        boolean runsDiffer = tested
                && (statistic.isShare()
                        ? seen.runs().size() > 1 && isUneven(Interval.spanning(spread))
                        : isLarge(spread, seen, options));
        boolean samplesDiffer = statistic.equals(Statistic.MEAN) && data.hasDistribution() && meanMisleads(data, seen);
        ExactValues values = data.values();
        boolean thin = statistic.isPercentile()
                && data.hasDistribution()
                && values != null
                && values.count() - Ranks.nearest(values.count(), statistic.millionths()) < FEWEST_ABOVE;
        return new Estimate(
                statistic,
                statistic.unit(data.spec().unit()),
                seen.value(),
                tested
                        ? new Later<>(() -> interval(statistic, seen, Noise.of(series, options), options))
                        : Later.known(Interval.NONE),
                Interval.spanning(spread),
                runsDiffer || samplesDiffer,
                samplesDiffer && !runsDiffer
                        ? new Interval(data.value(Statistic.P5), data.value(Statistic.P95))
                        : Interval.NONE,
                thin,
                data.count(),
                seen.runs());
    }

    /** Extremes are single samples, and percentiles of iteration means are not tail latency. */
    static boolean isTestable(Series series, Statistic statistic) {
        return statistic.isPercentile()
                ? series.evidence() != Evidence.Kind.ITERATIONS && !isScoreOnly(series)
                : statistic.isAverage() || statistic.isShare();
    }

    static List<Statistic> testable(Series series, Options options) {
        return options.statistics().stream()
                .filter(statistic -> isTestable(series, statistic))
                .toList();
    }

    /** The one statistic that stands for a series. */
    static Statistic headline(SeriesSummary summary) {
        return summary.statistics().keySet().stream()
                .filter(statistic -> isTestable(summary.series(), statistic))
                .findFirst()
                .orElse(Statistic.MEAN);
    }

    /** A tool that reports the error of its iterations also takes its percentiles over them. */
    private static boolean isScoreOnly(Series series) {
        return series.evidence() == Evidence.Kind.REPORTED
                && series.runs().getFirst().reported().get(Figures.ITERATIONS) > 0;
    }

    static Interval interval(Statistic statistic, Observation seen, Noise noise, Options options) {
        if (statistic.isShare()) {
            return Shares.interval(seen, options.confidence());
        }
        if (Double.isNaN(seen.logarithm()) || !(seen.showsNoise() || noise.isKnown())) {
            return Interval.NONE;
        }
        double reach = noise.prior()
                .errorOfOneRun(Ramps.without(seen.scatter(), seen.runs()))
                .scaled(1.0 / seen.runs().size(), 0)
                .halfWidth(options.confidence());
        return new Interval(
                Math.max(0, seen.value() * Math.exp(-reach) - seen.tick() / 2),
                Math.exp(seen.logarithm() + reach) + seen.tick() / 2);
    }

    /** With one run, its iterations or slices stand in for runs, unless the load was meant to vary or they are nearly empty. */
    private static double[] spread(SeriesData data, Statistic statistic, Observation seen) {
        RunValue first = seen.runs().getFirst();
        double needed = statistic.isPercentile()
                ? Math.max(FEWEST_SLICED, FEWEST_ABOVE * 1e6 / (1e6 - statistic.millionths()))
                : FEWEST_SLICED;
        if (seen.runs().size() > 1 || (data.hasDistribution() && data.count() < needed)) {
            return seen.runValues();
        }
        double[] parts = Arrays.stream(first.parts()).filter(Double::isFinite).toArray();
        if (parts.length < 2 || Ramps.isPlanned(first.run())) {
            return seen.runValues();
        }
        // A slice's latency is read from buckets, whose middles may lie a little beyond what was measured.
        boolean bucketed = data.hasDistribution() && (statistic.isPercentile() || statistic.equals(Statistic.MEAN));
        return !bucketed
                ? parts
                : Arrays.stream(parts)
                        .map(part -> Math.clamp(part, data.value(Statistic.MIN), data.value(Statistic.MAX)))
                        .toArray();
    }

    /** Of the runs' rates of failure. */
    private static boolean isUneven(Interval shares) {
        return shares.high() - shares.low() > 0.02 && shares.high() > 2 * shares.low();
    }

    private static boolean isLarge(double[] spread, Observation seen, Options options) {
        Interval range = Interval.spanning(spread);
        return Describe.deviation(spread) > options.largeSpread() * Math.abs(Describe.median(spread))
                && range.high() > seen.floor();
    }

    private static boolean meanMisleads(SeriesData data, Observation mean) {
        return requireNonNull(data.values()).deviation() > Math.abs(mean.value()) / 2 || data.modes() > 1;
    }
}
