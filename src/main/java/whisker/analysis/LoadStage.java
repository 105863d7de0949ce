package whisker.analysis;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whisker.model.Build;
import whisker.model.Diagnostic;
import whisker.model.Run;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.Span;
import whisker.text.Quantities;

/** A stretch of a run in which the planned number of users holds, or moves steadily. */
public record LoadStage(TimeWindow window, long fromUsers, long toUsers) {
    private static final int SHORTEST_SECONDS = 3;
    private static final int MOST_STAGES = 12;

    /** A bend counts if the users stray this share of their peak from a straight line. */
    private static final double BEND = 0.05;

    /** The stages of the series' first whole run. None unless its load was meant to vary. */
    public static List<LoadStage> of(Series series) {
        Run run = series.stored().getFirst();
        Span span = run.invocation().span();
        if (span == null || !Ramps.isPlanned(run)) {
            return List.of();
        }
        SortedMap<Long, Long> active = run.invocation().activity().users();
        double[] seconds = active.keySet().stream()
                .mapToDouble(second -> Math.max(0, Math.rint((double) second - (double) span.start() / 1e6)))
                .toArray();
        long[] users = active.values().stream().mapToLong(Long::longValue).toArray();
        List<Integer> corners = corners(
                seconds,
                users,
                Math.max(1.5, BEND * (double) Arrays.stream(users).max().orElseThrow()));
        return IntStream.range(1, corners.size())
                .filter(i -> seconds[corners.get(i)] - seconds[corners.get(i - 1)] >= SHORTEST_SECONDS)
                .mapToObj(i -> new LoadStage(
                        new TimeWindow(
                                i == 1 ? 0 : seconds[corners.get(i - 1)],
                                i == corners.size() - 1 ? 0 : seconds[corners.get(i)]),
                        users[corners.get(i - 1)],
                        users[corners.get(i)]))
                .toList();
    }

    /** Offers the stages of the first series that has any, unless a window is set already. */
    static Stream<Diagnostic> note(Build build, TimeWindow window) {
        return build.series().stream()
                .filter(series -> window.isWhole() && series.id().name().equals(SeriesId.ALL))
                .map(LoadStage::of)
                .filter(stages -> stages.size() > 1)
                .limit(1)
                .map(stages -> Diagnostic.info(
                        "planned-ramp",
                        "The load was meant to vary, so the numbers mix its stages. Each can be a window of time: "
                                + stages.stream().map(LoadStage::text).collect(joining("; ")) + "."));
    }

    /** Such as {@code 50 users, from 10 s to 20 s}. */
    public String text() {
        return (fromUsers == toUsers ? "" : fromUsers + " to ") + Quantities.count(toUsers, "user") + ", "
                + window.text();
    }

    /** Splits again and again at the point furthest from the line between its neighbouring corners. */
    private static List<Integer> corners(double[] seconds, long[] users, double tolerance) {
        NavigableSet<Integer> corners = new TreeSet<>(List.of(0, users.length - 1));
        IntToDoubleFunction stray = i -> {
            int from = requireNonNull(corners.floor(i));
            int to = requireNonNull(corners.ceiling(i));
            double share =
                    seconds[to] == seconds[from] ? 0 : (seconds[i] - seconds[from]) / (seconds[to] - seconds[from]);
            return Math.abs((double) (users[i] - users[from]) - share * (double) (users[to] - users[from]));
        };
        while (corners.size() <= 2 * MOST_STAGES) {
            int furthest = IntStream.range(0, users.length)
                    .boxed()
                    .max(comparingDouble(stray::applyAsDouble))
                    .orElseThrow();
            if (stray.applyAsDouble(furthest) <= tolerance) {
                break;
            }
            corners.add(furthest);
        }
        return List.copyOf(corners);
    }
}
