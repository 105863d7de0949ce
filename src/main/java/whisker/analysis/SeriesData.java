package whisker.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Measure;
import whisker.model.Parallel;
import whisker.model.Series;
import whisker.model.SeriesSpec;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.ValueCounts;
import whisker.stats.Describe;
import whisker.stats.Modes;

/** All the runs of one series, loaded. It holds their histograms, so only a few exist at a time. */
final class SeriesData {
    static final Statistic LOWER_QUARTILE = Statistic.percentile(250_000);
    static final Statistic UPPER_QUARTILE = Statistic.percentile(750_000);

    /** Index entries that one series may keep in memory, at 16 bytes each. */
    private static final int CACHE_ENTRIES = (2 << 20) / Math.max(2, Parallel.THREADS);

    private final Series series;
    private final SeriesSpec spec;
    private final List<RunData> runs;
    private final @Nullable ExactValues values;
    private final Map<Statistic, Double> order;
    private final Percentiles percentiles;
    private final Totals totals;
    private int modes;

    SeriesData(Series series, Unit unit, Wanted wanted) {
        this(
                series,
                series.spec().in(unit),
                wanted.and(List.of(Statistic.P5, LOWER_QUARTILE, UPPER_QUARTILE, Statistic.P95)));
    }

    private SeriesData(Series series, SeriesSpec spec, Wanted all) {
        this.series = series;
        this.spec = spec;
        runs = series.runs().stream()
                .map(run -> RunData.of(
                        run, spec.unit(), all, CACHE_ENTRIES / series.runs().size()))
                .filter(run -> !run.isEmpty())
                .toList();
        List<ExactValues> raw =
                runs.stream().map(RunData::values).filter(Objects::nonNull).toList();
        values = raw.isEmpty() ? null : ExactValues.pooled(raw);
        order = runs.size() == 1 ? runs.getFirst().order() : values == null ? Map.of() : values.order(all);
        percentiles = new Percentiles(runs);
        totals = total(runs);
    }

    /** With only what its tested statistics need, which for iterations is no percentile. */
    static SeriesData lean(Series series, Unit unit, Options options) {
        return series.evidence() == Evidence.Kind.ITERATIONS
                ? new SeriesData(series, series.spec().in(unit), Wanted.NONE)
                : new SeriesData(series, unit, Wanted.of(options));
    }

    Series series() {
        return series;
    }

    SeriesSpec spec() {
        return spec;
    }

    List<RunData> runs() {
        return runs;
    }

    @Nullable
    ExactValues values() {
        return values;
    }

    Percentiles percentiles() {
        return percentiles;
    }

    Totals totals() {
        return totals;
    }

    /** The humps of its raw values, or 1 if it has none. */
    int modes() {
        if (modes == 0) {
            modes = values == null || values.count() == 0 || spec.measure() == Measure.OUTCOMES
                    ? 1
                    : countModes(values);
        }
        return modes;
    }

    /** Successes where they are known, and otherwise iterations. NaN where the files cannot say. */
    double count() {
        return series.evidence() == Evidence.Kind.REPORTED
                ? series.runs().stream()
                        .mapToDouble(run -> run.reported().get(Figures.COUNT))
                        .sum()
                : totals().count();
    }

    boolean hasDistribution() {
        return series.evidence().hasDistribution();
    }

    /** The pooled value, or NaN. Percentiles that a tool reported cannot be pooled, so the middle run's is given. */
    double value(Statistic statistic) {
        if (statistic.isAverage() || statistic.isShare()) {
            return total(having(statistic)).ratio(statistic);
        }
        if (values != null) {
            return order.getOrDefault(statistic, Double.NaN);
        }
        double[] own = having(statistic).stream()
                .mapToDouble(run -> run.value(statistic))
                .sorted()
                .toArray();
        if (own.length == 0) {
            return order.getOrDefault(statistic, Double.NaN);
        }
        return own[
                statistic.isPercentile() ? (own.length - 1) / 2 : statistic.equals(Statistic.MIN) ? 0 : own.length - 1];
    }

    /** Null if the series has no such statistic. */
    @Nullable
    Observation observe(Statistic statistic) {
        double value = applies(statistic) ? value(statistic) : Double.NaN;
        if (!Double.isFinite(value)) {
            return null;
        }
        List<RunData> having = having(statistic);
        boolean bootstrapped = statistic.isPercentile() && hasDistribution();
        double floor = floor(statistic);
        List<RunValue> runValues =
                Each.map(having, run -> new RunValue(run.run(), run.value(statistic), parts(run, statistic)));
        double[] own = Each.toDoubles(runValues, RunValue::value);
        double within = Describe.meanOfFinite(Each.toDoubles(
                having,
                run -> bootstrapped ? percentiles.within(run, statistic, floor) : within(run, statistic, floor)));
        return new Observation(
                value,
                runValues,
                bootstrapped ? percentiles.between(statistic, floor) : squares(own, statistic, floor),
                within,
                having.isEmpty() ? 1 : Describe.mean(Each.toDoubles(having, SeriesData::slices)),
                floor,
                statistic.isPercentile() ? spec.resolution() : 0,
                Describe.sum(Each.toDoubles(having, run -> run.totals().denominator(statistic))));
    }

