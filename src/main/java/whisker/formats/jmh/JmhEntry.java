package whisker.formats.jmh;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import tools.jackson.core.JsonParser;
import whisker.formats.BadRecord;
import whisker.formats.Json;
import whisker.formats.Numbers;
import whisker.model.Activity;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Invocation;
import whisker.model.ResultSink;
import whisker.model.Run;
import whisker.model.SeriesSpec;

/** One benchmark in JMH's JSON. */
final class JmhEntry {
    private static final Map<String, String> SETTINGS =
            Map.of("threads", "threads", "measurementBatchSize", "batch size", "jdkVersion", "JDK");
    private static final Map<String, String> DETAILS = Map.of(
            "jmhVersion",
            "tool version",
            "vmName",
            "VM",
            "vmVersion",
            "VM version",
            "jvmArgs",
            "JVM flags",
            "warmupIterations",
            "warm-up iterations",
            "warmupTime",
            "warm-up time",
            "measurementTime",
            "iteration time");

    private final Map<String, String> fields = new HashMap<>();
    private final Map<String, String> parameters = new HashMap<>();
    private final Map<String, JmhMetric> secondaries = new HashMap<>();
    private final AtomicLong held;
    private JmhMetric primary;

    private JmhEntry(AtomicLong held) {
        this.held = held;
        primary = new JmhMetric(held);
    }

    /** {@code held} counts the raw values of the whole file. */
    static JmhEntry read(JsonParser in, AtomicLong held) {
        JmhEntry entry = new JmhEntry(held);
        Json.forEachField(in, key -> entry.field(key, in));
        return entry;
    }

    private void field(String key, JsonParser in) {
        switch (key) {
            case "params" -> Json.forEachField(in, name -> parameters.put(name, Json.text(in)));
            case "primaryMetric" -> primary = JmhMetric.read(in, held);
            case "secondaryMetrics" ->
                Json.forEachField(
                        in, label -> secondaries.put(JmhSeries.secondaryLabel(label), JmhMetric.read(in, held)));
            case "jvmArgs" -> fields.put(key, String.join(" ", Json.list(in, () -> Json.text(in))));
            default -> fields.put(key, Json.text(in));
        }
    }

    int series() {
        return 1
                + (int) secondaries.keySet().stream()
                        .filter(label -> !JmhSeries.isPercentile(label))
                        .count();
    }

    Invocation invocation(String source) {
        Map<String, String> details = renamed(DETAILS);
        details.put(Invocation.OWN_FIGURES, JmhSeries.OWN_FIGURES);
        return new Invocation(source, null, renamed(SETTINGS), details, Activity.NONE);
    }

    void emit(Invocation invocation, ResultSink sink) {
        String benchmark = fields.getOrDefault("benchmark", "");
        if (benchmark.isEmpty() || (primary.forks().isEmpty() && !primary.hasScore())) {
            throw new BadRecord("the entry has no benchmark name, or no score");
        }
        JmhSeries series = new JmhSeries(
                benchmark, fields.getOrDefault("mode", "unknown mode").strip().toLowerCase(Locale.ROOT), parameters);
        emit(series.primary(primary.unit()), primary, invocation, sink);
        secondaries.forEach((label, metric) -> {
            if (!JmhSeries.isPercentile(label)
                    && (metric.hasScore() || !metric.forks().isEmpty())) {
                emit(series.secondary(label, metric.unit()), metric, invocation, sink);
            }
        });
        reportLosses(series, invocation, sink);
    }

    private void emit(SeriesSpec spec, JmhMetric metric, Invocation invocation, ResultSink sink) {
        List<Evidence> forks = metric.forks();
        if (forks.isEmpty()) {
            // In sample mode the error is that of an unknown number of samples.
            double iterations =
                    JmhSeries.SAMPLE.equals(fields.get("mode")) ? 0 : (double) plannedForks() * plannedIterations();
            Figures figures = metric.figures(iterations).with(Figures.RUNS, plannedForks());
            sink.run(spec, new Run(invocation, 0, true, metric.unit(), new Evidence.Reported(), figures));
        }
        // JMH pools its figures over forks, so they are a run's own only where there is one.
        Figures own = forks.size() == 1 && forks.getFirst() instanceof Evidence.Histogram
                ? metric.figures(Double.NaN)
                : Figures.NONE;
        List<Evidence> primaries = primary.forks();
        for (int i = 0; i < forks.size(); i++) {
            boolean finished = i >= primaries.size() || isWhole(primaries.get(i));
            sink.run(spec, new Run(invocation, i + 1, finished, metric.unit(), forks.get(i), own));
        }
    }

    /** JMH leaves no mark of a failure: a fork is just missing or short. */
    private void reportLosses(JmhSeries series, Invocation invocation, ResultSink sink) {
        List<Evidence> forks = primary.forks();
        long whole = forks.stream().filter(this::isWhole).count();
        if (forks.isEmpty() || whole >= plannedForks()) {
            return;
        }
        if (forks.size() < plannedForks()) {
            Evidence nothing = forks.getFirst() instanceof Evidence.Histogram
                    ? new Evidence.Histogram(List.of())
                    : new Evidence.Iterations(new double[0]);
            sink.run(
                    series.primary(primary.unit()),
                    new Run(invocation, forks.size() + 1, false, primary.unit(), nothing, Figures.NONE));
        }
        sink.report(Diagnostic.warning(
                        Diagnostic.DID_NOT_FINISH,
                        series.label() + " finished " + whole + " of " + plannedForks()
                                + " forks. JMH's console output shows why.")
                .in(invocation.source()));
    }

    private boolean isWhole(Evidence fork) {
        return JmhMetric.iterations(fork) >= plannedIterations();
    }

    private int plannedForks() {
        return Math.max(1, (int) Numbers.orNaN(fields.getOrDefault("forks", "")));
    }

    private int plannedIterations() {
        return (int) Numbers.orNaN(fields.getOrDefault("measurementIterations", ""));
    }

    private Map<String, String> renamed(Map<String, String> names) {
        Map<String, String> values = new HashMap<>();
        names.forEach((key, name) -> values.put(name, fields.getOrDefault(key, "")));
        values.values().removeIf(String::isEmpty);
        return values;
    }
}
