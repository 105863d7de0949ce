package whisker.ingest;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import whisker.model.Diagnostic;
import whisker.model.FileReceipt;
import whisker.model.Progress;
import whisker.model.SampleSink;
import whisker.model.Series;
import whisker.store.BuildWriter;
import whisker.store.StoreWriter;

/** Reads one planned build into the store, unless the store has it already. */
public final class BuildImport {
    /** The stored build, and whether this import made it. */
    public record Outcome(long buildId, boolean isNew) {}

    /** All that a build's files give. */
    record Reading(List<Series> series, List<FileReceipt> receipts, List<Diagnostic> diagnostics) {}

    private final PlannedBuild plan;
    private final Progress progress;

    private BuildImport(PlannedBuild plan, Progress progress) {
        this.plan = plan;
        this.progress = progress;
    }

    public static Outcome run(PlannedBuild plan, StoreWriter store, Progress progress) {
        try {
            return new BuildImport(plan, progress).run(store);
        } finally {
            plan.files().forEach(file -> file.content().release());
        }
    }

    private Outcome run(StoreWriter store) {
        BuildFiles files = new BuildFiles(plan, progress);
        Fingerprints fingerprints = new Fingerprints(files.used(), plan.hints(), progress);
        long bytes =
                files.used().stream().mapToLong(file -> file.content().size()).sum();
        StoreWriter.Origin origin =
                new StoreWriter.Origin(plan.name(), plan.source().toString(), fingerprints.ofSizes());
        progress.begin("Checking " + plan.name(), bytes);
        OptionalLong stored = store.find(origin, fingerprints::ofContent);
        if (stored.isPresent()) {
            return new Outcome(stored.getAsLong(), false);
        }
        Map<String, String> copies = fingerprints.copies();
        progress.begin("Reading " + plan.name(), bytes);
        BuildWriter writer = store.add(origin);
        Reading read = read(files, copies, writer);
        if (read.series.isEmpty()) {
            throw ImportPlan.nothingReadable(plan.name(), reasons(read.diagnostics, read.receipts));
        }
        fingerprints.learn(read.receipts);
        writer.describe(files.descriptions().facts(), files.notes());
        writer.finish(read.series, read.receipts, read.diagnostics, fingerprints.ofContent());
        progress.advance(0);
        return new Outcome(writer.id(), true);
    }

    /** Takes, for each file that is a copy, its original's path. */
    static Reading read(BuildFiles files, Map<String, String> copies, SampleSink samples) {
        RunCollector sink = new RunCollector(samples);
        files.read(copies, sink);
        SameRuns sameRuns = new SameRuns(files.formats(), sink);
        List<ReadRun> runs = files.descriptions()
                .applyTo(
                        sameRuns.merge(sink.runs().stream()
                                .filter(run -> !files.hasFailed(run.source()))
                                .toList()),
                        sink::report);
        List<Series> series = SeriesAssembly.assemble(Generators.join(runs, sink::report), sink::report);
        sink.quietCopies(sameRuns.originals());
        List<FileReceipt> receipts = files.account(sameRuns.originals(), sink::report);
        return new Reading(series, receipts, sink.diagnostics());
    }

    private static List<String> reasons(List<Diagnostic> diagnostics, List<FileReceipt> receipts) {
        return Stream.concat(
                        diagnostics.stream()
                                .filter(d -> d.severity() != Diagnostic.Severity.INFO)
                                .map(d -> d.file() + (d.line() == null ? "" : ":" + d.line()) + ": " + d.message()),
                        receipts.stream()
                                .filter(file -> file.status() == FileReceipt.Status.NOT_A_RESULT)
                                .map(file -> file.path() + ": " + file.note() + "."))
                .toList();
    }
}
