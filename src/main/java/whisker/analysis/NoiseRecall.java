package whisker.analysis;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.Fact;
import whisker.model.FileReceipt;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.Series;
import whisker.model.Shelf;
import whisker.model.Statistic;
import whisker.model.WhiskerException;
import whisker.stats.Repeats;

/** Looks through the stored builds nearest to a comparison for repeats of its series. It reads no raw sample. */
public final class NoiseRecall {
    private static final int MOST_BUILDS_OPENED = 60;
    private static final int MOST_BUILDS_USED = 20;

    /** Reading an index takes longer the more distinct values it has, so large builds use up the search sooner. */
    private static final long MOST_RECORDS = 20_000_000;

    /** One series of the baseline, where it is in the compared builds, and where in the others by their place. */
    private record Subject(
            int place, Series series, String machine, List<Series> candidates, NavigableMap<Integer, Series> others) {}

    private final IdentityHashMap<Series, Subject> subjects = new IdentityHashMap<>();
    private final List<Series> baseline;
    private final Options options;
    private final Progress progress;

    private NoiseRecall(Build first, Options options, Progress progress) {
        this.options = options;
        this.progress = progress;
        baseline = counted(first).series();
        for (int place = 0; place < baseline.size(); place++) {
            Series series = baseline.get(place);
            if (!Noise.of(series, options).isKnown()) {
                subjects.put(
                        series,
                        new Subject(
                                place, series, Machines.of(first.info(), series), new ArrayList<>(), new TreeMap<>()));
            }
        }
    }

    /** The options with what is remembered of these builds' series, unless that is settled.  */
    public static Options into(Options options, List<Build> compared, Shelf shelf, Progress progress) {
        if (options.memory().settled()
                || compared.size() < 2
                || !options.window().isWhole()) {
            return options;
        }
        NoiseRecall recall = new NoiseRecall(compared.getFirst(), options, progress);
        compared.stream().skip(1).forEach(recall::addCandidate);
        long records = 0;
        int used = 0;
        for (int place : nearest(compared, shelf.builds())) {
            if (used == MOST_BUILDS_USED || records > MOST_RECORDS || recall.subjects.isEmpty()) {
                break;
            }
            try {
                Build other = shelf.load().apply(shelf.builds().get(place));
                if (recall.addOther(place, other)) {
                    used++;
                    records += other.files().stream()
                            .mapToLong(FileReceipt::records)
                            .sum();
                }
            } catch (WhiskerException _) {
                // A damaged build teaches nothing, and must not stop a comparison that it is no part of.
            }
        }
        return options.with(recall.memory());
    }

    /** The places of the builds worth opening, by their distance from the newest of those compared. */
    private static List<Integer> nearest(List<Build> compared, List<BuildInfo> stored) {
        // A build that was read from a path has an id of another store.
        Function<BuildInfo, Object> identity = build -> List.of(build.id(), build.imported());
        List<Object> identities = stored.stream().map(identity).toList();
        List<Integer> places = compared.stream()
                .map(build -> identities.indexOf(identity.apply(build.info())))
                .map(place -> place < 0 ? stored.size() : place)
                .toList();
        int newest = Collections.max(places);
        BuildInfo first = compared.getFirst().info();
        return IntStream.range(0, stored.size())
                .filter(place -> !places.contains(place)
                        && stored.get(place).fact(Fact.MACHINE).equals(first.fact(Fact.MACHINE))
                        && !Collections.disjoint(stored.get(place).tools(), first.tools()))
                .boxed()
                .sorted(comparingInt(place -> Math.abs(place - newest)))
                .limit(MOST_BUILDS_OPENED)
                .toList();
    }

    private void addCandidate(Build candidate) {
        forEachMatch(candidate, (subject, series) -> {
            subject.candidates.add(series);
            if (!subject.machine.equals(Machines.of(candidate.info(), series))) {
                subjects.remove(subject.series);
            }
        });
    }

    private boolean addOther(int place, Build other) {
        forEachMatch(other, (subject, series) -> {
            if (subject.machine.equals(Machines.of(other.info(), series))
                    && series.evidence() == subject.series.evidence()
                    && load(series).equals(load(subject.series))) {
                subject.others.put(place, series);
            }
        });
        return subjects.values().stream().anyMatch(subject -> subject.others.containsKey(place));
    }

    private void forEachMatch(Build build, BiConsumer<Subject, Series> visitor) {
        for (SeriesPair pair : Matching.pairs(baseline, counted(build).series())) {
            Subject subject = subjects.get(pair.baseline());
            if (subject != null && pair.candidate() != null) {
                visitor.accept(subject, pair.candidate());
            }
        }
    }

    private Build counted(Build build) {
        return Scoping.apply(build, TimeWindow.WHOLE, progress);
    }

    /** Another load has another noise. */
    private static Map<String, String> load(Series series) {
        Map<String, String> settings =
                new HashMap<>(series.runs().getFirst().invocation().settings());
        settings.remove(Fact.COMMIT.key());
        return settings;
    }

    private NoiseMemory memory() {
        List<Subject> repeated = subjects.values().stream()
                .filter(subject -> !subject.others.isEmpty())
                .toList();
        progress.begin("Recalling the noise of other builds", repeated.size());
        Map<String, NoiseMemory.Remembered> rows = new HashMap<>();
        Parallel.map(repeated, this::remembered).forEach(rows::putAll);
        return new NoiseMemory(true, rows);
    }

    private Map<String, NoiseMemory.Remembered> remembered(Subject subject) {
        progress.advance(1);
        List<Statistic> statistics = Estimates.testable(subject.series, options).stream()
                .filter(statistic -> !statistic.isShare())
                .toList();
        Function<Series, SeriesData> read =
                series -> SeriesData.lean(series, subject.series.spec().unit(), options);
        Function<SeriesData, List<List<Float>>> runs = data -> data.runs().stream()
                .filter(run -> run.run().finished())
                .map(run -> statistics.stream()
                        .map(statistic -> (float) run.value(statistic))
                        .toList())
                .toList();
        SeriesData own = read.apply(subject.series);
        // A run that was stored twice would agree with itself, so only the first with its very numbers counts.
        Set<List<Float>> seen = new HashSet<>(runs.apply(own));
        subject.candidates.stream().map(read).map(runs).forEach(seen::addAll);
        List<List<List<Float>>> builds = subject.others.values().stream()
                .flatMap(series -> readable(series, read).stream())
                .map(data -> runs.apply(data).stream().filter(seen::add).toList())
                .toList();
        Map<String, NoiseMemory.Remembered> rows = new HashMap<>();
        for (int i = 0; i < statistics.size(); i++) {
            int column = i;
            Repeats repeats = Repeats.of(builds.stream()
                    .map(build -> build.stream()
                            .mapToDouble(run -> Math.log(run.get(column)))
                            .filter(Double::isFinite)
                            .toArray())
                    .filter(logs -> logs.length > 0)
                    .toList());
            if (repeats.sayEnough()) {
                rows.put(
                        NoiseMemory.key(subject.place, statistics.get(i), own.value(statistics.get(i))),
                        new NoiseMemory.Remembered(repeats, !subject.machine.isEmpty()));
            }
        }
        return rows;
    }

    /** Damage to an index shows only when it is read. */
    private static Optional<SeriesData> readable(Series series, Function<Series, SeriesData> read) {
        try {
            return Optional.of(read.apply(series));
        } catch (WhiskerException _) {
            return Optional.empty();
        }
    }
}
