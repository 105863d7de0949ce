package whisker.formats.jmh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import tools.jackson.core.JsonParser;
import whisker.formats.Json;
import whisker.formats.Limits;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.ValueCounts;

/** A primary or secondary metric in JMH's JSON. */
final class JmhMetric {
    /** What a list of values costs beyond them, in values. */
    private static final int OVERHEAD = 10;

    private static final Map<String, Statistic> PERCENTILES = Map.of(
            "0.0",
            Statistic.MIN,
            "50.0",
            Statistic.P50,
            "95.0",
            Statistic.P95,
            "99.0",
            Statistic.P99,
            "100.0",
            Statistic.MAX);

    /** Counts the raw values of a whole file. */
    private final AtomicLong held;

    private Unit unit = Unit.UNKNOWN;
    private Figures figures = Figures.NONE;
    private double error = Double.NaN;
    private final List<Evidence> forks = new ArrayList<>();

    JmhMetric(AtomicLong held) {
        this.held = held;
    }

    static JmhMetric read(JsonParser in, AtomicLong held) {
        JmhMetric metric = new JmhMetric(held);
        Json.forEachField(in, key -> metric.field(key, in));
        return metric;
    }

    static int iterations(Evidence fork) {
        return switch (fork) {
            case Evidence.Histogram(List<ValueCounts> periods) -> periods.size();
            case Evidence.Iterations(double[] values) -> values.length;
            default -> 0;
        };
    }

    Unit unit() {
        return unit;
    }

    /** The raw data of each fork that has any. */
    List<Evidence> forks() {
        return forks.stream().filter(fork -> iterations(fork) > 0).toList();
    }

    boolean hasScore() {
        return !Double.isNaN(figures.get(Statistic.MEAN));
    }

    /** JMH's own figures, where its error is that of so many iterations. */
    Figures figures(double iterations) {
        return figures.with(Figures.ITERATIONS, iterations)
                .with(Figures.ITERATION_DEVIATION, JmhSeries.deviation(error, iterations));
    }

    private void field(String key, JsonParser in) {
        switch (key) {
            case "score" -> figures = figures.with(Statistic.MEAN, Json.number(in));
            case "scoreError" -> error = Json.number(in);
            case "scoreUnit" -> unit = Unit.of(Json.text(in));
            case "scorePercentiles" ->
                Json.forEachField(in, percent -> {
                    Statistic statistic = PERCENTILES.get(percent);
                    figures = statistic == null ? figures : figures.with(statistic, Json.number(in));
                });
            case "rawData" -> Json.forEachItem(in, () -> forks.add(iterations(in)));
            case "rawDataHistogram" ->
                Json.forEachItem(in, () -> forks.add(new Evidence.Histogram(Json.list(in, () -> histogram(in)))));
            default -> {}
        }
    }

    private Evidence iterations(JsonParser in) {
        double[] values =
                Arrays.stream(Json.numbers(in)).filter(Double::isFinite).toArray();
        Limits.checkRawValues(held.addAndGet(values.length + OVERHEAD));
        return new Evidence.Iterations(values);
    }

    private ValueCounts histogram(JsonParser in) {
        List<double[]> pairs = Json.list(in, () -> Json.numbers(in));
        pairs.removeIf(pair -> pair.length != 2 || !Double.isFinite(pair[0]) || !(pair[1] >= 1 && pair[1] < 1e15));
        Limits.checkRawValues(held.addAndGet(pairs.size() + OVERHEAD));
        return new ValueCounts(
                pairs.stream().mapToDouble(pair -> pair[0]).toArray(),
                pairs.stream().mapToLong(pair -> (long) pair[1]).toArray());
    }
}
