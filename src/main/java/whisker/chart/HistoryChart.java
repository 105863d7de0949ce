package whisker.chart;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.awt.Color;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import whisker.analysis.Estimate;
import whisker.analysis.History;
import whisker.analysis.Interval;
import whisker.analysis.Track;
import whisker.text.Dates;
import whisker.text.Names;
import whisker.text.Quantities;

/** A series across builds, in one colour for each machine, with its levels and the shifts between them. */
public final class HistoryChart extends Chart {
    private static final int MOST_LABELLED_SHIFTS = 8;

    private final History history;
    private final Track track;
    private final List<Track> machines;
    private final IntSummaryStatistics places;

    /** The horizontal axis is the builds' places in the history. */
    public HistoryChart(History history, Track track) {
        this.history = history;
        this.track = track;
        machines = history.alongside(track).stream()
                .sorted(comparing(Track::machine))
                .toList();
        places = points().mapToInt(Track.Point::place).summaryStatistics();
    }

    @Override
    Layout layout(Look look) {
        List<Layer> layers = new ArrayList<>();
        List<Caption.Key> keys = new ArrayList<>();
        double shown = (places.getMax() - places.getMin() + 1)
                * (look.view().zoom().high() - look.view().zoom().low());
        double size = Math.clamp(0.55 * look.width() / shown, 2.5, 8);
        for (Track own : machines) {
            Color colour = look.palette()
                    .hues()
                    .get(keys.size() % look.palette().hues().size());
            draw(own, new Pen(keys.size(), colour, "", layers), size, look.palette());
            keys.add(new Caption.Key(
                    colour,
                    Names.shorten(
                            Names.printable(
                                    own.machine().isEmpty() ? Names.capitalised(own.machineText()) : own.machine()),
                            70),
                    basis(own)));
        }
        for (Track.Shift shift : track.moves()) {
            Color tone = look.palette().of(shift.verdict());
            boolean labelled = track.moves().size() <= MOST_LABELLED_SHIFTS;
            double reach = Math.max((shift.after().place() - shift.before().place()) / 2.0, 4 * shown / look.width());
            layers.add(new Layer.Shade(
                    Layer.SHARED,
                    Palette.faded(tone, shift.lasting() ? 0.2 : 0.1),
                    placeOf(shift) - reach,
                    placeOf(shift) + reach,
                    labelled ? shift.changeText() + (shift.lasting() ? "" : "?") : ""));
        }
        DoubleSummaryStatistics seen = new Panel(Axis.counting(""), 1, layers)
                .ys()
                .filter(Double::isFinite)
                .summaryStatistics();
        // Room above for the shifts' labels, and never so little range that jitter looks like a change.
        Axis values = Axis.of(
                        Names.of(track.statistic()),
                        track.unit(),
                        look.isLogarithmic(spansWidely(DoubleStream.of(seen.getMin(), seen.getMax()))))
                .reaching(
                        0.975 * seen.getAverage(),
                        1.025 * seen.getAverage(),
                        seen.getMax() + 0.08 * (seen.getMax() - seen.getMin()));
        return new Layout(caption(keys), builds(), List.of(new Panel(values, 1, layers)), false);
    }

    /** Where a shift is drawn on the horizontal axis. */
    public static double placeOf(Track.Shift shift) {
        return (shift.before().place() + shift.after().place()) / 2.0;
    }

    private Stream<Track.Point> points() {
        return machines.stream().flatMap(own -> own.points().stream());
    }

    private void draw(Track own, Pen pen, double size, Palette palette) {
        double factor = own.unit().factorTo(track.unit());
        Map<Track.State, List<Track.Point>> byState = own.points().stream()
                .collect(groupingBy(
                        point -> point.estimate() == null ? Track.State.FAILED : point.state(),
                        TreeMap::new,
                        Collectors.toList()));
        byState.forEach((state, points) -> {
            if (state == Track.State.FAILED) {
                points.forEach(point -> pen.layers()
                        .add(new Layer.Shade(
                                pen.side(),
                                Palette.faded(palette.muted(), 0.25),
                                point.place() - 0.25,
                                point.place() + 0.25,
                                "")));
                return;
            }
            Color colour = state == Track.State.SUPERSEDED ? palette.muted() : pen.colour();
            List<Track.Point> ranges = points.stream()
                    .filter(point -> requireNonNull(point.estimate()).isReplacedByRange())
                    .toList();
            List<Track.Point> dots = points.stream()
                    .filter(point -> !requireNonNull(point.estimate()).isReplacedByRange())
                    .toList();
            strokes(pen, Palette.faded(colour, 0.45), ranges, Estimate::shownRange, factor, Math.max(size - 1, 2));
            strokes(pen, Palette.faded(colour, size < 4 ? 0.18 : 0.4), dots, Estimate::interval, factor, 1.2);
            pen.layers()
                    .add(new Layer.Dots(
                            pen.side(),
                            colour,
                            each(dots, Track.Point::place),
                            each(dots, point -> factor * point.value()),
                            size,
                            state == Track.State.COUNTED ? Layer.Marker.DOT : Layer.Marker.RING));
        });
        for (Track.Level level : own.levels()) {
            if (level.first().place() == level.last().place()) {
                continue;
            }
            boolean pending = own.pending() != null
                    && level.first().place() == own.pending().after().place();
            pen.line(
                    new double[] {level.first().place() - 0.4, level.last().place() + 0.4},
                    new double[] {factor * level.value(), factor * level.value()},
                    1.6,
                    pending ? Layer.Dash.DASHED : Layer.Dash.SOLID);
        }
        double usual = own.points().stream()
                .mapToDouble(Track.Point::value)
                .filter(Double::isFinite)
                .average()
                .orElse(0);
        own.points()
                .forEach(point -> pen.layers()
                        .add(new Layer.Hint(
                                pen.side(), point.place(), factor * height(point, usual), hint(own, point))));
    }

