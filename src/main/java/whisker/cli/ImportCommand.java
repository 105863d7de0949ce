package whisker.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whisker.ingest.FoundFile;
import whisker.ingest.ImportPlan;
import whisker.model.Diagnostic;
import whisker.model.Progress;
import whisker.model.Reruns;
import whisker.model.WhiskerException;
import whisker.report.ImportReport;
import whisker.report.PlanReport;
import whisker.workspace.Bundles;
import whisker.workspace.Workspace;

/** {@code whisker import}. */
@Command(
        description = "Keep builds in the store. A folder is split into the builds it holds.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class ImportCommand implements Runnable {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Result files, folders or archives, or one bundle.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--dry-run", order = 2, description = "Print the builds that would be made, and store nothing.")
    private boolean dryRun;

    @Option(names = "--name", paramLabel = "NAME", order = 3, description = "Store the path as one build of this name.")
    private @Nullable String name;

    @Option(
            names = "--build-by",
            paramLabel = "PART",
            order = 4,
            description =
                    "The part of the paths that names each build: 'folder 2', 'word 1', 'file name', 'date', 'one build', or one build's name. --dry-run lists those that fit.")
    private @Nullable String buildBy;

    @Mixin
    private FormatOption output = new FormatOption();

    @Mixin
    private ReadOptions reading = new ReadOptions();

    @Mixin
    private StoreOption store = new StoreOption();

    private final Terminal terminal;

    ImportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (Bundles.isOne(paths)) {
            if (dryRun || name != null || buildBy != null) {
                throw new WhiskerException(
                        "A bundle names its own builds, so it takes no --dry-run, --name or --build-by.");
            }
            keep(
                    (workspace, progress) ->
                            Bundles.open(paths.getFirst(), workspace, progress).builds(),
                    List.of());
            terminal.print(
                    List.of(
                            Diagnostic.info(
                                    "bundle",
                                    "Its builds are stored without its settings and remembered noise. Give the bundle itself to a command to get its comparison.")));
            return;
        }
        ImportPlan plan = terminal.working(this::plan);
        if (dryRun) {
            terminal.print(new PlanReport(plan), output.format);
            return;
        }
        keep((workspace, progress) -> workspace.importAll(plan.builds(), progress), plan.outside());
    }

    private void keep(BiFunction<Workspace, Progress, List<Workspace.Imported>> work, List<FoundFile> outside) {
        try (Workspace workspace = store.open()) {
            List<ImportReport.Entry> entries = terminal.working(progress -> work.apply(workspace, progress)).stream()
                    .map(imported -> new ImportReport.Entry(workspace.load(imported.build()), imported.isNew()))
                    .toList();
            terminal.print(new ImportReport(entries, outside, new Reruns(workspace.builds())), output.format);
        }
    }

    private ImportPlan plan(Progress progress) {
        if (name == null) {
            return buildBy == null ? reading.propose(paths, progress) : reading.groupedBy(buildBy, paths, progress);
        }
        if (paths.size() > 1 || name.isBlank() || buildBy != null) {
            throw new WhiskerException("--name takes one path, a name that is not blank, and no --build-by.");
        }
        return reading.oneBuildEach(paths, progress)
                .withEach(build -> build.named(requireNonNull(name).strip()));
    }
}
