package whisker.ingest;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import whisker.model.Diagnostic;
import whisker.model.FileReceipt;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.SampleSink;
import whisker.model.Series;
import whisker.store.BuildWriter;
import whisker.store.StoreWriter;

/** Reads planned builds into the store, apart from those that it has already. */
public final class BuildImport {
    /** The stored build, and whether this import made it. */
    public record Outcome(long buildId, boolean isNew) {}

    /** All that a build's files give. */
    record Reading(List<Series> series, List<FileReceipt> receipts, List<Diagnostic> diagnostics) {}

    /** Much of a small build's import is work for one core, so builds are read side by side up to this size in all. */
    private static final long MOST_BYTES_TOGETHER = 100L << 20;

    private static final int MOST_TOGETHER = 32;

    private final PlannedBuild plan;
    private final Progress progress;
    private final BuildFiles files;
    private final Fingerprints fingerprints;
    private final StoreWriter.Origin origin;
    private final long bytes;

    private BuildImport(PlannedBuild plan, Progress progress) {
        this.plan = plan;
        this.progress = progress;
        files = new BuildFiles(plan, progress);
        fingerprints = new Fingerprints(files.used(), plan.hints(), progress);
        bytes = files.used().stream().mapToLong(file -> file.content().size()).sum();
        origin = new StoreWriter.Origin(plan.name(), plan.source().toString(), fingerprints.ofSizes());
    }
    /** Builds get their names and ids in the order given. */
    public static List<Outcome> run(List<PlannedBuild> plans, StoreWriter store, Progress progress) {
        try {
            List<Outcome> outcomes = new ArrayList<>();
            List<BuildImport> batch = new ArrayList<>();
            for (PlannedBuild plan : plans) {
                BuildImport next = new BuildImport(plan, progress);
                if (!next.canJoin(batch)) {
                    outcomes.addAll(runTogether(batch, store, progress));
                    batch.clear();
                }
                batch.add(next);
            }
            outcomes.addAll(runTogether(batch, store, progress));
            return outcomes;
        } finally {
            plans.forEach(BuildImport::release);
        }
    }

    /** An archive is read in order, and a build that may turn out to be an earlier one waits for that. */
    private boolean canJoin(List<BuildImport> batch) {
        return batch.size() < MOST_TOGETHER
                && bytes + bytesOf(batch) <= MOST_BYTES_TOGETHER
                && plan.files().stream().allMatch(file -> file.content().position() == 0)
                && batch.stream().noneMatch(other -> other.origin.mayRepeat(origin));
    }

    private static List<Outcome> runTogether(List<BuildImport> batch, StoreWriter store, Progress progress) {
        List<Outcome> outcomes = new ArrayList<>();
        List<BuildImport> fresh = new ArrayList<>();
        List<Runnable> readings = new ArrayList<>();
        for (BuildImport build : batch) {
            progress.begin("Checking " + build.plan.name(), build.bytes);
            OptionalLong stored = store.find(build.origin, build.fingerprints::ofContent);
            if (stored.isPresent()) {
                outcomes.add(new Outcome(stored.getAsLong(), false));
                continue;
            }
            Map<String, String> copies = build.fingerprints.copies();
            BuildWriter writer = store.add(build.origin);
            outcomes.add(new Outcome(writer.id(), true));
            fresh.add(build);
            readings.add(() -> build.readInto(writer, copies));
        }
        if (!fresh.isEmpty()) {
            progress.begin(
                    "Reading " + fresh.getFirst().plan.name()
                            + (fresh.size() == 1
                                    ? ""
                                    : fresh.size() == 2
                                            ? " and " + fresh.getLast().plan.name()
                                            : " and " + (fresh.size() - 1) + " more"),
                    bytesOf(fresh));
        }
        Parallel.forEach(readings, Runnable::run);
        batch.forEach(build -> release(build.plan));
        return outcomes;
    }

    private static long bytesOf(List<BuildImport> builds) {
        return builds.stream().mapToLong(build -> build.bytes).sum();
    }

    private static void release(PlannedBuild plan) {
        plan.files().forEach(file -> file.content().release());
    }

    private void readInto(BuildWriter writer, Map<String, String> copies) {
        Reading read = read(files, copies, writer);
        if (read.series.isEmpty()) {
            throw ImportPlan.nothingReadable(plan.name(), reasons(read.diagnostics, read.receipts));
        }
        fingerprints.learn(read.receipts);
        writer.describe(files.descriptions().facts(), files.notes());
        writer.finish(read.series, read.receipts, read.diagnostics, fingerprints.ofContent());
        progress.advance(0);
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
