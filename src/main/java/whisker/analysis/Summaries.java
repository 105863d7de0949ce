package whisker.analysis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
import whisker.stats.Describe;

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
        return observe(new SeriesData(series, unit, Wanted.of(options)), options, true);
    }

    /** Without what no row of a comparison shows: the shape, the tool's own figures, and statistics that are never tested. */
    static Observed observeForRows(Series series, Unit unit, Options options) {
        return observe(new SeriesData(series, unit, Wanted.of(options)), options, false);
    }

    private static Observed observe(SeriesData data, Options options, boolean whole) {
        Series series = data.series();
        Totals totals = data.totals();
        Map<Statistic, Observation> observations = new LinkedHashMap<>();
        Map<Statistic, Estimate> estimates = new LinkedHashMap<>();
        for (Statistic statistic : options.statistics()) {
            Observation seen = whole || Estimates.isTestable(series, statistic) ? data.observe(statistic) : null;
            if (seen != null) {
                observations.put(statistic, seen);
                estimates.put(statistic, Estimates.of(data, statistic, seen, options));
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
                        data.spec().unit(),
                        runs(data),
                        data.count(),
                        failed,
                        totals.skipped(),
                        estimates,
                        whole ? shape(data) : null,
                        whole ? OwnFigure.of(data, options) : List.of()),
                observations);
    }

    /** One reported figure may pool several. */
    static int runs(SeriesData data) {
        double pooled = data.series().evidence() == Evidence.Kind.REPORTED ? sum(data.series(), Figures.RUNS) : 0;
        return pooled > 0 ? (int) pooled : data.runs().size();
    }

    private static double sum(Series series, String figure) {
        return Describe.sum(Each.toDoubles(series.runs(), run -> run.reported().get(figure)));
    }

    private static SeriesSummary.@Nullable Shape shape(SeriesData data) {
        ExactValues values = data.values();
        if (values == null || values.count() == 0 || data.spec().measure() == Measure.OUTCOMES) {
            return null;
        }
        double lower = data.value(SeriesData.LOWER_QUARTILE);
        double upper = data.value(SeriesData.UPPER_QUARTILE);
        long[] outliers = values.outside(lower, upper, 1.5 * (upper - lower), 3 * (upper - lower));
        return new SeriesSummary.Shape(outliers[0] - outliers[1], outliers[1], data.modes());
    }
}
