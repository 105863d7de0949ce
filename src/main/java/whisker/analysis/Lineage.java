package whisker.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import whisker.model.BuildInfo;
import whisker.model.Reruns;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.model.Unit;

/** One series on one machine, followed from build to build as a comparison would match it. */
final class Lineage {
    private record Entry(int place, Reading reading, Reading.Measured measured) {}

    private final List<Entry> entries = new ArrayList<>();

    private Lineage() {}

    /** Takes the builds in order. */
    static List<Lineage> among(List<Reading> readings) {
        Map<String, List<Lineage>> byMachine = new LinkedHashMap<>();
        for (int i = 0; i < readings.size(); i++) {
            int place = i;
            Reading reading = readings.get(i);
            reading.series().stream()
                    .map(measured -> new Entry(place, reading, measured))
                    .collect(groupingBy(entry -> entry.measured.machine(), LinkedHashMap::new, Collectors.toList()))
                    .forEach((machine, own) -> extend(byMachine.computeIfAbsent(machine, _ -> new ArrayList<>()), own));
        }
        return byMachine.values().stream().flatMap(List::stream).toList();
    }

    private static void extend(List<Lineage> lineages, List<Entry> ofBuild) {
        IdentityHashMap<Series, Lineage> known = new IdentityHashMap<>();
        lineages.forEach(lineage -> known.put(lineage.series(), lineage));
        IdentityHashMap<Series, Lineage> matched = new IdentityHashMap<>();
        Matching.pairs(
                        lineages.stream().map(Lineage::series).toList(),
                        ofBuild.stream().map(entry -> entry.measured.series()).toList())
                .forEach(pair -> matched.put(pair.candidate(), known.get(pair.baseline())));
        for (Entry entry : ofBuild) {
            Lineage lineage = matched.get(entry.measured.series());
            if (lineage == null) {
                lineage = new Lineage();
                lineages.add(lineage);
            }
            lineage.entries.add(entry);
        }
    }

    /** One for each statistic, apart from a rate of failures that was always zero. */
    List<Track> tracks(Reruns reruns, Options options) {
        Map<Long, BuildInfo> newestRun = new HashMap<>();
        entries.forEach(
                entry -> newestRun.put(reruns.original(entry.reading.build()).id(), entry.reading.build()));
        Set<Statistic> known = entries.stream()
                .flatMap(entry -> entry.measured.values().stream())
                .map(Reading.Value::estimate)
                .filter(estimate -> !estimate.statistic().isShare() || estimate.value() > 0)
                .map(Estimate::statistic)
                .collect(toSet());
        List<Track> tracks = new ArrayList<>();
        for (Statistic statistic :
                options.statistics().stream().filter(known::contains).toList()) {
            Unit unit = statistic.unit(series().spec().unit());
            List<Track.Point> points = entries.stream()
                    .flatMap(entry -> point(
                            entry,
                            statistic,
                            unit,
                            reruns,
                            requireNonNull(newestRun.get(
                                    reruns.original(entry.reading.build()).id())))
                            .stream())
                    .toList();
            tracks.add(
                    Shifts.found(series(), statistic, entries.getLast().measured.machine(), points, options));
        }
        return tracks;
    }

    /** As the newest build has it. */
    private Series series() {
        return entries.getLast().measured.series();
    }

    /** A rerun supersedes only the series that it has. */
    private static Optional<Track.Point> point(
            Entry entry, Statistic statistic, Unit unit, Reruns reruns, BuildInfo newestRun) {
        BuildInfo build = entry.reading.build();
        Optional<Reading.Value> value = entry.measured.values().stream()
                .filter(own -> own.estimate().statistic().equals(statistic))
                .findFirst();
        if (value.isEmpty() && !entry.measured.failed()) {
            return Optional.empty();
        }
        boolean superseded = newestRun.id() != build.id();
        return Optional.of(new Track.Point(
                build,
                entry.place,
                entry.reading.measured(),
                value.map(own -> own.estimate().withoutRuns(unit)).orElse(null),
                value.map(Reading.Value::runs).orElse(0),
                value.map(Reading.Value::error).orElse(Double.NaN),
                superseded ? Track.State.SUPERSEDED : value.isEmpty() ? Track.State.FAILED : Track.State.COUNTED,
                superseded
                        ? "superseded by " + newestRun.name()
                        : reruns.supersedes(build)
                                .map(old -> "rerun of " + old.name())
                                .orElse("")));
    }
}
