package whisker.analysis;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.model.Build;
import whisker.model.Column;
import whisker.model.Evidence;
import whisker.model.Invocation;
import whisker.model.Measure;
import whisker.model.Run;
import whisker.model.SampleStream;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.Unit;
import whisker.text.Quantities;

/** What the files say of how load was applied. */
public final class Loads {
    /** The settings that shape a load, as opposed to the software under it. */
    static final Set<String> SETTINGS =
            Set.of("load", "clients", "connections", "threads", "rate", "scale", "script", "query mode", "batch size");

    private static final Set<String> CLOSED_BY_DESIGN = Set.of("ab", "hey", "jmeter", "locust");
    private static final double NOTABLE_DROPS = 0.001;
    private static final double BACKLOG_GROWTH = 3;

    /** Whether a client waits for each answer before it sends its next request. */
    public enum Loop {
        CLOSED,
        OPEN,
        UNKNOWN
    }

    private Loads() {}

    /** The series that stand for a build's runs: {@code all} of each load tool, and every series of a tool that has none. */
    public static List<Series> principal(Build build) {
        boolean measured =
                build.series().stream().anyMatch(series -> !series.id().name().equals(SeriesId.WALL_TIME));
        Set<String> withAll = build.series().stream()
                .filter(Loads::isWhole)
                .map(series -> series.id().tool())
                .collect(toSet());
        return build.series().stream()
                .filter(series -> withAll.contains(series.id().tool())
                        ? isWhole(series)
                        : !series.id().isSecondary())
                .filter(series -> !(measured && series.id().name().equals(SeriesId.WALL_TIME)))
                .toList();
    }

    public static boolean isLoad(Series series) {
        return series.spec().measure() == Measure.OPERATIONS;
    }

    /** Whether its name may be the path of a URL, and is never that of a command or a script. */
    public static boolean namesRequests(Series series) {
        return (isLoad(series) || series.spec().measure() == Measure.OUTCOMES)
                && !Set.of("hyperfine", "pgbench").contains(series.id().tool());
    }

    /** Other tools say nothing of work that was never started, which is not the same as none. */
    static boolean countsDrops(Series series) {
        return Set.of("k6", "pgbench").contains(series.id().tool());
    }

    public static Loop loop(Series series) {
        Invocation first = series.runs().getFirst().invocation();
        String said = first.settings().getOrDefault("load", "");
        if (said.equals("fixed rate")
                || series.id().tool().equals("vegeta")
                || first.activity().totalDropped() > 0) {
            return Loop.OPEN;
        }
        return said.equals("closed loop")
                        || CLOSED_BY_DESIGN.contains(series.id().tool())
                ? Loop.CLOSED
                : Loop.UNKNOWN;
    }

    /** How many clients a run had on average, or NaN. */
    public static double clients(Run run) {
        return Stream.of("clients", "connections", "threads")
                .map(key -> run.invocation().settings().getOrDefault(key, ""))
                .filter(text -> text.matches("\\d{1,9}"))
                .map(Double::valueOf)
                .findFirst()
                .orElseGet(() -> run.invocation().activity().users().values().stream()
                        .mapToLong(Long::longValue)
                        .average()
                        .orElse(Double.NaN));
    }

    /** How a series shows that its system could not keep up with the planned rate, if it does. */
    public static Optional<String> saturation(Series series, @Nullable Estimate drops, @Nullable Estimate mean) {
        if (drops != null && drops.value() > NOTABLE_DROPS) {
            return Optional.of(Quantities.percent(drops.value()) + " of the planned work was skipped or dropped");
        }
        boolean backlog = mean != null
                && loop(series) == Loop.OPEN
                && !Settling.isRamp(series)
                && mean.runs().stream().anyMatch(run -> keepsGrowing(run.parts()) && lagGrows(run.run()));
        return backlog ? Optional.of("requests fell further and further behind their schedule") : Optional.empty();
    }

    private static boolean isWhole(Series series) {
        return series.id().name().equals(SeriesId.ALL);
    }

    private static boolean keepsGrowing(double[] slices) {
        int last = slices.length - 1;
        return last >= 4
                && slices[last] > BACKLOG_GROWTH * slices[1]
                && IntStream.range(0, last)
                                .filter(i -> slices[i + 1] > slices[i])
                                .count()
                        >= last - 1;
    }

    /** Latency that grows in an open loop is a backlog, unless the log records lag and that is no large part of it. */
    private static boolean lagGrows(Run run) {
        double[] lagAndTime = {0, 0};
        if (run.evidence() instanceof Evidence.Samples(List<SampleStream> streams)) {
            streams.forEach(stream -> stream.forEachBatch(batch -> {
                long[] lags = batch.column(Column.LAG);
                for (int i = 0; i < Math.min(lags.length, batch.size()); i++) {
                    lagAndTime[0] += (double) lags[i];
                    lagAndTime[1] += batch.values()[i] * run.unit().factorTo(Unit.US);
                }
            }));
        }
        return lagAndTime[0] >= lagAndTime[1] / 2;
    }
}