    private static double height(Track.Point point, double usual) {
        Estimate estimate = point.estimate();
        return estimate == null
                ? usual
                : estimate.isReplacedByRange() ? estimate.shownRange().high() : estimate.value();
    }

    /** One broken line holds them all, so that a thousand builds stay quick to draw. */
    private static void strokes(
            Pen pen,
            Color colour,
            List<Track.Point> points,
            Function<Estimate, Interval> reach,
            double factor,
            double width) {
        double[] x = points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.place(), point.place(), point.place()))
                .toArray();
        double[] y = points.stream()
                .map(point -> reach.apply(requireNonNull(point.estimate())))
                .flatMapToDouble(
                        interval -> DoubleStream.of(factor * interval.low(), factor * interval.high(), Double.NaN))
                .toArray();
        pen.layers().add(new Layer.Line(pen.side(), colour, x, y, width, Layer.Dash.SOLID));
    }

    private String hint(Track own, Track.Point point) {
        return Stream.of(
                        point.build().name() + " · " + point.day(),
                        point.text() + (point.runs() == 0 ? "" : " · " + Quantities.count(point.runs(), "run")),
                        point.intervalText().isEmpty()
                                ? ""
                                : Caption.interval(history.options()) + " " + point.intervalText(),
                        machines.size() > 1 ? own.machineText() : "",
                        Names.capitalised(own.note(point)))
                .filter(line -> !line.isEmpty())
                .collect(joining("\n"));
    }

    private Axis builds() {
        return new Axis(
                "Builds, by " + history.order().key(),
                false,
                List.of(places.getMin() - 0.5, places.getMax() + 0.5),
                0.025,
                (low, high, most) -> Axis.steps(low - places.getMin(), high - places.getMin(), most)
                        .filter(step ->
                                step == Math.rint(step) && step >= 0 && places.getMin() + step <= places.getMax())
                        .mapToInt(step -> places.getMin() + (int) step)
                        .mapToObj(place -> new Axis.Tick(
                                place,
                                Names.shorten(
                                        Names.printable(
                                                history.builds().get(place).name()),
                                        16)))
                        .toList());
    }

    private static String basis(Track own) {
        IntSummaryStatistics runs = own.points().stream()
                .mapToInt(Track.Point::runs)
                .filter(count -> count > 0)
                .summaryStatistics();
        return Quantities.count(own.points().size(), "build") + " of "
                + (runs.getMin() < runs.getMax() ? runs.getMin() + " to " : "")
                + Quantities.count(runs.getMax(), "run");
    }

    private Caption caption(List<Caption.Key> keys) {
        Set<Track.State> states = points().map(Track.Point::state).collect(toSet());
        List<Estimate> wide = points().map(Track.Point::estimate)
                .filter(own -> own != null && own.isReplacedByRange())
                .toList();
        String reading = Stream.of(
                        wide.size() == points().count()
                                ? ""
                                : "Dots are builds, each with its " + Caption.interval(history.options()) + ".",
                        wide.isEmpty()
                                ? ""
                                : "A bar is a build whose spread is too large for one value: "
                                        + (wide.stream()
                                                        .anyMatch(own -> own.middleNinety()
                                                                .isKnown())
                                                ? "p5 to p95 of its samples, or "
                                                : "")
                                        + "the range of its runs.",
                        "A level is the median of the builds between lasting shifts"
                                + (track.moves().isEmpty()
                                        ? "."
                                        : machines.size() > 1
                                                ? ". Those on " + Names.printable(track.machineText()) + " are shaded."
                                                : ", which are shaded."),
                        states.contains(Track.State.ODD) ? "A ring is one odd build." : "",
                        track.pending() == null
                                ? ""
                                : "A question mark is a move that too few builds have followed to confirm it.",
                        states.contains(Track.State.SUPERSEDED) ? "A grey mark was superseded by a rerun." : "",
                        states.contains(Track.State.FAILED) ? "A grey stripe is a build that failed." : "")
                .filter(sentence -> !sentence.isEmpty())
                .collect(joining(" "));
        List<String> days = points().map(point -> Dates.day(
                        requireNonNullElse(point.measured(), point.build().imported())))
                .distinct()
                .sorted()
                .toList();
        String dated = (points().allMatch(point -> point.measured() != null) ? "Measured " : "Measured or read ")
                + days.getFirst() + (days.size() > 1 ? " to " + days.getLast() : "") + ".";
        return new Caption(
                track.finding(),
                "History · " + track.series().id().tool() + " · "
                        + Names.shorten(Names.printable(track.series().label()), 110),
                keys,
                reading,
                String.join(" ", history.caveats()) + " " + dated + " Drawn by Whisker.");
    }
}
