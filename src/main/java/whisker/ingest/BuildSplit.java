package whisker.ingest;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.formats.PathText;
import whisker.model.NaturalOrder;

/** Splits a folder into builds, at the part of its paths whose values share the most series. */
final class BuildSplit {
    static final String ONE_BUILD = "one build";
    private static final Pattern VERSION = Pattern.compile("v\\d+(\\.\\d+){0,3}|\\d+(\\.\\d+){1,3}");
    private static final int EXAMPLES = 3;

    /** A cut with the series that each of its values has. */
    private record Outcome(Cut cut, Map<String, Set<String>> series, Set<String> shared, boolean coversAll) {
        boolean namesBothSides() {
            return BaselineChoice.namesBothSides(series.keySet());
        }

        /** Of two cuts that share as much, one into {@code users-4} and {@code users-8} is the less likely. */
        long score() {
            boolean settings = series.keySet().stream().allMatch(RepeatMarks::isSetting);
            // Two versions are two builds even if one was saved as JSON and the other as a table.
            boolean versions = series.size() > 1
                    && series.keySet().stream()
                            .allMatch(value -> VERSION.matcher(value).matches());
            return shared.isEmpty() && !namesBothSides() && !versions
                    ? 0
                    : 2L * shared.size() + (settings ? 0 : 1) + (namesBothSides() ? 1L << 32 : 0);
        }
    }

    private final Path root;
    private final List<FoundFile> files;
    private final List<FoundFile> results;
    private @Nullable List<Outcome> outcomes;

    BuildSplit(Path root, List<FoundFile> files) {
        this.root = root;
        this.files = files;
        results = FoundFile.likelyResults(files);
    }

    ImportPlan proposal() {
        // In a tool's own tree, old/ and new/ are two benchmarks.
        boolean onlyTrees = Places.ofTrees(results).size() == results.size();
        // Among equals the earlier cut wins.
        Optional<Outcome> best = having(Cut.Kind.FOLDER, Cut.Kind.FILE_NAME)
                .filter(one -> one.score() > 0 && !(onlyTrees && one.shared.isEmpty()))
                .max(comparingLong(Outcome::score));
        Optional<Outcome> dates =
                having(Cut.Kind.DATE).filter(one -> !one.shared.isEmpty()).findFirst();
        Optional<Outcome> chosen = best.filter(one -> dates.isEmpty() || beatsDates(one, dates.get()))
                .map(this::refined)
                .or(() -> dates);
        return chosen.map(one -> plan(one, false)).or(this::asNamed).orElseGet(this::whole);
    }

    /** Folders such as {@code 1/} and {@code 2/} look like repeats, unless each has a whisker.yaml with a name of its own. */
    private Optional<ImportPlan> asNamed() {
        if (files.stream()
                        .filter(file -> file.role() == FoundFile.Role.DESCRIPTION)
                        .count()
                < 2) {
            return Optional.empty();
        }
        return having(Cut.Kind.EXACT)
                .filter(one -> one.coversAll && one.series.size() > 1)
                .map(one -> plan(one, true))
                .filter(plan -> plan.builds().stream()
                                .map(build -> PlannedBuild.statedName(build.files()))
                                .filter(name -> !name.isEmpty())
                                .distinct()
                                .count()
                        == plan.builds().size())
                .findFirst();
    }

    /** Each with the first builds that it would make. */
    List<String> groupings() {
        Set<List<Integer>> seen = new HashSet<>();
        return Stream.concat(
                        outcomes().stream()
                                .filter(one -> one.series.size() > 1
                                        && (one.score() > 0 || one.cut.kind() == Cut.Kind.FOLDER)
                                        && seen.add(partition(one.cut)))
                                .map(one -> one.cut.name() + " ("
                                        + one.series.keySet().stream()
                                                .limit(EXAMPLES)
                                                .collect(joining(", "))
                                        + (one.series.size() > EXAMPLES ? ", …)" : ")")),
                        Stream.of(ONE_BUILD))
                .toList();
    }

