package whisker.chart;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whisker.analysis.Estimate;
import whisker.analysis.Focus;
import whisker.analysis.Interval;
import whisker.analysis.RunValue;
import whisker.model.NaturalOrder;
import whisker.model.Unit;
import whisker.text.Names;
import whisker.text.Quantities;

/** Every run as a dot in the order that it was made, and beside them each build's range and interval. */
final class RunsChart extends Chart {
    private static final int MOST_PARTS = 1500;

    /** A run of a side. The reason is empty unless it was left out. */
    private record Entry(int side, RunValue run, String reason) {}

    private final Focus focus;
    private final Unit unit;
    private final List<Entry> entries = new ArrayList<>();
    private final boolean clocked;

    RunsChart(Focus focus) {
        this.focus = focus;
        unit = focus.statistic().unit(focus.unit());
        for (int i = 0; i < focus.sides().size(); i++) {
            int place = i;
            Focus.Side side = focus.sides().get(i);
            List<Entry> own = new ArrayList<>();
            if (side.estimate() != null) {
                side.estimate().runs().forEach(run -> own.add(new Entry(place, run, "")));
            }
            focus.absent(side).forEach(absent -> own.add(new Entry(place, absent.run(), absent.reason())));
            own.sort(comparing(entry -> entry.run.run().label(), NaturalOrder.TEXT));
            entries.addAll(own);
        }
        clocked = entries.stream()
                .allMatch(entry -> entry.run.span() != null && entry.run.span().isWallClock());
        if (clocked) {
            entries.sort(comparingLong(entry -> requireNonNull(entry.run.span()).start()));
        }
    }

    @Override
    Layout layout(Look look) {
        List<Layer> layers = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            draw(entries.get(i), i + 1, Pen.of(focus, entries.get(i).side, look, layers), look);
        }
        double pitch = Math.max(1, entries.size() / 7.0);
        List<Axis.Tick> names = new ArrayList<>();
        for (int side = 0; side < focus.sides().size(); side++) {
            double x = entries.size() + pitch * (side + 1.2);
            Estimate estimate = focus.sides().get(side).estimate();
            if (estimate != null) {
                draw(estimate, x, Pen.of(focus, side, look, layers));
                names.add(new Axis.Tick(
                        x,
                        Names.shorten(
                                Names.printable(focus.sides().get(side).build().name()),
                                Math.max(6, (int) (look.width() * pitch / (entries.size() + 3 * pitch) / 9)))));
            }
        }
        double divider = entries.size() + 0.6 * pitch;
        layers.add(new Layer.Shade(Layer.SHARED, Palette.faded(look.palette().muted(), 0.5), divider, divider, ""));
        Axis.Ticks numbers = Axis.counting("").ticks();
        Axis order = new Axis(
                clocked ? "Runs, in the order they were made" : "Runs",
                false,
                List.of(0.4, entries.size() + pitch * (focus.sides().size() + 0.7)),
                0,
                (low, high, most) -> Stream.concat(
                                numbers.between(low, high, 2 * most).stream()
                                        .filter(tick -> tick.value() <= entries.size()),
                                names.stream().filter(tick -> tick.value() >= low && tick.value() <= high))
                        .toList());
        Axis values = Axis.of(
                Names.of(focus.statistic()),
                unit,
                look.isLogarithmic(spansWidely(entries.stream().mapToDouble(entry -> entry.run.value()))));
        // An axis of less than 5% would make any jitter look like a change.
        double level = entries.stream()
                .mapToDouble(entry -> entry.run.value())
                .filter(Double::isFinite)
                .average()
                .orElse(0);
        String reading = (focus.statistic().isPercentile()
                        ? "Dots are runs."
                        : "Large dots are runs, and small ones their iterations or slices of time.")
                + (entries.stream().allMatch(entry -> entry.reason.isEmpty()) ? "" : " A grey ring was left out.")
                + " On the right, the bar spans the runs and the line is the "
                + Caption.interval(focus.options())
                + "; a diamond is the pooled value, unless the spread is too large for one.";
        return new Layout(
                Caption.of(focus, look, "Runs", reading),
                order,
                List.of(new Panel(values.reaching(0.975 * level, 1.025 * level), 1, layers)
                        .limited(focus, focus.statistic()::equals, look)),
                look.view().sideBySide());
    }

    private void draw(Entry entry, double x, Pen pen, Look look) {
        RunValue run = entry.run;
        String text = run.run().label() + "\n" + Quantities.of(run.value(), unit);
        if (!entry.reason.isEmpty()) {
            pen.layers().add(Layer.Dots.at(entry.side, look.palette().muted(), x, run.value(), 9, Layer.Marker.RING));
            pen.hint(x, run.value(), text + "\nLeft out: " + entry.reason);
            return;
        }
        int count = run.parts().length;
        // A slice holds too few samples for a tail, and would only stretch the axis.
        if (!focus.statistic().isPercentile() && count * entries.size() <= MOST_PARTS) {
            double[] spread = IntStream.range(0, count)
                    .mapToDouble(i -> x + 0.5 * ((i + 0.5) / count - 0.5))
                    .toArray();
            pen.layers()
                    .add(new Layer.Dots(
                            entry.side, Palette.faded(pen.colour(), 0.35), spread, run.parts(), 3.5, Layer.Marker.DOT));
        }
        pen.dot(
                x,
                run.value(),
                entries.size() > 60 ? 6 : 10,
                run.run().finished() ? Layer.Marker.DOT : Layer.Marker.RING);
        pen.hint(x, run.value(), text + (run.run().finished() ? "" : "\nIt did not finish."));
    }

    private void draw(Estimate estimate, double x, Pen pen) {
        pen.span(x, estimate.runRange(), 14, 0.28);
        pen.span(x, estimate.interval(), 2, 1);
        if (!estimate.isReplacedByRange()) {
            pen.dot(x, estimate.value(), 13, Layer.Marker.DIAMOND);
        }
        Interval interval = estimate.interval();
        pen.hint(
                x,
                estimate.isReplacedByRange() ? estimate.runRange().high() : estimate.value(),
                estimate.fullText()
                        + (interval.isKnown()
                                ? "\n" + Caption.interval(focus.options()) + "  "
                                        + Quantities.range(interval.low(), interval.high(), unit)
                                : ""));
    }
}
