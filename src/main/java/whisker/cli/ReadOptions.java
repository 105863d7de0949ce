package whisker.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import whisker.ingest.ImportPlan;
import whisker.model.Progress;

/** How paths become builds. */
@Command
final class ReadOptions {
    /** Each path is one build. */
    ImportPlan oneBuildEach(List<Path> paths, Progress progress) {
        return ImportPlan.oneBuildEach(paths, progress);
    }

    /** The builds that the paths seem to hold. */
    ImportPlan propose(List<Path> paths, Progress progress) {
        return ImportPlan.propose(paths, progress);
    }
}
