package whisker.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import whisker.analysis.Focus;
import whisker.analysis.Timeline;
import whisker.model.Evidence;
import whisker.model.Measure;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.text.Names;
import whisker.text.Quantities;

/** Percentiles, throughput and errors on one axis of time. */
final class TimelineChart extends TimeChart {
    TimelineChart(Focus focus) {
        super(focus, 200);
    }

    @Override
    Layout layout(Look look) {
        Measure measure = focus.series().spec().measure();
        Statistic tail = focus.statistic().isPercentile() && !focus.statistic().equals(Statistic.P50)
                ? focus.statistic()
                : Statistic.P99;
        List<Panel> panels = new ArrayList<>();
        if (measure != Measure.OUTCOMES) {
            panels.add(values(look, tail));
        }
        if (measure == Measure.OPERATIONS && isClocked()) {
            panels.add(rate(Statistic.THROUGHPUT, Timeline.Period::throughput, look));
        }
        if (measure == Measure.OUTCOMES || periods().anyMatch(period -> period.errors() > 0)) {
            panels.add(rate(Statistic.ERRORS, Timeline.Period::errors, look));
        }
        return new Layout(
                Caption.of(
                        focus,
                        look,
                        "Over time",
                        "A build's runs are laid over each other from their starts." + shadeNote()),
                across(),
                panels,
                look.view().sideBySide());
    }

    private Panel values(Look look, Statistic tail) {
        List<Layer> layers = new ArrayList<>();
        Evidence.Kind evidence = focus.series().evidence();
        for (int side = 0; side < timelines.size(); side++) {
            Pen pen = Pen.of(focus, side, look, layers);
            switch (focus.sides().get(side).series().evidence()) {
                case ITERATIONS -> iterations(pen);
                case INTERVALS, REPORTED ->
                    trace(pen, "mean", Timeline.Period::mean, focus.unit(), 2, Layer.Dash.SOLID);
                case SAMPLES, HISTOGRAM -> {
                    trace(pen, "p50", period -> period.percentile(Statistic.P50), focus.unit(), 2, Layer.Dash.SOLID);
                    trace(pen, tail.key(), period -> period.percentile(tail), focus.unit(), 1.4, Layer.Dash.DASHED);
                }
            }
        }
        String title = valuesOf(focus)
                + switch (evidence) {
                    case ITERATIONS -> ": each run's as a dot, and their median as a line";
                    case INTERVALS, REPORTED -> ": mean of each period";
                    case SAMPLES, HISTOGRAM -> ": p50 solid, " + tail.key() + " dashed";
                };
        boolean wide = spansWidely(new Panel(across(), 1, layers).ys());
        return panel(Axis.of(title, focus.unit(), look.isLogarithmic(wide)), 2.4, layers, look)
                .limited(focus, Set.of(Statistic.P50, tail)::contains, look);
    }

    private void iterations(Pen pen) {
        for (Timeline.Period period : timelines.get(pen.side()).periods()) {
            double[] values = period.values().size() > 20
                    ? new double[] {
                        period.values().values()[0],
                        period.values().values()[period.values().size() - 1]
                    }
                    : period.values().values();
            double[] x = new double[values.length];
            Arrays.fill(x, period.middle() + shift());
            pen.layers()
                    .add(new Layer.Dots(pen.side(), Palette.faded(pen.colour(), 0.4), x, values, 5, Layer.Marker.DOT));
        }
        trace(pen, "median", period -> period.percentile(Statistic.P50), focus.unit(), 2, Layer.Dash.SOLID);
    }

    private Panel rate(Statistic statistic, ToDoubleFunction<Timeline.Period> value, Look look) {
        List<Layer> layers = new ArrayList<>();
        Unit unit = statistic.unit(focus.unit());
        for (int side = 0; side < timelines.size(); side++) {
            trace(Pen.of(focus, side, look, layers), statistic.key(), value, unit, 1.6, Layer.Dash.SOLID);
        }
        return panel(Axis.of(Names.of(statistic), unit, false).reaching(0.0), 1, layers, look)
                .limited(focus, statistic::equals, look);
    }

    private void trace(
            Pen pen, String name, ToDoubleFunction<Timeline.Period> value, Unit unit, double width, Layer.Dash dash) {
        List<Timeline.Period> periods = timelines.get(pen.side()).periods();
        double[] x = each(periods, period -> period.middle() + shift());
        double[] y = each(periods, value);
        pen.line(x, y, width, dash);
        for (int i = 0; i < x.length; i++) {
            pen.hint(x[i], y[i], when(periods.get(i)) + "\n" + name + "  " + Quantities.of(y[i], unit));
            // A line needs two neighbours, so a period between two stalls would vanish.
            if ((i == 0 || Double.isNaN(y[i - 1])) && (i == x.length - 1 || Double.isNaN(y[i + 1]))) {
                pen.dot(x[i], y[i], 4, Layer.Marker.DOT);
            }
        }
    }
}
