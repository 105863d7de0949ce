package whisker.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import whisker.ingest.ImportPlan;
import whisker.model.Progress;
import whisker.model.ReadHints;

/** How paths become builds, and what their files cannot say themselves. */
@Command
final class ReadOptions {
    @Option(
            names = "--unit",
            paramLabel = "UNIT",
            order = 60,
            description = "The unit of files that name none, such as an .hlog: ns, us, ms, s or any other.")
    private String unit = "";

    @Option(
            names = "--value-column",
            paramLabel = "COLUMN",
            order = 61,
            description = "The column or key of a script's file that holds the latency, by name or by number.")
    private String valueColumn = "";

    @Option(
            names = "--name-column",
            paramLabel = "COLUMN",
            order = 62,
            description = "The one that names each row's series.")
    private String nameColumn = "";

    @Option(
            names = "--time-column",
            paramLabel = "COLUMN",
            order = 63,
            description = "The one that says when each operation started.")
    private String timeColumn = "";

    /** Each path is one build. */
    ImportPlan oneBuildEach(List<Path> paths, Progress progress) {
        return hinted(ImportPlan.oneBuildEach(paths, progress));
    }

    /** The builds that the paths seem to hold. */
    ImportPlan propose(List<Path> paths, Progress progress) {
        return hinted(ImportPlan.propose(paths, progress));
    }

    /** The builds that one of {@link ImportPlan#groupings()} makes of the paths. */
    ImportPlan groupedBy(String grouping, List<Path> paths, Progress progress) {
        return hinted(ImportPlan.propose(paths, progress).regrouped(grouping));
    }

    private ImportPlan hinted(ImportPlan plan) {
        ReadHints hints = new ReadHints(unit.strip(), valueColumn.strip(), nameColumn.strip(), timeColumn.strip());
        return plan.withEach(build -> build.with(hints));
    }
}
