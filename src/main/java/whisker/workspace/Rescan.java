package whisker.workspace;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import whisker.ingest.FoundFile;
import whisker.ingest.ImportPlan;
import whisker.ingest.PlannedBuild;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.FileReceipt;
import whisker.model.Progress;
import whisker.text.Quantities;

/** Reads a stored build's source again, for runs that were added since. */
public final class Rescan {
    /** The build that now stands for the source, and what happened, in a sentence. */
    public record Result(BuildInfo build, String message) {}

    private Rescan() {}

    /** The new reading replaces the old only if it has every file of the old one unchanged, so nothing is ever lost. */
    public static Result of(Workspace workspace, BuildInfo info, Progress progress) {
        if (Bundles.isOne(List.of(Path.of(info.source())))) {
            return new Result(info, info.name() + " came from a bundle, which gets no new runs.");
        }
        Build old = workspace.load(info);
        Workspace.Imported imported = workspace
                .importAll(List.of(plan(old, progress).named(info.name())), progress)
                .getFirst();
        if (!imported.isNew()) {
            return new Result(imported.build(), "There is nothing new in " + info.source() + ".");
        }
        Set<String> before = hashes(old);
        Set<String> now = hashes(workspace.load(imported.build()));
        if (!now.containsAll(before)) {
            return new Result(
                    imported.build(),
                    "Some files of " + info.name()
                            + " have changed or gone, so it was kept, and the folder was stored as "
                            + imported.build().name() + ".");
        }
        workspace.replace(old, imported.build());
        return new Result(
                workspace.named(info.name()),
                info.name() + " has " + Quantities.count(now.size() - before.size(), "new file") + ".");
    }

    /** A source may hold other builds too, so the smallest build in it that has all the old files is the one. */
    private static PlannedBuild plan(Build old, Progress progress) {
        List<Path> source = List.of(Path.of(old.info().source()));
        List<String> paths = old.files().stream()
                .filter(file -> file.hash() != null)
                .map(FileReceipt::path)
                .toList();
        return ImportPlan.propose(source, progress).builds().stream()
                .filter(build -> build.source().equals(source.getFirst()))
                .filter(build -> build.files().stream()
                        .map(FoundFile::path)
                        .collect(toSet())
                        .containsAll(paths))
                .findFirst()
                .orElseGet(
                        () -> ImportPlan.oneBuildEach(source, progress).builds().getFirst());
    }

    private static Set<String> hashes(Build build) {
        return build.files().stream()
                .map(FileReceipt::hash)
                .filter(Objects::nonNull)
                .collect(toSet());
    }
}
