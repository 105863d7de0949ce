package whisker.analysis;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import whisker.model.BuildInfo;
import whisker.model.Diagnostic;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.Reruns;
import whisker.model.Series;
import whisker.model.Shelf;
import whisker.stats.ChangePoints;
import whisker.text.Quantities;

/**
 * Every series across the stored builds.
 *
 * @param builds in the chosen order
 * @param tracks the latest shift first, then those that may have shifted just now, and then the steady ones
 * @param caveats whatever makes the numbers differ from those of the whole files
 */
public record History(
        List<BuildInfo> builds,
        List<Track> tracks,
        Order order,
        Options options,
        List<String> caveats,
        List<Diagnostic> diagnostics) {
    private static final int MOST_CAVEATS = 5;

    /** How builds are lined up. */
    public enum Order {
        DATE,
        VERSION;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Reads only the series that are wanted. */
    public static History of(Shelf shelf, Predicate<Series> wanted, Order order, Options options, Progress progress) {
        List<BuildInfo> stored = shelf.builds();
        progress.begin("Reading the history", stored.size());
        List<Reading> readings = Parallel.map(stored, build -> {
            progress.advance(1);
            return Reading.of(build, shelf.load(), wanted, options);
        });
        Reruns reruns = new Reruns(stored);
        List<Reading> ordered = BuildOrder.sorted(readings, reruns, order);
        List<Track> tracks = Parallel.map(Lineage.among(ordered), lineage -> lineage.tracks(reruns, options)).stream()
                .flatMap(List::stream)
                .sorted(Track.LATEST_SHIFT_FIRST)
                .toList();
        return new History(
                ordered.stream().map(Reading::build).toList(),
                tracks,
                order,
                options,
                caveats(ordered),
                Stream.concat(
                                readings.stream().flatMap(reading -> reading.notes().stream()),
                                notes(stored, reruns, tracks))
                        .toList());
    }

    public History with(List<Track> some) {
        return new History(builds, some, order, options, caveats, diagnostics);
    }

    /** With other names for its series, and other words wherever the user's own text is. No number changes. */
    public History reworded(UnaryOperator<Series> series, UnaryOperator<String> words) {
        List<BuildInfo> named = builds.stream()
                .map(build -> build.described(words.apply(build.name()), "", Map.of()))
                .toList();
        return new History(
                named,
                tracks.stream()
                        .map(track -> Shifts.found(
                                series.apply(track.series()),
                                track.statistic(),
                                words.apply(track.machine()),
                                track.points().stream()
                                        .map(point ->
                                                point.unjudged(named.get(point.place()), words.apply(point.rerun())))
                                        .toList(),
                                options))
                        .toList(),
                order,
                options,
                caveats.stream().map(words).toList(),
                diagnostics.stream()
                        .map(note ->
                                new Diagnostic(note.code(), note.severity(), words.apply(note.message()), null, null))
                        .toList());
    }

    /** The same series and statistic on every machine, this one first. */
    public List<Track> alongside(Track track) {
        return Stream.concat(
                        Stream.of(track),
                        tracks.stream()
                                .filter(other -> !other.machine().equals(track.machine())
                                        && other.statistic().equals(track.statistic())
                                        && other.series()
                                                .id()
                                                .equals(track.series().id())
                                        && other.series()
                                                .variant()
                                                .equals(track.series().variant())
                                        && other.unit().convertsTo(track.unit())))
                .toList();
    }

    public String headline() {
        long shifted =
                tracks.stream().filter(track -> track.latest().isPresent()).count();
        long pending = tracks.stream().filter(track -> track.pending() != null).count();
        String all = Quantities.count(tracks.size(), "measurement");
        String across = " across "
                + Quantities.count(
                        tracks.stream()
                                .flatMap(track -> track.points().stream())
                                .mapToInt(Track.Point::place)
                                .distinct()
                                .count(),
                        "build")
                + ".";
        String lasting = shifted > 0
                ? Quantities.count(shifted) + " of " + all + " shifted for good" + across + " Latest: "
                        + tracks.getFirst().finding() + "."
                : tracks.stream().allMatch(Track::isShort)
                        ? "It takes " + 2 * ChangePoints.SHORTEST_LEVEL
                                + " builds of a series on one machine to tell a lasting shift from an odd build."
                        : "No lasting shift in " + all + across;
        return lasting
                + (pending == 0
                        ? ""
                        : " " + Quantities.count(pending, "measurement") + " moved in the newest builds, unconfirmed.");
    }

    private static List<String> caveats(List<Reading> readings) {
        List<String> all = readings.stream()
                .flatMap(reading -> reading.caveats().stream())
                .distinct()
                .toList();
        return all.size() <= MOST_CAVEATS
                ? all
                : Stream.concat(
                                all.stream().limit(MOST_CAVEATS),
                                Stream.of("The builds' summaries give " + (all.size() - MOST_CAVEATS)
                                        + " more such notes."))
                        .toList();
    }

    private static Stream<Diagnostic> notes(List<BuildInfo> stored, Reruns reruns, List<Track> tracks) {
        long superseded = stored.stream()
                .filter(build -> reruns.supersededBy(build).isPresent())
                .count();
        Stream.Builder<Diagnostic> notes = Stream.builder();
        if (tracks.stream().anyMatch(track -> track.latest().isPresent())) {
            notes.add(Diagnostic.info(
                    "shift", "A machine can shift too. To rule that out, run the two builds around a shift in turns."));
        }
        if (superseded > 0) {
            notes.add(Diagnostic.info(
                    "rerun",
                    "Reruns of the same name supersede " + Quantities.count(superseded, "build")
                            + ". If they are different builds, rename them or record their commits."));
        }
        if (tracks.stream().anyMatch(track -> track.machine().isEmpty())) {
            notes.add(
                    Diagnostic.info(
                            "unknown-machine",
                            "Builds that record no machine are taken to share one. Name it on the Build screen or in whisker.yaml."));
        }
        return notes.build();
    }
}
