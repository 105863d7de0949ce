package whisker.chart;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import whisker.analysis.Focus;
import whisker.analysis.PercentileCurve;
import whisker.analysis.Timeline;
import whisker.model.Parallel;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.ValueCounts;
import whisker.text.Quantities;

/** How the values are spread, as a density or a cumulative share, with the usual percentiles marked. */
final class DistributionChart extends Chart {
    private static final int BINS = 160;

    private final Focus focus;
    private final List<ValueCounts> values;
    private final List<List<PercentileCurve.Point>> marks;

    DistributionChart(Focus focus) {
        this.focus = focus;
        values = Parallel.map(
                focus.sides(),
                side -> Timeline.of(side.series(), focus.unit(), 1).pooled());
        marks = Parallel.map(
                focus.sides(), side -> PercentileCurve.marks(side.series(), focus.unit(), focus.options()));
    }

    @Override
    Layout layout(Look look) {
        double resolution = focus.series().spec().in(focus.unit()).resolution();
        boolean positive = values.stream().allMatch(own -> own.size() == 0 || own.values()[0] >= 0);
        Axis across = Axis.of(valuesOf(focus), focus.unit(), look.isLogarithmic(positive));
        Bins bins = Bins.covering(across, values, resolution, BINS);
        double[] x = IntStream.range(0, BINS)
                .mapToDouble(bin -> bins.edge(bin + (look.view().cumulative() ? 1 : 0.5)))
                .toArray();
        List<Layer> layers = new ArrayList<>();
        double tallest = 0;
        for (int side = 0; side < values.size(); side++) {
            Pen pen = Pen.of(focus, side, look, layers);
            double total = (double) values.get(side).total();
            double[] shares = Arrays.stream(bins.counts(values.get(side), resolution))
                    .map(count -> count / total)
                    .toArray();
            double[] upTo = shares.clone();
            Arrays.parallelPrefix(upTo, Double::sum);
            double[] y = look.view().cumulative() ? upTo : smoothed(shares, total);
            if (!look.view().cumulative()) {
                layers.addFirst(new Layer.Band(side, pen.colour(), x, new double[BINS], y));
            }
            pen.line(x, y, 2, Layer.Dash.SOLID);
            for (int bin = 0; bin < BINS; bin++) {
                pen.hint(
                        x[bin],
                        y[bin],
                        Quantities.percent(total > 0 ? upTo[bin] : 0) + " are up to "
                                + Quantities.of(bins.edge(bin + 1), focus.unit()));
            }
            for (PercentileCurve.Point mark : marks.get(side)) {
                double height =
                        look.view().cumulative() ? mark.percentile().millionths() / 1e6 : y[bins.of(mark.value())];
                pen.dot(mark.value(), height, 7, Layer.Marker.DOT);
                pen.hint(
                        mark.value(),
                        height,
                        mark.percentile().key() + "  " + Quantities.of(mark.value(), focus.unit()));
            }
            tallest = Math.max(
                    tallest, Arrays.stream(y).filter(Double::isFinite).max().orElse(0));
        }
        Axis up = look.view().cumulative()
                ? Axis.of("Cumulative share", Unit.SHARE, false)
                : Axis.labelled("Density", false, List.of());
        String marked =
                focus.options().percentiles().stream().map(Statistic::key).collect(joining(", "));
        return new Layout(
                Caption.of(focus, look, "Distribution", "Each line pools a build's runs. Dots mark " + marked + "."),
                across.tight(),
                List.of(new Panel(up.reaching(0.0, tallest), 1, layers)),
                look.view().sideBySide());
    }

    /** The fewer the samples, the wider the kernel. */
    private static double[] smoothed(double[] shares, double total) {
        double width = Math.clamp(32 / Math.cbrt(total), 0.8, 7);
        double[] smooth = new double[shares.length];
        Arrays.setAll(
                smooth,
                at -> IntStream.range(0, shares.length)
                        .mapToDouble(
                                bin -> shares[bin] * Math.exp(-(bin - at) * (bin - at) / (2 * width * width)) / width)
                        .sum());
        return smooth;
    }
}
