package whisker.chart;

import java.awt.Color;
import java.util.List;
import java.util.stream.Stream;
import whisker.analysis.Focus;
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

    TimeChart(Focus focus, int fewestSamples) {
        this.focus = focus;
        timelines = Parallel.map(focus.sides(), side -> Timeline.of(side.uncut(), focus.unit(), fewestSamples));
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
        return isClocked() && !focus.options().window().isWhole() ? " The shaded time does not count." : "";
    }

    final Stream<Timeline.Period> periods() {
        return timelines.stream().flatMap(timeline -> timeline.periods().stream());
    }

    private double length() {
        return periods().mapToDouble(Timeline.Period::to).max().orElse(1);
    }
}