    List<RunData> having(Statistic statistic) {
        return Each.filter(runs, run -> Double.isFinite(run.value(statistic)));
    }

    private static Totals total(List<RunData> some) {
        return Totals.of(Each.map(some, RunData::totals));
    }

    private int countModes(ExactValues exact) {
        List<ValueCounts> pages = new ArrayList<>();
        if (hasDistribution()) {
            runs.forEach(run -> pages.add(requireNonNull(run.histograms()).whole()));
        } else {
            exact.forEachPage((some, counts) -> pages.add(new ValueCounts(some, counts)));
        }
        return Modes.count(
                pages.stream()
                        .flatMapToDouble(page -> Arrays.stream(page.values()))
                        .toArray(),
                pages.stream()
                        .flatMapToLong(page -> Arrays.stream(page.counts()))
                        .toArray(),
                spec.resolution());
    }

    private boolean applies(Statistic statistic) {
        return switch (spec.measure()) {
            case OUTCOMES -> statistic.equals(Statistic.ERRORS);
            case OPERATIONS -> !statistic.equals(Statistic.DROPS) || Loads.countsDrops(series);
            case VALUES, DETERMINISTIC, RESTATED -> !statistic.isShare() && !statistic.equals(Statistic.THROUGHPUT);
        };
    }

    private double floor(Statistic statistic) {
        if (statistic.equals(Statistic.THROUGHPUT)) {
            return 0;
        }
        boolean finerThanTicks = statistic.equals(Statistic.MEAN) && hasDistribution();
        return spec.resolution() / 2 / (finerThanTicks ? Math.max(1, totals().count()) : 1);
    }

    private double[] parts(RunData run, Statistic statistic) {
        if (statistic.isPercentile()) {
            return percentiles.ofSlices(run, statistic);
        }
        if (statistic.equals(Statistic.MEAN) && run.run().evidence() instanceof Evidence.Iterations(double[] each)) {
            return ValueCounts.once(each)
                    .times(run.run().unit().factorTo(spec.unit()))
                    .values();
        }
        boolean ratio = statistic.isAverage() || statistic.isShare();
        return ratio ? Each.toDoubles(run.slices(), slice -> slice.ratio(statistic)) : new double[0];
    }

    private static double slices(RunData run) {
        double iterations = run.run().reported().get(Figures.ITERATIONS);
        return run.slices().isEmpty() && iterations > 0
                ? Math.min(RunData.SLICES, iterations)
                : run.slices().size();
    }

    private double within(RunData run, Statistic statistic, double floor) {
        double level = statistic.isShare() ? 1 : Math.max(floor, run.value(statistic));
        if (run.slices().isEmpty()) {
            Figures figures = run.run().reported();
            double deviation =
                    figures.get(Figures.ITERATION_DEVIATION) * run.run().unit().factorTo(spec.unit()) / level;
            // Slices of several iterations each would have varied that much less.
            return statistic.equals(Statistic.MEAN)
                    ? deviation * deviation * slices(run) / figures.get(Figures.ITERATIONS)
                    : Double.NaN;
        }
        List<Totals> slices = Each.filter(run.slices(), slice -> slice.denominator(statistic) > 0);
        if (slices.size() < 2 || !(statistic.isAverage() || statistic.isShare())) {
            return Double.NaN;
        }
        double[] numerators = Each.toDoubles(slices, slice -> slice.numerator(statistic));
        double[] denominators = Each.toDoubles(slices, slice -> slice.denominator(statistic));
        return Describe.ratioVariance(numerators, denominators) / (level * level);
    }

    /** A run at zero has no logarithm, so then its distance is taken as a share of the mean. */
    private static double squares(double[] runValues, Statistic statistic, double floor) {
        if (statistic.isShare()) {
            return Describe.sumOfSquares(runValues);
        }
        double[] logs = new double[runValues.length];
        Arrays.setAll(logs, i -> Observation.logarithm(runValues[i], floor));
        double mean = Describe.mean(runValues);
        double squares = Describe.sumOfSquares(logs);
        return !Double.isNaN(squares) ? squares : mean == 0 ? 0 : Describe.sumOfSquares(runValues) / (mean * mean);
    }
}
