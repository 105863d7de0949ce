package whisker.ingest;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import whisker.model.Diagnostic;
import whisker.model.NaturalOrder;
import whisker.model.ResultSink;
import whisker.model.Run;
import whisker.model.SampleSink;
import whisker.model.SampleStream;
import whisker.model.SampleWriter;
import whisker.model.SeriesSpec;
import whisker.model.Unit;

/** The sink of one build's import. Samples go straight to the store, and the rest waits for {@link SeriesAssembly}. */
final class RunCollector implements ResultSink {
    private final SampleSink samples;
    private final Queue<ReadRun> runs = new ConcurrentLinkedQueue<>();
    private final Queue<Diagnostic> diagnostics = new ConcurrentLinkedQueue<>();

    RunCollector(SampleSink samples) {
        this.samples = samples;
    }

    @Override
    public SampleStream newStream() {
        return samples.newStream();
    }

    @Override
    public SampleWriter newWriter(Unit unit) {
        return samples.newWriter(unit);
    }

    @Override
    public void run(SeriesSpec series, Map<String, String> settings, Run run) {
        Map<String, String> all = run.invocation().settings();
        if (!settings.isEmpty()) {
            all = new TreeMap<>(all);
            all.putAll(settings);
        }
        runs.add(new ReadRun(series, all, run));
    }

    @Override
    public void report(Diagnostic diagnostic) {
        diagnostics.add(diagnostic);
    }

    List<ReadRun> runs() {
        return List.copyOf(runs);
    }

    /** In an order that does not depend on which thread came first. */
    List<Diagnostic> diagnostics() {
        return diagnostics.stream()
                .distinct()
                .sorted(comparing(Diagnostic::severity)
                        .thenComparing(d -> requireNonNullElse(d.file(), ""), NaturalOrder.TEXT)
                        .thenComparing(Diagnostic::message))
                .toList();
    }
}
