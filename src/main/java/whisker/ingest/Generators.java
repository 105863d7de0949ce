package whisker.ingest;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import whisker.formats.Buckets;
import whisker.model.Activity;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Invocation;
import whisker.model.NaturalOrder;
import whisker.model.Run;
import whisker.model.SampleStream;
import whisker.model.Span;
import whisker.model.Statistic;
import whisker.model.ValueCounts;

/** Joins files that several load generators wrote at the same time into one run. */
final class Generators {
    private final Map<String, String> shapes;

    private Generators(Map<String, String> shapes) {
        this.shapes = shapes;
    }

    static List<ReadRun> join(List<ReadRun> runs, Consumer<Diagnostic> diagnostics) {
        List<Recording> recordings = Recording.of(runs);
        Generators generators = new Generators(
                RepeatMarks.of(recordings.stream().map(Recording::source).collect(toSet()))
                        .withoutRepeats());
        List<List<Recording>> groups = new ArrayList<>();
        List<List<Recording>> running = new ArrayList<>();
        for (Recording one :
                recordings.stream().sorted(comparingLong(Recording::start)).toList()) {
            running.removeIf(group -> group.stream()
                    .allMatch(other -> requireNonNull(other.invocation().span()).end() < one.start()));
            Optional<List<Recording>> home = running.stream()
                    .filter(group -> group.stream().anyMatch(one::overlaps)
                            && group.stream().allMatch(other -> generators.belongTogether(other, one)))
                    .findFirst();
            if (home.isPresent()) {
                home.get().add(one);
            } else {
                groups.add(new ArrayList<>(List.of(one)));
                if (one.start() > 0 && one.richest().compareTo(Evidence.Kind.HISTOGRAM) <= 0) {
                    running.add(groups.getLast());
                }
            }
        }
        return groups.stream()
                .flatMap(group -> (group.size() == 1 ? group.getFirst().runs() : joined(group, diagnostics)).stream())
                .toList();
    }

    /** A script or a histogram log may well write each operation's file at once, so their paths must be alike too. */
    private boolean belongTogether(Recording a, Recording b) {
        String shape = requireNonNull(shapes.get(a.source()));
        String other = requireNonNull(shapes.get(b.source()));
        return a.tool().equals(b.tool())
                && a.richest() == b.richest()
                && !a.source().equals(b.source())
                && ReadRun.agree(a.invocation().settings(), b.invocation().settings())
                && (shape.equals(other)
                        || (a.isLoad()
                                && b.isLoad()
                                && a.richest() == Evidence.Kind.SAMPLES
                                && !nameVariants(shape, other)));
    }

    /** Paths such as {@code users-4} and {@code users-8}, or {@code old} and {@code new}, say that they are not one load. */
    private static boolean nameVariants(String shape, String other) {
        List<String> a = RepeatMarks.words(shape);
        List<String> b = RepeatMarks.words(other);
        return Stream.concat(a.stream(), b.stream())
                .filter(word -> !a.contains(word) || !b.contains(word))
                .anyMatch(word -> RepeatMarks.isSetting(word) || BaselineChoice.isKnown(word));
    }

    private static List<ReadRun> joined(List<Recording> unordered, Consumer<Diagnostic> diagnostics) {
        List<Recording> group = unordered.stream()
                .sorted(comparing(Recording::source, NaturalOrder.TEXT))
                .toList();
        Invocation invocation =
                invocation(group.stream().map(Recording::invocation).toList());
        diagnostics.accept(Diagnostic.info(
                        "one-run",
                        "This file was written at the same time as "
                                + group.stream()
                                        .skip(1)
                                        .limit(5)
                                        .map(Recording::source)
                                        .collect(joining(", ")) + (group.size() > 6 ? " and others" : "")
                                + ", so they count as one run of " + group.size() + " load generators.")
                .in(invocation.source()));
        return group.stream()
                .flatMap(one -> one.runs().stream())
                .collect(groupingBy(run -> List.of(
                        run.spec().id(), run.own(), run.kind(), run.run().unit())))
                .values()
                .stream()
                .map(parts -> parts.getFirst()
                        .with(run(parts.stream().map(ReadRun::run).toList(), invocation)))
                .toList();
    }

    private static Invocation invocation(List<Invocation> parts) {
        Map<String, String> settings = new HashMap<>();
        Map<String, String> details = new HashMap<>();
        SortedMap<Long, Long> users = new TreeMap<>();
        SortedMap<Long, Long> dropped = new TreeMap<>();
        Span span = null;
        for (Invocation part : parts) {
            settings.putAll(part.settings());
            details.putAll(part.details());
            part.activity().users().forEach((second, count) -> users.merge(second, count, Long::sum));
            part.activity().dropped().forEach((second, count) -> dropped.merge(second, count, Long::sum));
            span = requireNonNull(part.span()).union(span);
        }
        details.put("load generators", Integer.toString(parts.size()));
        return new Invocation(parts.getFirst().source(), span, settings, details, new Activity(users, dropped));
    }

    /** Of the tools' own figures, only counts and rates add up. */
    private static Run run(List<Run> parts, Invocation invocation) {
        Figures figures = Figures.NONE;
        for (String key : List.of(Figures.DROPPED, Figures.SUCCESSES, Figures.FAILED, Statistic.THROUGHPUT.key())) {
            figures = figures.with(
                    key,
                    parts.stream()
                            .mapToDouble(part -> part.reported().get(key))
                            .filter(Double::isFinite)
                            .reduce(Double::sum)
                            .orElse(Double.NaN));
        }
        Evidence evidence =
                parts.stream().map(Run::evidence).reduce(Generators::together).orElseThrow();
        return new Run(
                invocation,
                0,
                parts.stream().allMatch(Run::finished),
                parts.getFirst().unit(),
                evidence,
                figures);
    }

    private static Evidence together(Evidence a, Evidence b) {
        if (a instanceof Evidence.Samples(List<SampleStream> some)
                && b instanceof Evidence.Samples(List<SampleStream> more)) {
            return new Evidence.Samples(
                    Stream.concat(some.stream(), more.stream()).toList());
        }
        if (a instanceof Evidence.Histogram(List<ValueCounts> some)
                && b instanceof Evidence.Histogram(List<ValueCounts> more)) {
            List<ValueCounts> periods = new ArrayList<>(some.isEmpty() ? more : some);
            for (int i = 0; !some.isEmpty() && i < more.size(); i++) {
                int period = i * some.size() / more.size();
                periods.set(period, Buckets.sum(periods.get(period), more.get(i)));
            }
            return new Evidence.Histogram(periods);
        }
        return a;
    }
}
