package whisker.analysis;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import whisker.model.Series;
import whisker.model.SeriesId;

/** Pairs the series of two builds by identity, never by position. */
final class Matching {
    private final IdentityHashMap<Series, Series> partners = new IdentityHashMap<>();
    private final Set<Series> taken = Collections.newSetFromMap(new IdentityHashMap<>());

    private Matching() {}

    /** In the baseline's order, and then what only the candidate has. */
    static List<SeriesPair> pairs(List<Series> baseline, List<Series> candidate) {
        Matching matching = new Matching();
        Map<SeriesId, List<Series>> byId = candidate.stream().collect(groupingBy(Series::id));
        baseline.stream()
                .collect(groupingBy(Series::id))
                .forEach((id, variants) -> matching.pairVariants(variants, byId.getOrDefault(id, List.of())));
        matching.pairByAlias(baseline, candidate);
        return Stream.concat(
                        baseline.stream().map(series -> new SeriesPair(series, matching.partners.get(series))),
                        candidate.stream()
                                .filter(s -> !matching.taken.contains(s))
                                .map(s -> new SeriesPair(null, s)))
                .toList();
    }

    /** A build with one variant does not name it, so each side's variant is looked for among the other's traits. */
    private void pairVariants(List<Series> baseline, List<Series> candidate) {
        pairByKey(baseline, candidate, series -> Set.copyOf(series.variant()));
        pairWhere(
                baseline,
                candidate,
                (a, b) -> b.traits().containsAll(a.variant()) && a.traits().containsAll(b.variant()));
        pairWhere(baseline, candidate, (a, b) -> hasSettingsOf(a, b) && hasSettingsOf(b, a));
    }

    /** Folders may be named differently in two builds, where the recorded settings still agree. */
    private static boolean hasSettingsOf(Series series, Series other) {
        List<String> settings =
                other.variant().stream().filter(trait -> trait.contains("=")).toList();
        return settings.isEmpty() == other.variant().isEmpty()
                && series.traits().containsAll(settings);
    }

    /** A file that says less, such as a table with shortened names, still has the alias. */
    private void pairByAlias(List<Series> baseline, List<Series> candidate) {
        Function<Series, SeriesId> shortest = series -> new SeriesId(
                series.id().tool(),
                requireNonNullElse(series.spec().alias(), series.id().name()),
                series.id().parameters());
        Map<SeriesId, List<Series>> byAlias = candidate.stream().collect(groupingBy(shortest));
        baseline.stream().collect(groupingBy(shortest)).forEach((id, alike) -> {
            List<Series> others = byAlias.getOrDefault(id, List.of());
            // Two scripts with different names of their own are not the same for both being the first.
            pairWhere(
                    alike,
                    others,
                    (a, b) -> a.variant().equals(b.variant())
                            && (a.id().name().equals(id.name())
                                    || b.id().name().equals(id.name())
                                    || (a.id().name().contains(id.name())
                                            && b.id().name().contains(id.name()))));
        });
    }

    private void pairByKey(List<Series> baseline, List<Series> candidate, Function<Series, Object> key) {
        Map<Object, List<Series>> byKey = candidate.stream().collect(groupingBy(key));
        baseline.forEach(a -> pairWhere(List.of(a), byKey.getOrDefault(key.apply(a), List.of()), (_, _) -> true));
    }

    /** Pairs those that are still free and fit only each other. */
    private void pairWhere(List<Series> baseline, List<Series> candidate, BiPredicate<Series, Series> fits) {
        List<Series> free = Each.filter(baseline, series -> !partners.containsKey(series));
        List<Series> others = Each.filter(candidate, series -> !taken.contains(series));
        BiPredicate<Series, Series> comparable =
                (a, b) -> fits.test(a, b) && a.spec().unit().convertsTo(b.spec().unit());
        for (Series a : free) {
            List<Series> fitting = Each.filter(others, b -> comparable.test(a, b));
            if (fitting.size() == 1
                    && Each.filter(free, rival -> comparable.test(rival, fitting.getFirst()))
                                    .size()
                            == 1) {
                partners.put(a, fitting.getFirst());
                taken.add(fitting.getFirst());
            }
        }
    }
}
