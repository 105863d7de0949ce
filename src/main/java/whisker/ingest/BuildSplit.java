package whisker.ingest;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import whisker.formats.PathText;
import whisker.model.NaturalOrder;

/** Splits a folder into builds, at the part of its paths whose values share the most series. */
final class BuildSplit {
    private static final int MOST_WORDS = 8;

    /**
     * One way to cut paths.
     *
     * @param depth the folder level that names the build, or -1 for a part of the file's name
     * @param value gives a path's build, or an empty string if the path has no such part
     */
    private record Cut(int depth, Function<String, String> value) {}

    private final Path root;
    private final List<FoundFile> files;
    private final List<FoundFile> results;
    private final Map<String, String> shapes;

    private BuildSplit(Path root, List<FoundFile> files, Function<RepeatMarks, Map<String, String>> cleaning) {
        this.root = root;
        this.files = files;
        results = files.stream().filter(FoundFile::isResult).toList();
        Map<String, String> runs = firstFileOfEachRun(files);
        Map<String, String> cleaned = cleaning.apply(RepeatMarks.of(Set.copyOf(runs.values())));
        shapes = runs.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, run -> requireNonNull(cleaned.get(run.getValue()))));
    }

    /** Dates name builds only when nothing else does. */
    static ImportPlan propose(Path root, List<FoundFile> files) {
        return new BuildSplit(root, files, RepeatMarks::withoutDates)
                .split()
                .or(() -> new BuildSplit(root, files, RepeatMarks::withDates).split())
                .orElseGet(
                        () -> new ImportPlan(List.of(new PlannedBuild(BuildNames.of(root), root, files)), List.of()));
    }

    /** {@code log.123.1} goes wherever {@code log.123} goes. */
    private static Map<String, String> firstFileOfEachRun(List<FoundFile> files) {
        Set<String> plain =
                files.stream().map(f -> PathText.withoutCompression(f.path())).collect(toSet());
        Pattern thread = Pattern.compile("\\.\\d+$");
        return files.stream()
                .collect(Collectors.toMap(
                        FoundFile::path,
                        file -> {
                            String path = PathText.withoutCompression(file.path());
                            String first = thread.matcher(path).replaceFirst("");
                            return plain.contains(first) ? first : path;
                        },
                        (a, _) -> a));
    }

    /** Known words win outright. Among equals the earlier cut wins: folders from the top, then words, then names. */
    private Optional<ImportPlan> split() {
        Cut best = null;
        long bestScore = 0;
        for (Cut cut : cuts()) {
            Map<String, Set<String>> series = seriesByValue(cut);
            long score = shared(series).size() + (BaselineChoice.namesBothSides(series.keySet()) ? 1L << 32 : 0);
            if (score > bestScore) {
                best = cut;
                bestScore = score;
            }
        }
        return Optional.ofNullable(best).map(this::plan);
    }

    private List<Cut> cuts() {
        List<Cut> cuts = new ArrayList<>();
        int deepest = results.stream()
                .mapToInt(file -> folders(shape(file)).size())
                .max()
                .orElse(0);
        IntStream.range(0, deepest).forEach(depth -> cuts.add(new Cut(depth, shape -> at(folders(shape), depth))));
        Map<String, List<String>> words = new HashMap<>();
        Function<String, List<String>> wordsOf =
                shape -> words.computeIfAbsent(PathText.fileName(shape), RepeatMarks::words);
        IntStream.range(0, MOST_WORDS).forEach(i -> cuts.add(new Cut(-1, shape -> at(wordsOf.apply(shape), i))));
        cuts.add(new Cut(-1, PathText::fileName));
        return cuts;
    }

    private Map<String, Set<String>> seriesByValue(Cut cut) {
        Map<String, Set<String>> series = new HashMap<>();
        results.forEach(file -> series.computeIfAbsent(cut.value.apply(shape(file)), _ -> new HashSet<>())
                .addAll(file.signature()));
        series.remove("");
        return series;
    }

    private static Set<String> shared(Map<String, Set<String>> seriesByValue) {
        Set<String> seen = new HashSet<>();
        return seriesByValue.values().stream()
                .flatMap(Set::stream)
                .filter(series -> !seen.add(series))
                .collect(toSet());
    }

    private ImportPlan plan(Cut cut) {
        Map<String, Set<String>> series = seriesByValue(cut);
        Set<String> shared = shared(series);
        // Any folder at that level is a build, but a word in a file's name is one only if its series are shared.
        Predicate<String> isBuild = value -> series.containsKey(value)
                && (cut.depth >= 0
                        || BaselineChoice.isKnown(value)
                        || !Collections.disjoint(shared, series.get(value)));
        Map<String, List<FoundFile>> byValue = new TreeMap<>(NaturalOrder.TEXT);
        List<FoundFile> rest = new ArrayList<>();
        for (FoundFile file : files) {
            String value = cut.value.apply(shape(file));
            (isBuild.test(value) ? byValue.computeIfAbsent(value, _ -> new ArrayList<>()) : rest).add(file);
        }
        List<PlannedBuild> builds = new ArrayList<>();
        byValue.forEach((name, members) -> builds.add(build(name, members, cut.depth)));
        if (rest.stream().noneMatch(FoundFile::isResult)) {
            return new ImportPlan(builds, rest);
        }
        builds.add(new PlannedBuild(BuildNames.of(root), root, rest));
        return new ImportPlan(builds, List.of());
    }

    /** A build that is one whole folder is planned just as if that folder had been opened alone. */
    private PlannedBuild build(String name, List<FoundFile> members, int depth) {
        Set<String> homes = members.stream()
                .map(file -> folders(file.path()).stream()
                        .limit(depth + 1L)
                        .map(part -> part + "/")
                        .collect(joining()))
                .collect(toSet());
        String home = homes.size() == 1 ? homes.iterator().next() : "";
        return new PlannedBuild(
                name,
                root.resolve(home),
                members.stream()
                        .map(f -> f.at(f.path().substring(home.length())))
                        .toList());
    }

    private String shape(FoundFile file) {
        return requireNonNull(shapes.get(file.path()));
    }

    private static List<String> folders(String path) {
        List<String> parts = Arrays.asList(path.split("/", -1));
        return parts.subList(0, parts.size() - 1);
    }

    private static String at(List<String> parts, int index) {
        return index < parts.size() ? parts.get(index) : "";
    }
}
