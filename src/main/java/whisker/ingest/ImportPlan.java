package whisker.ingest;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whisker.formats.PathText;
import whisker.formats.Table;
import whisker.model.Progress;
import whisker.model.WhiskerException;

/** The builds that an import would make. */
public final class ImportPlan {
    private static final String EACH_PATH = "each path";

    private final List<PlannedBuild> builds;
    private final List<FoundFile> outside;
    private final BuildSplit split;
    private final List<PlannedBuild> eachPath;

    ImportPlan(List<PlannedBuild> builds, List<FoundFile> outside, BuildSplit split) {
        this(builds, outside, split, List.of());
    }

    private ImportPlan(
            List<PlannedBuild> builds, List<FoundFile> outside, BuildSplit split, List<PlannedBuild> eachPath) {
        this.builds = List.copyOf(builds);
        this.outside = List.copyOf(outside);
        this.split = split;
        this.eachPath = eachPath;
    }

    /** Each path is one build, whatever is in it. */
    public static ImportPlan oneBuildEach(List<Path> paths, Progress progress) {
        List<List<FoundFile>> found = paths.stream()
                .map(path -> requireResults(path, FolderWalk.scan(path, progress)))
                .toList();
        List<PlannedBuild> builds = eachOf(paths, found);
        return new ImportPlan(builds, List.of(), together(paths, found), paths.size() > 1 ? builds : List.of());
    }

    /** One folder is split into the builds that it seems to hold. So are loose files and repeats from one folder. */
    public static ImportPlan propose(List<Path> given, Progress progress) {
        List<Path> paths = given.stream().map(ImportPlan::absolute).distinct().toList();
        if (paths.size() == 1) {
            return new BuildSplit(
                            paths.getFirst(),
                            requireResults(given.getFirst(), FolderWalk.scan(given.getFirst(), progress)))
                    .proposal();
        }
        Path parent = paths.getFirst().getParent();
        List<String> names = paths.stream().map(p -> p.getFileName() + "/").toList();
        boolean alike = paths.stream().allMatch(Files::isRegularFile)
                || Set.copyOf(RepeatMarks.of(names).withoutRepeats().values()).size() == 1;
        if (parent == null || !alike || !paths.stream().allMatch(p -> parent.equals(p.getParent()))) {
            return oneBuildEach(given, progress);
        }
        List<List<FoundFile>> found =
                paths.stream().map(path -> FolderWalk.scan(path, progress)).toList();
        requireResults(parent, found.stream().flatMap(List::stream).toList());
        ImportPlan plan = together(paths, found).proposal();
        return new ImportPlan(plan.builds, plan.outside, plan.split, eachOf(paths, found));
    }

    public List<PlannedBuild> builds() {
        return builds;
    }

    /** Files that are no results and belong to no build. */
    public List<FoundFile> outside() {
        return outside;
    }

    /** The same plan with each build changed, as by {@link PlannedBuild#with}. */
    public ImportPlan withEach(UnaryOperator<PlannedBuild> change) {
        return new ImportPlan(builds.stream().map(change).toList(), outside, split, eachPath);
    }

    /** The values for {@link #regrouped} that make sense here, such as {@code folder 2 (arm64, x86)} and {@code one build}. */
    public List<String> groupings() {
        return Stream.concat(eachPath.isEmpty() ? Stream.empty() : Stream.of(EACH_PATH), split.groupings().stream())
                .toList();
    }

    /** The same files in other builds. Names and hints that were given to the present builds are not carried over. */
    public ImportPlan regrouped(String buildBy) {
        if (!eachPath.isEmpty() && Table.key(buildBy).equals(Table.key(EACH_PATH))) {
            return new ImportPlan(eachPath, List.of(), split, eachPath);
        }
        ImportPlan plan = split.by(buildBy)
                .orElseThrow(() -> new WhiskerException("These paths cannot be split by '" + buildBy
                        + "'. --build-by takes:\n  " + String.join("\n  ", groupings())));
        return new ImportPlan(plan.builds, plan.outside, split, eachPath);
    }

    private static List<PlannedBuild> eachOf(List<Path> paths, List<List<FoundFile>> found) {
        List<String> names = BuildNames.distinct(paths);
        return IntStream.range(0, paths.size())
                .filter(i -> !FoundFile.likelyResults(found.get(i)).isEmpty())
                .mapToObj(i -> PlannedBuild.described(names.get(i), absolute(paths.get(i)), found.get(i)))
                .toList();
    }

    /** Puts the files of several paths under the nearest folder that holds them all. */
    private static BuildSplit together(List<Path> given, List<List<FoundFile>> found) {
        List<Path> paths = given.stream().map(ImportPlan::absolute).toList();
        if (paths.size() <= 1) {
            return new BuildSplit(
                    paths.isEmpty() ? Path.of("") : paths.getFirst(), found.isEmpty() ? List.of() : found.getFirst());
        }
        Path root = paths.getFirst();
        while (root.getParent() != null && !holdsAll(root, paths)) {
            root = requireNonNull(root.getParent());
        }
        Map<String, FoundFile> files = new LinkedHashMap<>();
        for (int i = 0; i < paths.size(); i++) {
            Path path = paths.get(i);
            String own = path.startsWith(root) ? FolderWalk.text(root.relativize(path)) : FolderWalk.text(path);
            boolean isOneFile = Files.isRegularFile(path)
                    && found.get(i).stream().anyMatch(file -> file.path().equals(PathText.fileName(own)));
            String folder = isOneFile ? PathText.folder(own) : own;
            found.get(i).stream()
                    .map(file -> file.at(
                            (folder.isEmpty() ? "" : folder + "/") + file.path().replace("../", "")))
                    .forEach(file -> files.putIfAbsent(file.path(), file));
        }
        return new BuildSplit(root, List.copyOf(files.values()));
    }

    private static boolean holdsAll(Path folder, List<Path> paths) {
        return paths.stream().allMatch(path -> path.startsWith(folder) && !path.equals(folder));
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private static List<FoundFile> requireResults(Path path, List<FoundFile> files) {
        if (FoundFile.likelyResults(files).isEmpty()) {
            throw nothingReadable(
                    path.toString(),
                    files.stream()
                            .sorted(comparing(FoundFile::role))
                            .map(f -> f.path() + ": " + f.note() + ".")
                            .toList());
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
