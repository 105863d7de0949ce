package whisker.ingest;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import whisker.formats.ToolRun;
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
    private static final Set<String> ABOUT_THE_RUN =
            Set.of(Diagnostic.DID_NOT_FINISH, ToolRun.THRESHOLD_FAILED, ToolRun.UNMARKED_FAILURES);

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
        runs.add(new ReadRun(series, settings, run));
    }

    @Override
    public void report(Diagnostic diagnostic) {
        diagnostics.add(diagnostic);
    }

    /** Of what was said about files that only repeat others, keeps the warnings that no other form of the run gave. */
    void quietCopies(Map<String, String> originals) {
        Set<List<String>> said = new HashSet<>();
        List<Diagnostic> all = diagnostics();
        diagnostics.clear();
        for (Diagnostic one : all.stream()
                .sorted(comparing(d -> originals.containsKey(d.file())))
                .toList()) {
            String file = requireNonNullElse(one.file(), "");
            boolean isNew = said.add(
                    List.of(originals.getOrDefault(file, file), one.message().split("\\. ", 2)[0]));
            if (!originals.containsKey(file) || (isNew && ABOUT_THE_RUN.contains(one.code()))) {
                diagnostics.add(one);
            }
        }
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