    /** Takes one of the groupings, with or without its examples, or the name of one build that it would make. */
    Optional<ImportPlan> by(String grouping) {
        String name = grouping.replaceFirst("(?s) ?\\(.*", "")
                .replaceAll("[-_: ]+", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
        if (Set.of(ONE_BUILD, "one", "none").contains(name)) {
            return Optional.of(whole());
        }
        String meant = switch (name) {
            case "folder" -> "folder 1";
            case "file" -> Cut.WHOLE_NAME;
            default -> name.matches("\\d+") ? "folder " + name : name;
        };
        List<Outcome> possible =
                outcomes().stream().filter(one -> !one.series.isEmpty()).toList();
        return Stream.of(
                        possible.stream().filter(one -> one.cut.name().equals(meant)),
                        possible.stream().filter(one -> one.cut.name().equals("exact " + meant)),
                        possible.stream().filter(one -> one.series.containsKey(grouping)))
                .flatMap(found -> found)
                .findFirst()
                .map(one -> plan(one, true));
    }

    /** Files that each dated folder has, such as {@code login.json} and {@code search.json}, are its parts. */
    private boolean beatsDates(Outcome best, Outcome dates) {
        boolean datedFolders =
                results.stream().allMatch(file -> dates.cut.part().apply(file).depth() >= 0);
        boolean likeBuilds = best.cut.kind() == Cut.Kind.FOLDER
                && best.series.values().stream().noneMatch(own -> Collections.disjoint(own, best.shared));
        return !datedFolders || (best.coversAll && (best.namesBothSides() || likeBuilds));
    }

    /** In {@code baseline/} beside {@code tries/a/} and {@code tries/b/}, the builds lie at different depths. */
    private Outcome refined(Outcome best) {
        if (best.cut.kind() == Cut.Kind.FILE_NAME && !best.namesBothSides()) {
            // One word may be enough to tell names apart and yet be only a part of each.
            return having(Cut.Kind.FILE_NAME)
                    .filter(whole -> whole.cut.name().equals(Cut.WHOLE_NAME)
                            && !whole.series.keySet().equals(best.series.keySet())
                            && partition(whole.cut).equals(partition(best.cut)))
                    .findFirst()
                    .orElse(best);
        }
        return having(Cut.Kind.INNERMOST)
                .filter(inner -> best.cut.kind() == Cut.Kind.FOLDER
                        && !best.namesBothSides()
                        && inner.series.size() > best.series.size())
                .filter(inner -> inner.series.entrySet().stream()
                        .noneMatch(own -> RepeatMarks.isSetting(own.getKey())
                                || (Collections.disjoint(own.getValue(), inner.shared)
                                        && !BaselineChoice.isKnown(own.getKey()))))
                .filter(inner -> results.stream()
                                .map(file -> List.of(inner.cut.value(file), best.cut.value(file)))
                                .distinct()
                                .count()
                        == inner.series.size())
                .findFirst()
                .orElse(best);
    }

    private Stream<Outcome> having(Cut.Kind... kinds) {
        return outcomes().stream().filter(one -> List.of(kinds).contains(one.cut.kind()));
    }

    private synchronized List<Outcome> outcomes() {
        if (outcomes == null) {
            outcomes = Cut.all(files, results).stream().map(this::outcome).toList();
        }
        return outcomes;
    }

    private Outcome outcome(Cut cut) {
        Map<String, Set<String>> series = new TreeMap<>(NaturalOrder.TEXT);
        results.forEach(file ->
                series.computeIfAbsent(cut.value(file), _ -> new HashSet<>()).addAll(file.signature()));
        boolean coversAll = series.remove("") == null;
        Set<String> seen = new HashSet<>();
        return new Outcome(
                cut,
                series,
                series.values().stream()
                        .flatMap(Set::stream)
                        .filter(one -> !seen.add(one))
                        .collect(toSet()),
                coversAll);
    }

    private List<Integer> partition(Cut cut) {
        Map<String, Integer> numbers = new HashMap<>();
        return results.stream()
                .map(file -> numbers.computeIfAbsent(cut.value(file), _ -> numbers.size()))
                .toList();
    }

    private ImportPlan whole() {
        return new ImportPlan(List.of(PlannedBuild.described(BuildNames.of(root), root, files)), List.of(), this);
    }

    private ImportPlan plan(Outcome outcome, boolean everyValue) {
        // Any folder at that level is a build, but a word in a file's name is one only if its series are shared.
        Predicate<Cut.Part> isBuild = part -> outcome.series.containsKey(part.value())
                && (everyValue
                        || VERSION.matcher(part.value()).matches()
                        || part.depth() >= 0
                        || BaselineChoice.isKnown(part.value())
                        || !Collections.disjoint(outcome.shared, requireNonNull(outcome.series.get(part.value()))));
        Map<String, List<FoundFile>> byValue = new TreeMap<>(NaturalOrder.TEXT);
        List<FoundFile> rest = new ArrayList<>();
        for (FoundFile file : files) {
            Cut.Part part = outcome.cut.part().apply(file);
            (isBuild.test(part) ? byValue.computeIfAbsent(part.value(), _ -> new ArrayList<>()) : rest).add(file);
        }
        List<FoundFile> common = rest.stream()
                .filter(file -> file.role() == FoundFile.Role.DESCRIPTION)
                .toList();
        List<PlannedBuild> builds = new ArrayList<>();
        byValue.forEach((name, members) -> builds.add(build(name, members, common, outcome.cut)));
        if (rest.stream().noneMatch(file -> file.isResult() && !file.signature().isEmpty())) {
            return new ImportPlan(builds, rest, this);
        }
        builds.add(new PlannedBuild(BuildNames.of(root), root, rest));
        return new ImportPlan(builds, List.of(), this);
    }

    /** A build that is one whole folder is planned as if that folder had been opened alone, with any whisker.yaml above it. */
    private PlannedBuild build(String name, List<FoundFile> members, List<FoundFile> common, Cut cut) {
        Set<String> homes = members.stream()
                .map(file -> Arrays.stream(file.path().split("/", -1))
                        .limit(cut.part().apply(file).depth() + 1L)
                        .map(part -> part + "/")
                        .collect(joining()))
                .collect(toSet());
        String home = homes.size() == 1 ? homes.iterator().next() : "";
        List<FoundFile> own = members.stream()
                .map(file -> file.at(file.path().substring(home.length())))
                .toList();
        PlannedBuild build = PlannedBuild.described(name, source(home), own);
        Stream<FoundFile> above = common.stream()
                .filter(file -> members.stream()
                        .anyMatch(member -> PathText.contains(PathText.folder(file.path()), member.path())))
                .map(file -> home.isEmpty()
                        ? file
                        : file.at("../".repeat(depth(home) - depth(file.path())) + PathText.fileName(file.path())));
        return new PlannedBuild(
                build.name(), build.source(), Stream.concat(own.stream(), above).toList());
    }

    private static int depth(String path) {
        return (int) path.chars().filter(c -> c == '/').count();
    }

    /** A folder in an archive may have a name that no path can have here. */
    private Path source(String home) {
        try {
            return root.resolve(home);
        } catch (InvalidPathException _) {
            return root;
        }
    }
}
