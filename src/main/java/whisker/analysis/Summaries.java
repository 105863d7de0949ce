package whisker.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import whisker.model.Build;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Measure;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.stats.Modes;

/** Summarises series. */
public final class Summaries {
    /** A summary with what a comparison needs beyond it. It holds no histograms. */
    record Observed(SeriesSummary summary, Map<Statistic, Observation> observations) {}

    private Summaries() {}

    public static BuildSummary of(Build stored, Options options, Progress progress) {
        Study study = Study.of(List.of(stored), options, progress);
        return new BuildSummary(study, ofSeries(study.baseline(), study.options(), progress));
    }

    /** Of a build that is part of a study already. */
    public static List<SeriesSummary> ofSeries(Build build, Options options, Progress progress) {
        progress.begin("Summarising " + build.name(), build.series().size());
        return Parallel.map(build.series(), series -> {
            progress.advance(1);
            return observe(series, series.spec().unit(), options).summary;
        });
    }

    static Observed observe(Series series, Unit unit, Options options) {
        SeriesData data = new SeriesData(series, unit, Wanted.of(options));
        SeriesSummary.Shape shape = shape(data);
        Totals totals = data.totals();
        Map<Statistic, Observation> observations = new LinkedHashMap<>();
        Map<Statistic, Estimate> estimates = new LinkedHashMap<>();
        for (Statistic statistic : options.statistics()) {
            Observation seen = data.observe(statistic);
            if (seen != null) {
                observations.put(statistic, seen);
                estimates.put(
                        statistic, Estimates.of(data, statistic, seen, shape == null ? 1 : shape.modes(), options));
            }
        }

        boolean canFail =
                series.spec().measure() == Measure.OPERATIONS || series.spec().measure() == Measure.OUTCOMES;

        double failed = sum(series, Figures.SUCCESSES) >= 0
                ? sum(series, Figures.FAILED)
                : canFail || totals.failed() > 0 ? totals.failed() : 0;
        return new Observed(
                new SeriesSummary(
                        series,
                        unit,
                        runs(data),
                        data.count(),
                        failed,
                        totals.skipped(),
                        estimates,
                        shape,
                        OwnFigure.of(data, options)),
                observations);
    }

    /** One reported figure may pool several. */
    static int runs(SeriesData data) {
        double pooled = data.series().evidence() == Evidence.Kind.REPORTED ? sum(data.series(), Figures.RUNS) : 0;
        return pooled > 0 ? (int) pooled : data.runs().size();
    }

    private static double sum(Series series, String figure) {
        return series.runs().stream()
                .mapToDouble(run -> run.reported().get(figure))
                .sum();
    }

    private static SeriesSummary.@Nullable Shape shape(SeriesData data) {
        ExactValues values = data.values();
        if (values == null || values.count() == 0 || data.spec().measure() == Measure.OUTCOMES) {
            return null;
        }
        double lower = data.value(SeriesData.LOWER_QUARTILE);
        double upper = data.value(SeriesData.UPPER_QUARTILE);
        long outliers = values.outside(lower - 1.5 * (upper - lower), upper + 1.5 * (upper - lower));
        long severe = values.outside(lower - 3 * (upper - lower), upper + 3 * (upper - lower));
        return new SeriesSummary.Shape(outliers - severe, severe, modes(data, values));
    }

    static int modes(SeriesData data, ExactValues exact) {
        DoubleStream.Builder values = DoubleStream.builder();
        LongStream.Builder counts = LongStream.builder();
        BiConsumer<double[], long[]> gather = (moreValues, moreCounts) -> {
            Arrays.stream(moreValues).forEach(values);
            Arrays.stream(moreCounts).forEach(counts);
        };
        if (data.hasDistribution()) {
            data.runs().stream()
                    .map(run -> requireNonNull(run.histograms()).whole())
                    .forEach(whole -> gather.accept(whole.values(), whole.counts()));
        } else {
            exact.forEachPage(gather);
        }
        return Modes.count(
                values.build().toArray(), counts.build().toArray(), data.spec().resolution());
    }
}
