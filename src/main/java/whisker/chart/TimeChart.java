package whisker.chart;

import java.awt.Color;
import java.util.List;
import java.util.stream.Stream;
import whisker.analysis.Focus;
import whisker.analysis.Settling;
import whisker.analysis.TimeWindow;
import whisker.analysis.Timeline;
import whisker.model.Evidence;
import whisker.model.Parallel;
import whisker.model.Unit;
import whisker.text.Quantities;

/** What the charts over the course of a run share. They show whole runs, and shade what the window of time cuts off. */
abstract class TimeChart extends Chart {
    final Focus focus;
    final List<Timeline> timelines;
    private final List<Double> warmUps;

    TimeChart(Focus focus, int fewestSamples) {
        this.focus = focus;
        timelines = Parallel.map(focus.sides(), side -> Timeline.of(side.uncut(), focus.unit(), fewestSamples));
        warmUps = Parallel.map(
                focus.sides(),
                side -> Settling.of(side.uncut()).map(Settling::settled).orElse(0.0));
    }

    final boolean isClocked() {
        return timelines.stream().allMatch(Timeline::clocked);
    }

    final Axis across() {
        Axis axis = isClocked()
                ? Axis.of("Time from the start of each run", Unit.S, false)
                : Axis.counting(
                        focus.series().evidence() == Evidence.Kind.SAMPLES
                                ? "Percent of the run's samples, in order"
                                : "Iteration");
        return axis.reaching(shift(), length() + shift()).tight();
    }

    /** Iterations are counted from 1, and drawn on their numbers. */
    final double shift() {
        return isClocked() ? 0 : 0.5;
    }

    final String when(Timeline.Period period) {
        return isClocked()
                ? Quantities.range(period.from(), period.to(), Unit.S)
                : "at " + Math.round(period.middle() + shift());
    }

    final Panel panel(Axis axis, double weight, List<Layer> layers, Look look) {
        for (int side = 0; side < timelines.size(); side++) {
            Color tint = Palette.faded(Caption.colour(focus, focus.sides().get(side), look), 0.1);
            if (warmUps.get(side) > 0) {
                layers.add(
                        new Layer.Shade(side, tint, shift(), warmUps.get(side) + shift(), weight > 1 ? "warm-up" : ""));
            }
            for (Timeline.Period stall : timelines.get(side).stalls()) {
                layers.add(new Layer.Shade(side, tint, stall.from(), stall.to(), ""));
            }
        }
        TimeWindow window = focus.options().window();
        Color veil = Palette.faded(look.palette().grid(), 0.75);
        if (isClocked() && window.start(length()) > 0) {
            layers.add(new Layer.Shade(Layer.SHARED, veil, 0, window.start(length()), ""));
        }
        if (isClocked() && window.end(length()) < length()) {
            layers.add(new Layer.Shade(Layer.SHARED, veil, window.end(length()), length(), ""));
        }
        return new Panel(axis, weight, layers);
    }

    final String shadeNote() {
        boolean tinted = warmUps.stream().anyMatch(end -> end > 0)
                || timelines.stream().anyMatch(timeline -> !timeline.stalls().isEmpty());
        return (tinted ? " A build's colour shades its warm-up and stalls." : "")
                + (isClocked() && !focus.options().window().isWhole()
                        ? " Time that is shaded grey does not count."
                        : "");
    }

    final Stream<Timeline.Period> periods() {
        return timelines.stream().flatMap(timeline -> timeline.periods().stream());
    }

    private double length() {
        return periods().mapToDouble(Timeline.Period::to).max().orElse(1);
    }
}
