package whisker.ingest;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Measure;
import whisker.model.NaturalOrder;
import whisker.model.Run;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.SeriesSpec;
import whisker.model.Span;

/** Decides which of a build's runs are repeats of one series, and which are variants. */
final class SeriesAssembly {
    private static final Comparator<Series> ORDER = comparing(
                    (Series series) -> series.id().tool())
            .thenComparing(series -> !series.id().name().equals(SeriesId.ALL))
            .thenComparing(series -> series.spec().measure() != Measure.OPERATIONS)
            .thenComparing(Series::label, NaturalOrder.TEXT);

    /** Runs that may be pooled. */
    private record Pool(String shape, Map<String, String> settings, List<ReadRun> runs) {
        boolean accepts(ReadRun run) {
            return ReadRun.agree(run.settings(), settings)
                    && run.spec().unit().convertsTo(runs.getFirst().spec().unit());
        }

        Evidence.Kind kind() {
            return runs.getFirst().kind();
        }
    }

    /** The pools of one series at one place. A sweep may have thousands, which all record the same settings. */
    private static final class Pools {
        private final Map<Map<String, String>, List<Pool>> bySettings = new LinkedHashMap<>();
        private final Set<Set<String>> recorded = new HashSet<>();

        void add(Pool pool) {
            bySettings.computeIfAbsent(pool.settings, _ -> new ArrayList<>()).add(pool);
            recorded.add(pool.settings.keySet());
        }

        List<Pool> accepting(ReadRun run) {
            boolean comparable = recorded.equals(Set.of(run.settings().keySet()));
            return (comparable ? bySettings.getOrDefault(run.settings(), List.of()).stream() : all())
                    .filter(pool -> pool.accepts(run))
                    .toList();
        }

        Stream<Pool> all() {
            return bySettings.values().stream().flatMap(List::stream);
        }
    }

    private final Map<String, String> shapes;
    private final Map<String, List<String>> wordsOfShapes = new HashMap<>();
    private final Consumer<Diagnostic> diagnostics;

    private SeriesAssembly(Map<String, String> shapes, Consumer<Diagnostic> diagnostics) {
        this.shapes = shapes;
        this.diagnostics = diagnostics;
    }

    static List<Series> assemble(List<ReadRun> runs, Consumer<Diagnostic> diagnostics) {
        Set<String> sources = runs.stream().map(ReadRun::source).collect(toSet());
        Map<String, String> shapes = RepeatMarks.of(sources).withoutRepeats();
        runs.stream()
                .filter(run -> run.kind() == Evidence.Kind.SAMPLES
                        && run.run().invocation().span() != null)
                .map(ReadRun::source)
                .distinct()
                .forEach(source -> shapes.computeIfPresent(source, (_, shape) -> RepeatMarks.withoutLetters(shape)));
        SeriesAssembly assembly = new SeriesAssembly(shapes, diagnostics);
        return runs.stream().collect(groupingBy(run -> run.spec().id())).values().stream()
                .flatMap(sameName -> assembly.variants(assembly.pools(sameName)).stream())
                .sorted(ORDER)
                .toList();
    }

    /** Runs with the richest evidence and the fullest settings found pools, and the others join them if they can. */
    private List<Pool> pools(List<ReadRun> runs) {
        if (runs.size() == 1) {
            return List.of(new Pool(
                    requireNonNull(shapes.get(runs.getFirst().source())),
                    runs.getFirst().settings(),
                    runs));
        }
        Map<String, Pools> byShape = new LinkedHashMap<>();
        List<ReadRun> ordered = runs.stream()
                .sorted(comparing(ReadRun::kind)
                        .thenComparingInt(run -> -run.settings().size())
                        .thenComparing(ReadRun::source, NaturalOrder.TEXT))
                .toList();
        for (ReadRun run : ordered) {
            String shape = requireNonNull(shapes.get(run.source()));
            Pools alike = byShape.computeIfAbsent(shape, _ -> new Pools());
            List<Pool> fitting = alike.accepting(run);
            Optional<Pool> home = fitting.stream()
                    .filter(pool -> fitting.size() == 1 || pool.settings.equals(run.settings()))
                    .findFirst();
            if (home.isEmpty()) {
                alike.add(new Pool(shape, run.settings(), new ArrayList<>(List.of(run))));
            } else if (home.get().kind() == run.kind()) {
                home.get().runs.add(run);
            } else {
                diagnostics.accept(Diagnostic.warning(
                                "poorer-evidence",
                                "This run was left out, because it has only "
                                        + run.kind().key() + " evidence and its repeats have "
                                        + home.get().kind().key() + ".")
                        .in(run.source()));
            }
        }
        return byShape.values().stream().flatMap(Pools::all).toList();
    }

    private List<Series> variants(List<Pool> pools) {
        if (pools.size() == 1) {
            return List.of(series(pools.getFirst(), traits(pools.getFirst()), List.of()));
        }
        List<List<String>> traits = pools.stream().map(this::traits).toList();
        Set<String> common = new HashSet<>(traits.getFirst());
        traits.forEach(common::retainAll);
        List<List<String>> variants = traits.stream()
                .map(own ->
                        own.stream().filter(trait -> !common.contains(trait)).toList())
                .toList();
        Map<Set<String>, Long> uses = variants.stream().collect(groupingBy(Set::copyOf, Collectors.counting()));
        List<Series> series = new ArrayList<>();
        for (int i = 0; i < pools.size(); i++) {
            Pool pool = pools.get(i);
            List<String> own = new ArrayList<>(traits.get(i));
            List<String> variant = new ArrayList<>(variants.get(i));
            if (requireNonNull(uses.get(Set.copyOf(variant))) > 1) {
                // The same words in another order, or another kind of unit.
                String apart = pool.shape + " "
                        + pool.runs.getFirst().spec().unit().standard().symbol();
                own.add(apart);
                variant.add(apart);
            }
            series.add(series(pool, own, variant));
        }
        return series;
    }

    private List<String> traits(Pool pool) {
        Stream<String> settings = pool.settings.entrySet().stream().map(s -> s.getKey() + "=" + s.getValue());
        return Stream.concat(wordsOfShapes.computeIfAbsent(pool.shape, RepeatMarks::words).stream(), settings)
                .distinct()
                .toList();
    }

    private static Series series(Pool pool, List<String> traits, List<String> variant) {
        SeriesSpec spec = pool.runs.getFirst().spec();
        List<Run> inOrder = pool.runs.stream()
                .map(ReadRun::run)
                .sorted(comparingLong((Run run) -> Span.startOf(run.invocation().span()))
                        .thenComparing(run -> run.invocation().source(), NaturalOrder.TEXT)
                        .thenComparingInt(Run::fork))
                .toList();
        return new Series(spec.in(spec.unit().standard()), traits, variant, inOrder);
    }
}
