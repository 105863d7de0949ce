package whisker.ingest;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import whisker.formats.Format;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Measure;
import whisker.model.SeriesId;

/** Makes a run that was saved in several forms count once, from its richest evidence. */
final class SameRuns {
    /** The share of a summary's requests below which a log is said to lack some. */
    private static final double WHOLE = 0.98;

    private record Pair(Recording richer, Recording poorer, double distance) {}

    private final Map<String, Format> formats;
    private final RunCollector sink;
    private final Supplements supplements = new Supplements();
    private final Set<ReadRun> dropped = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<String, String> originals = new HashMap<>();

    /** Takes the format of each file, by path. */
    SameRuns(Map<String, Format> formats, RunCollector sink) {
        this.formats = formats;
        this.sink = sink;
    }

    /** The runs that count, with what their other forms add. */
    List<ReadRun> merge(List<ReadRun> runs) {
        Recording.of(runs).stream()
                .collect(groupingBy(Recording::tool))
                .values()
                .forEach(this::mergeOneTool);
        List<ReadRun> kept = runs.stream().filter(run -> !dropped.contains(run)).toList();
        kept.stream().filter(run -> !supplements.moves(run)).forEach(run -> originals.remove(run.source()));
        return kept.stream().map(supplements::applyTo).toList();
    }

    /** For each file that has no run left, the file that has it. */
    Map<String, String> originals() {
        return originals;
    }

    private void mergeOneTool(List<Recording> recordings) {
        Comparator<Recording> richestFirst =
                comparing(Recording::richest).thenComparingInt(one -> Formats.ALL.indexOf(formats.get(one.source())));
        Map<Recording, List<Recording>> tiers = new TreeMap<>(richestFirst);
        withoutSameSamples(recordings.stream().sorted(richestFirst).toList())
                .forEach(one ->
                        tiers.computeIfAbsent(one, _ -> new ArrayList<>()).add(one));
        List<Recording> richer = new ArrayList<>();
        for (List<Recording> tier : tiers.values()) {
            Map<String, List<Recording>> byFolder = richer.stream().collect(groupingBy(Recording::folder));
            List<Recording> left = new ArrayList<>(tier);
            Set<Recording> taken = new HashSet<>();
            // Looking beside each file first spares comparing every run with every other.
            pair(left, one -> byFolder.getOrDefault(one.folder(), List.of()), taken);
            pair(left, _ -> richer, taken);
            richer.addAll(left);
        }
    }

    private List<Recording> withoutSameSamples(List<Recording> recordings) {
        List<Recording> kept = new ArrayList<>();
        for (Recording one : recordings) {
            Optional<Recording> original = one.richest() != Evidence.Kind.SAMPLES || one.start() == 0
                    ? Optional.empty()
                    : kept.stream()
                            .filter(other -> other.coincides(one, haveOneFormat(one, other))
                                    && Likeness.holdSameSamples(other, one))
                            .findFirst();
            original.ifPresentOrElse(other -> dropAll(one, other), () -> kept.add(one));
        }
        return kept;
    }

    private void pair(List<Recording> poorer, Function<Recording, List<Recording>> candidates, Set<Recording> taken) {
        List<Pair> pairs = new ArrayList<>();
        for (Recording one : poorer) {
            for (Recording richer : candidates.apply(one)) {
                if (!one.isLoad() || !richer.isLoad()) {
                    dropBenchmarks(one, richer);
                } else if (one.richest() == Evidence.Kind.REPORTED && !haveOneFormat(one, richer)) {
                    pairs.add(new Pair(richer, one, Likeness.distance(richer, one)));
                }
            }
        }
        pairs.removeIf(pair -> Double.isNaN(pair.distance));
        pairs.sort(comparingDouble(Pair::distance));
        for (Pair pair : pairs) {
            if (!dropped.contains(pair.poorer.runs().getFirst()) && taken.add(pair.richer)) {
                dropSummary(pair.poorer, pair.richer);
            }
        }
        poorer.removeIf(one -> one.runs().stream().allMatch(run -> dropped.contains(run) || supplements.moves(run)));
    }

    /** A benchmark that failed is only in the console log, and joins the file that has the others. */
    private void dropBenchmarks(Recording poorer, Recording richer) {
        IdentityHashMap<Witness, Witness> same = Likeness.sameBenchmarks(richer, poorer);
        if (same.isEmpty()) {
            return;
        }
        same.forEach((series, partner) -> {
            dropped.addAll(series.runs());
            supplements.addFigures(partner, series);
        });
        poorer.witnesses().stream()
                .filter(series -> series.isEmpty() && !same.containsKey(series))
                .forEach(series -> series.runs().forEach(run -> supplements.move(run, richer.source())));
        originals.put(poorer.source(), richer.source());
    }

    private void dropSummary(Recording summary, Recording richer) {
        dropAll(summary, richer);
        supplements.addSettings(richer.invocation(), summary.invocation());
        for (Witness series : summary.witnesses()) {
            for (Witness own : richer.like(series)) {
                supplements.addFigures(own, series);
                if (isAll(own)
                        && summary.witnesses().stream()
                                .filter(other -> other.first().spec().measure() == Measure.OPERATIONS)
                                .allMatch(other -> richer.like(other).stream()
                                        .allMatch(mine -> mine.total() < WHOLE * other.total()))) {
                    sink.report(Diagnostic.warning(
                                    "fewer-than-summary",
                                    "This file holds " + (long) own.total() + " requests, where " + summary.source()
                                            + " counts " + (long) series.total() + ". Its figures leave out the rest.")
                            .in(richer.source()));
                }
            }
        }
    }

    private boolean haveOneFormat(Recording a, Recording b) {
        return Objects.equals(formats.get(a.source()), formats.get(b.source()));
    }

    private static boolean isAll(Witness series) {
        return series.first().spec().id().name().equals(SeriesId.ALL);
    }

    private void dropAll(Recording copy, Recording original) {
        dropped.addAll(copy.runs());
        originals.put(copy.source(), original.source());
    }
}
