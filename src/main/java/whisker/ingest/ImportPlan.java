package whisker.ingest;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import whisker.model.Progress;
import whisker.model.WhiskerException;

/**
 * The builds that an import would make.
 *
 * @param outside files that are no results and belong to no build
 */
public record ImportPlan(List<PlannedBuild> builds, List<FoundFile> outside) {
    /** Each path is one build, whatever is in it. */
    public static ImportPlan oneBuildEach(List<Path> paths, Progress progress) {
        List<String> names = BuildNames.distinct(paths);
        List<PlannedBuild> builds = new ArrayList<>();
        for (int i = 0; i < paths.size(); i++) {
            Path source = paths.get(i).toAbsolutePath().normalize();
            builds.add(new PlannedBuild(names.get(i), source, results(paths.get(i), progress)));
        }
        return new ImportPlan(builds, List.of());
    }

    /** One folder is split into the builds that it seems to hold. So are loose files and repeats from one folder. */
    public static ImportPlan propose(List<Path> paths, Progress progress) {
        List<Path> absolute = paths.stream()
                .map(p -> p.toAbsolutePath().normalize())
                .distinct()
                .toList();
        if (absolute.size() == 1) {
            return BuildSplit.propose(absolute.getFirst(), results(paths.getFirst(), progress));
        }
        Path parent = absolute.getFirst().getParent();
        List<String> names = absolute.stream().map(p -> p.getFileName() + "/").toList();
        boolean together = absolute.stream().allMatch(Files::isRegularFile)
                || Set.copyOf(RepeatMarks.of(names).withoutRepeats().values()).size() == 1;
        if (parent == null || !together || !absolute.stream().allMatch(p -> parent.equals(p.getParent()))) {
            return oneBuildEach(paths, progress);
        }
        List<FoundFile> files = new ArrayList<>();
        for (Path path : absolute) {
            String prefix = Files.isDirectory(path) ? path.getFileName() + "/" : "";
            FolderWalk.scan(path, progress).forEach(file -> files.add(file.at(prefix + file.path())));
        }
        return BuildSplit.propose(parent, requireResults(parent, files));
    }

    private static List<FoundFile> results(Path path, Progress progress) {
        return requireResults(path, FolderWalk.scan(path, progress));
    }

    private static List<FoundFile> requireResults(Path path, List<FoundFile> files) {
        if (files.stream().noneMatch(FoundFile::isResult)) {
            throw nothingReadable(
                    path.toString(),
                    files.stream().map(f -> f.path() + ": " + f.note() + ".").toList());
        }
        return files;
    }

    static WhiskerException nothingReadable(String where, List<String> reasons) {
        int shown = 4;
        String list =
                reasons.stream().limit(shown).map(reason -> "\n  " + reason).collect(joining());
        String more = reasons.size() > shown ? "\n  and " + (reasons.size() - shown) + " more." : "";
        String why = reasons.isEmpty() ? " It holds no files." : list + more;
        return new WhiskerException("No results in " + where + "." + why + "\n" + Formats.EXPECTED);
    }
}
