package whisker.analysis;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import whisker.model.Build;
import whisker.model.Diagnostic;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.Series;
import whisker.stats.Resamples;
import whisker.text.Names;

/**
 * Builds under one set of options: the first is the baseline, and each of the others is compared with it.
 *
 * @param builds cut down to the runs and the time that count
 */
public record Study(List<Build> builds, List<Comparison> comparisons, Options options) {
    /** Of all resampling. */
    public static final long SEED = Resamples.SEED;

    public static Study of(List<Build> stored, Options asked, Progress progress) {
        Study cut = uncompared(stored, asked, progress);
        List<Comparison> comparisons = cut.builds.stream()
                .skip(1)
                .map(candidate -> Comparisons.of(cut.baseline(), candidate, cut.options, progress))
                .toList();
        return new Study(cut.builds, comparisons, cut.options);
    }

    /** The builds cut down to what counts, and nothing more. */
    public static Study uncompared(List<Build> stored, Options asked, Progress progress) {
        TimeWindow window = asked.window();
        Options options = !Double.isNaN(window.from())
                ? asked
                : asked.with(new TimeWindow(
                        Settling.latestIn(stored.stream()
                                .map(build -> Scoping.apply(build, TimeWindow.WHOLE, progress))
                                .toList()),
                        window.to()));
        List<Build> builds = Parallel.map(stored, build -> Scoping.apply(build, options.window(), progress));
        return new Study(builds, List.of(), options);
    }

    public Build baseline() {
        return builds.getFirst();
    }

    /** Such as {@code b and c against a}. */
    public String title() {
        return builds.stream().skip(1).map(Build::name).collect(joining(" and ")) + " against "
                + baseline().name();
    }

    /** The rows of all the candidates side by side, the worst first. */
    public List<RowSet> rowSets() {
        Map<List<Object>, NavigableMap<Integer, Row>> sets = new LinkedHashMap<>();
        for (int i = 0; i < comparisons.size(); i++) {
            for (Row row : comparisons.get(i).rows()) {
                Series series =
                        requireNonNullElse(row.pair().baseline(), row.pair().named());
                List<Object> key =
                        List.of(row.pair().baseline() == null, series.id(), series.variant(), row.statistic());
                sets.computeIfAbsent(key, _ -> new TreeMap<>()).put(i + 1, row);
            }
        }
        return sets.values().stream()
                .map(RowSet::new)
                .sorted(comparing(RowSet::worst, Row.WORST_FIRST))
                .toList();
    }

    public List<Diagnostic> diagnostics() {
        return Stream.of(
                        comparisons.stream().flatMap(comparison -> comparison.diagnostics().stream()),
                        builds.stream().flatMap(build -> build.locatedDiagnostics().stream()),
                        LoadStage.note(baseline(), options.window()))
                .flatMap(part -> part)
                .distinct()
                .sorted(comparing(Diagnostic::severity))
                .toList();
    }

    /** Whatever makes the numbers differ from those of the whole files. It goes wherever they go. */
    public List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        if (!options.window().isWhole()) {
            Map<Boolean, Long> clocked = builds.stream()
                    .flatMap(build -> build.series().stream())
                    .collect(groupingBy(series -> Scoping.hasClock(series.runs().getFirst()), Collectors.counting()));
            caveats.add(
                    !clocked.containsKey(true)
                            ? "The window " + options.window().text()
                                    + " changes nothing, since these results have no clock."
                            : "Each run counts " + options.window().text()
                                    + (clocked.containsKey(false) ? ", except where it has no clock." : "."));
        }
        builds.forEach(build -> build.leftOut()
                .forEach(run -> caveats.add(Names.printable(
                        "Left out of " + build.name() + ": " + run.label() + " (" + run.reason() + ")."))));
        if (options.method() != PercentileMethod.NEAREST_RANK) {
            caveats.add("Percentiles are interpolated (" + options.method().key() + ").");
        }
        return caveats;
    }
}
