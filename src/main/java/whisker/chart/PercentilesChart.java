package whisker.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import whisker.analysis.Focus;
import whisker.analysis.PercentileCurve;
import whisker.model.Evidence;
import whisker.model.Parallel;
import whisker.model.Statistic;
import whisker.text.Quantities;

/** Values against percentiles, on an axis that gives each further nine the same room. */
final class PercentilesChart extends Chart {
    private static final List<Axis.Tick> TICKS = IntStream.of(
                    0, 500_000, 900_000, 950_000, 990_000, 999_000, 999_900, 999_990)
            .mapToObj(millionths -> new Axis.Tick(
                    tail(millionths),
                    millionths == 0 ? "p0" : Statistic.percentile(millionths).key()))
            .toList();

    private final Focus focus;
    private final List<PercentileCurve> curves;

    PercentilesChart(Focus focus) {
        this.focus = focus;
        curves = Parallel.map(focus.sides(), side -> PercentileCurve.of(side.series(), focus.unit(), focus.options()));
    }

    @Override
    Layout layout(Look look) {
        List<Layer> layers = new ArrayList<>();
        for (int side = 0; side < curves.size(); side++) {
            Pen pen = Pen.of(focus, side, look, layers);
            List<PercentileCurve.Point> points = curves.get(side).points();
            double[] x = each(points, point -> tail(point.percentile().millionths()));
            layers.addFirst(new Layer.Band(
                    side,
                    pen.colour(),
                    x,
                    each(points, point -> point.band().low()),
                    each(points, point -> point.band().high())));
            pen.line(x, each(points, PercentileCurve.Point::value), 2, Layer.Dash.SOLID);
            points.forEach(point -> mark(point, pen));
        }
        Axis values = Axis.of(
                valuesOf(focus),
                focus.unit(),
                look.isLogarithmic(spansWidely(curves.stream()
                        .flatMap(curve -> curve.points().stream())
                        .mapToDouble(PercentileCurve.Point::value))));
        String reading = focus.series().evidence() == Evidence.Kind.ITERATIONS
                ? "These are percentiles of iteration means, and not tail latency."
                : "Each line pools a build's runs. Its band is the " + Caption.interval(focus.options())
                        + ", which allows for noise between runs.";
        return new Layout(
                Caption.of(focus, look, "Percentiles", reading),
                Axis.labelled("Percentile", true, TICKS).reaching(1.0),
                List.of(new Panel(values.reaching(bandTop()), 1, layers).limited(focus, Statistic::isPercentile, look)),
                look.view().sideBySide());
    }

    /** As high as the bands go, unless that would flatten the lines. */
    private double bandTop() {
        return curves.stream()
                .flatMap(curve -> curve.points().stream())
                .mapToDouble(point -> Math.min(point.band().high(), 1.6 * point.value()))
                .filter(Double::isFinite)
                .max()
                .orElse(Double.NaN);
    }

    private void mark(PercentileCurve.Point point, Pen pen) {
        double x = tail(point.percentile().millionths());
        if (focus.options().percentiles().contains(point.percentile())) {
            pen.dot(x, point.value(), point.percentile().equals(focus.statistic()) ? 9 : 6, Layer.Marker.DOT);
        }
        String band = point.band().isKnown()
                ? "  (" + Quantities.range(point.band().low(), point.band().high(), focus.unit()) + ")"
                : "";
        pen.hint(x, point.value(), point.percentile().key() + "  " + Quantities.of(point.value(), focus.unit()) + band);
    }

    private static double tail(int millionths) {
        return 1e6 / (1e6 - millionths);
    }
}
