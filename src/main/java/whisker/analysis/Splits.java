package whisker.analysis;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import whisker.model.Build;
import whisker.model.Diagnostic;
import whisker.model.NaturalOrder;
import whisker.model.Progress;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.WhiskerException;
import whisker.text.Names;

/** Makes builds out of parts of builds, so that any two series can be compared as two builds are. */
public final class Splits {
    private Splits() {}

    /** The parameters and settings that take several values within one series' name, such as {@code engine}. */
    public static List<String> parameters(Build build) {
        Map<List<String>, Set<String>> values = new HashMap<>();
        build.series()
                .forEach(series -> qualifiers(series)
                        .filter(qualifier -> qualifier.contains("="))
                        .forEach(qualifier -> values.computeIfAbsent(
                                        List.of(
                                                key(qualifier),
                                                series.id().tool(),
                                                series.id().name()),
                                        _ -> new HashSet<>())
                                .add(qualifier)));
        return values.entrySet().stream()
                .filter(entry -> entry.getValue().size() > 1)
                .map(entry -> entry.getKey().getFirst())
                .distinct()
                .sorted(NaturalOrder.TEXT)
                .toList();
    }

    /** One build for each value of the parameter, in natural order. */
    public static List<Build> along(Build build, String parameter) {
        if (!parameters(build).contains(parameter)) {
            String choices = parameters(build).isEmpty()
                    ? "It has no parameter with several values."
                    : "It varies " + String.join(", ", parameters(build)) + ".";
            throw new WhiskerException(build.name() + " does not vary '" + parameter + "'. " + choices);
        }
        Map<String, List<Series>> byValue = new TreeMap<>(NaturalOrder.TEXT);
        for (Series series : counted(build)) {
            qualifiers(series)
                    .filter(qualifier -> qualifier.startsWith(parameter + "="))
                    .findFirst()
                    .ifPresent(value -> {
                        UnaryOperator<List<String>> without = all -> all.stream()
                                .filter(other -> !other.equals(value))
                                .toList();
                        SeriesId id = new SeriesId(
                                series.id().tool(),
                                series.id().name(),
                                without.apply(series.id().parameters()));
                        byValue.computeIfAbsent(value, _ -> new ArrayList<>())
                                .add(new Series(
                                        series.spec().withId(id),
                                        without.apply(series.traits()),
                                        without.apply(series.variant()),
                                        series.runs()));
                    });
        }
        return byValue.entrySet().stream()
                .map(part -> part(build, part.getKey(), part.getValue()))
                .toList();
    }

    /** Two series as two builds, whatever their names and tools. */
    public static List<Build> pair(Build first, Series baseline, Build second, Series candidate) {
        if (!baseline.spec().unit().convertsTo(candidate.spec().unit())) {
            throw new WhiskerException(
                    baseline.label() + " is in " + baseline.spec().unit().symbol() + " and " + candidate.label()
                            + " is in " + candidate.spec().unit().symbol() + ", so they cannot be compared.");
        }
        boolean oneBuild = first.info().equals(second.info());
        String from = (oneBuild ? "" : first.name() + ": ") + Names.brief(baseline);
        String to = (oneBuild ? "" : second.name() + ": ") + Names.brief(candidate);
        String tools = Stream.of(baseline, candidate)
                .map(series -> series.id().tool())
                .distinct()
                .collect(joining("+"));
        SeriesId id = new SeriesId(tools, Names.brief(candidate) + " against " + Names.brief(baseline));
        return List.of(alone(first, from, baseline, id), alone(second, to, candidate, id));
    }

    private static Build alone(Build build, String name, Series series, SeriesId id) {
        List<Series> counted = counted(build.with(List.of(series))).stream()
                .map(own -> new Series(own.spec().withId(id), List.of(), List.of(), own.runs()))
                .toList();
        return part(build, name, counted);
    }

    /** Runs are left out under their series' real names, so that has to happen before the names change. */
    private static List<Series> counted(Build build) {
        return Scoping.apply(build, TimeWindow.WHOLE, new Progress()).series();
    }

    private static Build part(Build whole, String name, List<Series> series) {
        List<Diagnostic> located = whole.locatedDiagnostics().stream()
                .map(d -> new Diagnostic(d.code(), d.severity(), Names.of(d), null, null))
                .toList();
        return new Build(whole.named(name).info(), series, List.of(), located, Map.of(), whole.leftOut());
    }

    private static Stream<String> qualifiers(Series series) {
        return Stream.concat(series.id().parameters().stream(), series.variant().stream());
    }

    private static String key(String qualifier) {
        return qualifier.substring(0, qualifier.indexOf('='));
    }
}
