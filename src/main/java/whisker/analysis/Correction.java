package whisker.analysis;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.HdrHistogram.Histogram;
import whisker.model.Column;
import whisker.model.Evidence;
import whisker.model.Run;
import whisker.model.SampleStream;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.stats.Describe;
import whisker.text.Quantities;

/**
 * Percentiles of a closed loop as they would be if its clients had gone on sending during stalls. They are derived, by
 * HdrHistogram's correction for coordinated omission, and never replace the measured ones.
 *
 * @param interval the typical time between one client's requests, in the series' unit
 */
public record Correction(double interval, Map<Statistic, Double> percentiles) {
    private static final double SHORTEST_STALL_NANOS = 1e8;
    private static final double STALL_IN_MEDIANS = 50;

    /** Past so many made-up samples the interval is lengthened, so that the work stays bounded. */
    private static final double MOST_FILLED = 3e8;

    /** Whether its slowest sample is long enough to have held up many others. */
    public static boolean hasStall(SeriesSummary summary) {
        double longest = summary.estimate(Statistic.MAX).map(Estimate::value).orElse(Double.NaN);
        return Loads.isLoad(summary.series())
                && summary.unit().convertsTo(Unit.NS)
                && longest * summary.unit().factorTo(Unit.NS) >= SHORTEST_STALL_NANOS
                && longest
                        >= STALL_IN_MEDIANS
                                * summary.estimate(Statistic.P50)
                                        .map(Estimate::value)
                                        .orElse(Double.NaN);
    }

    /**
     * Empty unless the series has raw samples of a closed loop with a stall. An open loop is never corrected.
     *
     * @param stated the interval in seconds, which also vouches that the loop is closed; NaN to estimate it for each client
     */
    public static Optional<Correction> of(SeriesSummary summary, double stated, Options options) {
        Series series = summary.series();
        Loads.Loop loop = Loads.loop(series);
        boolean wanted = stated > 0
                ? loop != Loads.Loop.OPEN
                : loop == Loads.Loop.CLOSED && series.id().name().equals(SeriesId.ALL) && hasStall(summary);
        if (!wanted
                || !Loads.isLoad(series)
                || !summary.unit().convertsTo(Unit.NS)
                || !(summary.count() > 0)
                || series.evidence() != Evidence.Kind.SAMPLES
                || !(stated > 0 || series.runs().stream().allMatch(Scoping::hasClock))) {
            return Optional.empty();
        }
        double toNanos = summary.unit().factorTo(Unit.NS);
        double total = summary.estimate(Statistic.MEAN).map(Estimate::value).orElse(0.0) * summary.count();
        Filling filling = new Filling(Math.max(1, total * toNanos / MOST_FILLED));
        DoubleStream.Builder intervals = DoubleStream.builder();
        for (Run run : series.runs()) {
            Pace pace = stated > 0
                    ? new Pace(stated * 1e9, Map.of())
                    : Pace.of(run, series, summary.count() / series.runs().size());
            intervals.add(Math.max(filling.shortest, pace.typical()));
            filling.add(run, pace);
        }
        Histogram all = filling.finish();
        Map<Statistic, Double> percentiles = new LinkedHashMap<>();
        options.percentiles()
                .forEach(percentile -> percentiles.put(
                        percentile, (double) all.getValueAtPercentile(percentile.millionths() / 1e4) / toNanos));
        return Optional.of(new Correction(Describe.median(intervals.build().toArray()) / toNanos, percentiles));
    }

    public String sentence(Unit unit) {
        return "Derived, as if each client had gone on sending every " + Quantities.of(interval, unit)
                + " during stalls: " + text(unit) + ".";
    }

    /** Such as {@code p50 1.00 ms, p99 98.0 s}. */
    public String text(Unit unit) {
        return percentiles.entrySet().stream()
                .map(entry -> entry.getKey().key() + " " + Quantities.of(entry.getValue(), unit))
                .collect(joining(", "));
    }

    private static final class Filling {
        /** HdrHistogram fills in from the top of a value's bucket, which for a long stall is several requests too many. */
        static final long EXACT_FROM_INTERVALS = 1000;

        final double shortest;
        final Histogram all = new Histogram(3);
        final Map<Long, Histogram> byInterval = new HashMap<>();

        Filling(double shortest) {
            this.shortest = shortest;
        }

        /** Where all clients keep one pace, the index is enough, and no raw sample is read. */
        void add(Run run, Pace pace) {
            double toNanos = run.unit().factorTo(Unit.NS);
            for (SampleStream stream : ((Evidence.Samples) run.evidence()).streams()) {
                if (pace.exceptions().isEmpty()) {
                    stream.forEachDigest(digest -> IntStream.range(
                                    0, digest.values().size())
                            .forEach(i -> add(
                                    digest.values().values()[i] * toNanos,
                                    digest.values().counts()[i],
                                    pace.of(0))));
                } else {
                    stream.forEachBatch(batch -> IntStream.range(0, batch.size())
                            .filter(i -> batch.get(Column.OUTCOME, i) == 0)
                            .forEach(i -> add(batch.values()[i] * toNanos, 1, pace.of(batch.get(Column.CLIENT, i)))));
                }
            }
        }

        Histogram finish() {
            byInterval.forEach(
                    (interval, measured) -> all.addWhileCorrectingForCoordinatedOmission(measured, interval));
            return all;
        }

        private void add(double nanos, long count, long pace) {
            long value = Math.max(0, Math.round(nanos));
            long interval = Math.max((long) shortest, pace);
            if (value / EXACT_FROM_INTERVALS < interval) {
                byInterval.computeIfAbsent(interval, _ -> new Histogram(3)).recordValueWithCount(value, count);
            } else {
                LongStream.range(0, count).forEach(_ -> all.recordValueWithExpectedInterval(value, interval));
            }
        }
    }
}
