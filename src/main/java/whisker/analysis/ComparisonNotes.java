package whisker.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import whisker.model.Build;
import whisker.model.Diagnostic;
import whisker.model.Fact;
import whisker.model.FileReceipt;
import whisker.model.Series;
import whisker.text.Names;

/** What a reader of a comparison should know beyond its rows, once for each cause. */
final class ComparisonNotes {
    private static final int NAMES_SHOWN = 3;

    private ComparisonNotes() {}

    static List<Diagnostic> of(Build baseline, Build candidate, List<SeriesPair> pairs, List<Row> rows) {
        List<Diagnostic> notes = new ArrayList<>();
        unmatched(
                baseline,
                pairs.stream().filter(pair -> pair.candidate() == null).toList(),
                notes);
        unmatched(
                candidate,
                pairs.stream().filter(pair -> pair.baseline() == null).toList(),
                notes);
        pairs.stream()
                .flatMap(pair -> differences(pair, baseline))
                .distinct()
                .limit(10)
                .forEach(difference -> notes.add(Diagnostic.warning(
                        "different-setup", difference + ". The change may come from that, and not from the build.")));
        rows.stream()
                .filter(row -> row.sharpness() != null && row.sharpness().schedule() == Schedule.BACK_TO_BACK)
                .filter(row -> !row.hasOneRunASide())
                .map(row -> row.pair().tool())
                .distinct()
                .sorted()
                .forEach(tool -> notes.add(Diagnostic.warning(
                        "not-interleaved",
                        "All of one build's " + tool + " runs came before the other's, so the intervals allow for the"
                                + " machine drifting. Alternate the builds' runs for a sharper answer.")));
        if (!hashes(baseline).isEmpty() && hashes(baseline).equals(hashes(candidate))) {
            notes.add(
                    Diagnostic.warning("same-files", "Both builds are made of the same files, so nothing can differ."));
        }
        return notes;
    }

    private static void unmatched(Build build, List<SeriesPair> alone, List<Diagnostic> notes) {
        Function<Series, String> source =
                series -> series.runs().getFirst().invocation().source();
        Map<String, Long> totals = build.series().stream().collect(groupingBy(source, Collectors.counting()));
        alone.stream()
                .map(SeriesPair::named)
                .collect(groupingBy(source, TreeMap::new, Collectors.toList()))
                .forEach((file, series) -> {
                    String names = series.stream()
                                    .limit(NAMES_SHOWN)
                                    .map(s -> Names.withoutPackage(s.label()))
                                    .collect(joining(", "))
                            + (series.size() > NAMES_SHOWN ? " and " + (series.size() - NAMES_SHOWN) + " more" : "");
                    boolean whole = series.size() > 1 && series.size() == requireNonNull(totals.get(file));
                    String which = whole ? "all " + series.size() + " series of " + file : names;
                    notes.add(Diagnostic.info("unmatched", "Only " + build.name() + " has " + which + "."));
                });
    }

    /** The settings that both sides record and that differ, apart from one that the builds were split along. */
    static Stream<String> differingSettings(SeriesPair pair, Build baseline) {
        if (pair.baseline() == null || pair.candidate() == null) {
            return Stream.empty();
        }
        Map<String, String> after = settings(pair.candidate());
        return settings(pair.baseline()).entrySet().stream()
                .filter(setting -> !after.getOrDefault(setting.getKey(), setting.getValue())
                        .equals(setting.getValue()))
                .map(Map.Entry::getKey)
                .filter(key ->
                        !key.equals(Fact.COMMIT.key()) && !baseline.name().startsWith(key + "="));
    }

    private static Stream<String> differences(SeriesPair pair, Build baseline) {
        return differingSettings(pair, baseline)
                .map(key -> "The builds differ in " + pair.tool() + "'s " + key + ": "
                        + settings(requireNonNull(pair.baseline())).get(key) + " against "
                        + settings(requireNonNull(pair.candidate())).get(key));
    }

    private static Map<String, String> settings(Series series) {
        return series.runs().getFirst().invocation().settings();
    }

    private static Set<String> hashes(Build build) {
        return build.files().stream()
                .map(FileReceipt::hash)
                .filter(Objects::nonNull)
                .collect(toSet());
    }
}
