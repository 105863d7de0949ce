package whisker.analysis;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.model.Better;
import whisker.model.BuildInfo;
import whisker.model.NaturalOrder;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.Verdict;
import whisker.stats.ChangePoints;
import whisker.stats.Describe;
import whisker.text.Dates;
import whisker.text.Names;
import whisker.text.Quantities;

/**
 * One statistic of one series on one machine, across builds.
 *
 * @param series as the newest build has it, without its runs
 * @param machine empty where none is recorded
 * @param shifts those that lasted, oldest first
 * @param pending a move of the newest builds, which are too few to confirm it
 */
public record Track(
        Series series,
        Statistic statistic,
        String machine,
        List<Point> points,
        List<Level> levels,
        List<Shift> shifts,
        @Nullable Shift pending) {
    static final Comparator<Track> LATEST_SHIFT_FIRST = comparing((Track track) -> track.shifts.isEmpty())
            .thenComparingInt(track ->
                    -track.notable().map(shift -> shift.after().place()).orElse(0))
            .thenComparingDouble(track -> -track.notable().map(Shift::size).orElse(0.0))
            .thenComparing(track -> track.series.id().tool())
            .thenComparing(track -> track.series.label(), NaturalOrder.TEXT);

    /** What a build's result counts as. */
    public enum State {
        COUNTED,
        /** Far from its level, to which later builds came back. */
        ODD,
        SUPERSEDED,
        FAILED;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One build's result.
     *
     * @param place of its build in the history
     * @param measured null where nothing says when it ran
     * @param estimate without its runs; null if it failed
     * @param error the least standard error that it is weighed with
     * @param rerun which build it is a rerun of or is superseded by, in words; otherwise empty
     */
    public record Point(
            BuildInfo build,
            int place,
            @Nullable Instant measured,
            @Nullable Estimate estimate,
            int runs,
            double error,
            State state,
            String rerun) {
        /** NaN if it failed. */
        public double value() {
            return estimate == null ? Double.NaN : estimate.value();
        }

        public String text() {
            return estimate == null ? "failed" : estimate.fullText();
        }

        /** Empty where a range stands in for the value, or there is no interval. */
        public String intervalText() {
            return estimate == null
                            || estimate.isReplacedByRange()
                            || !estimate.interval().isKnown()
                    ? ""
                    : Quantities.range(
                            estimate.interval().low(), estimate.interval().high(), estimate.unit());
        }

        public String day() {
            return measured == null ? "imported " + Dates.day(build.imported()) : Dates.day(measured);
        }

        Point unjudged(BuildInfo renamed, String note) {
            return new Point(
                    renamed, place, measured, estimate, runs, error, state == State.ODD ? State.COUNTED : state, note);
        }

        Point as(State other) {
            return new Point(build, place, measured, estimate, runs, error, other, rerun);
        }
    }

    /**
     * A stretch of builds between shifts, without its odd ones.
     *
     * @param value their median
     * @param text the value, or their usual range where most of them show one
     */
    public record Level(Point first, Point last, double value, String text) {
        static Level of(List<Point> points) {
            List<Estimate> all =
                    points.stream().map(point -> requireNonNull(point.estimate)).toList();
            List<Estimate> wide =
                    all.stream().filter(Estimate::isReplacedByRange).toList();
            double value = median(all, Estimate::value);
            Unit unit = all.getFirst().unit();
            String text = 2 * wide.size() > all.size()
                    ? Quantities.range(
                            median(wide, own -> own.shownRange().low()),
                            median(wide, own -> own.shownRange().high()),
                            unit)
                    : Quantities.of(value, unit);
            return new Level(points.getFirst(), points.getLast(), value, text);
        }

        private static double median(List<Estimate> estimates, ToDoubleFunction<Estimate> number) {
            return Describe.median(estimates.stream().mapToDouble(number).toArray());
        }
    }

    /** The step from one level to the next. */
    public record Shift(Level from, Level to, Statistic statistic, Better better, boolean lasting) {
        public Point before() {
            return from.last;
        }

        public Point after() {
            return to.first;
        }

        /** As in a comparison: a ratio less one, or the difference of two shares. */
        public double change() {
            return statistic.isShare() ? to.value - from.value : (to.value - from.value) / Math.abs(from.value);
        }

        public String changeText() {
            return Quantities.change(change(), statistic);
        }

        public Verdict verdict() {
            if (better == Better.NEITHER) {
                return Verdict.UNTESTED;
            }
            boolean worse = to.value > from.value == (better == Better.LOWER);
            return lasting
                    ? (worse ? Verdict.WORSE : Verdict.BETTER)
                    : worse ? Verdict.POSSIBLY_WORSE : Verdict.POSSIBLY_BETTER;
        }

        /** Such as {@code +12% at v2.4}. */
        public String text() {
            return changeText() + " at " + Names.printable(after().build.name());
        }

        private double size() {
            return Math.abs(statistic.isShare() ? change() : Math.log1p(Math.max(-1, change())));
        }
    }

    public Unit unit() {
        return statistic.unit(series.spec().unit());
    }

    public Optional<Shift> latest() {
        return shifts.isEmpty() ? Optional.empty() : Optional.of(shifts.getLast());
    }

    /** The latest lasting shift, or else one that is unconfirmed. */
    public Optional<Shift> notable() {
        return latest().or(() -> Optional.ofNullable(pending));
    }

    /** The lasting shifts, and then any that is unconfirmed. */
    public List<Shift> moves() {
        return Stream.concat(shifts.stream(), Stream.ofNullable(pending)).toList();
    }

    public long count(State state) {
        return points.stream().filter(point -> point.state == state).count();
    }

    /** Whether it has too few builds for two levels. */
    public boolean isShort() {
        return count(State.COUNTED) + count(State.ODD) < 2 * ChangePoints.SHORTEST_LEVEL;
    }

    /** What stands where there is no lasting shift. */
    public String steadyText() {
        return isShort() ? "too few builds" : "none";
    }

    public String machineText() {
        return machine.isEmpty() ? "machine not recorded" : machine;
    }

    /** A sentence with no full stop. */
    public String finding() {
        String name = Names.shorten(Names.brief(series), 80) + " " + statistic.key();
        return notable()
                .map(shift -> name + (shift.lasting ? " shifted by " : " moved by ") + shift.text() + ", from "
                        + shift.from.text + " to " + shift.to.text
                        + (shift.lasting ? "" : ", which is not confirmed yet"))
                .orElse(name
                        + (isShort()
                                ? " has too few builds to show a lasting shift"
                                : " shows no lasting shift in " + Quantities.count(points.size(), "build")));
    }

    /** What there is to say of one of its points, or nothing. */
    public String note(Point point) {
        Stream<String> moved = moves().stream()
                .filter(shift -> shift.after().place == point.place)
                .map(shift -> (shift.lasting ? "shift of " : "unconfirmed move of ") + shift.changeText());
        return Stream.concat(moved, Stream.of(point.state == State.ODD ? "odd build" : "", point.rerun))
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
    }

    /** A track is itself, and comparing its parts would walk through every build. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
