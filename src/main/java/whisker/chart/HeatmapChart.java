package whisker.chart;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import whisker.analysis.Focus;
import whisker.analysis.Timeline;
import whisker.text.Quantities;

/** Values against time, with a cell's strength growing with the logarithm of its count, so that one sample still shows. */
final class HeatmapChart extends TimeChart {
    private static final int ROWS = 44;
    private static final int LEVELS = 7;
    /** Of all the sides together, which keeps a file under 1 MB. */
    private static final int MOST_COLUMNS = 220;

    private static final double FAINTEST = 0.22;

    HeatmapChart(Focus focus) {
        super(focus, 60);
    }

    @Override
    Layout layout(Look look) {
        Axis up =
                Axis.of(valuesOf(focus), focus.unit(), look.isLogarithmic(true)).tight();
        double resolution = focus.series().spec().in(focus.unit()).resolution();
        int joined = (int) Math.ceilDiv(Math.max(1, periods().count()), MOST_COLUMNS);
        List<Timeline> columns =
                timelines.stream().map(timeline -> timeline.joined(joined)).toList();
        Bins bins = Bins.covering(up, periods().map(Timeline.Period::values).toList(), resolution, ROWS);
        double most = columns.stream()
                .flatMap(timeline -> timeline.periods().stream())
                .flatMapToDouble(period -> Arrays.stream(bins.counts(period.values(), resolution)))
                .max()
                .orElse(1);
        List<Layer> layers = new ArrayList<>();
        for (int side = 0; side < timelines.size(); side++) {
            Pen pen = Pen.of(focus, side, look, layers);
            Map<Integer, List<Rectangle2D>> byLevel = new TreeMap<>();
            for (Timeline.Period period : columns.get(side).periods()) {
                double[] counts = bins.counts(period.values(), resolution);
                for (int row = 0; row < ROWS; row++) {
                    if (counts[row] > 0) {
                        int level = (int) Math.round(
                                (LEVELS - 1) * Math.log(Math.max(1, counts[row])) / Math.log(Math.max(2, most)));
                        byLevel.computeIfAbsent(level, _ -> new ArrayList<>())
                                .add(new Rectangle2D.Double(
                                        period.from() + shift(),
                                        bins.edge(row),
                                        period.to() - period.from(),
                                        bins.edge(row + 1) - bins.edge(row)));
                        int own = row;
                        pen.hint(
                                period.middle() + shift(),
                                bins.edge(row + 0.5),
                                () -> when(period) + "\n" + Quantities.count((long) Math.ceil(counts[own]), "sample")
                                        + " of " + Quantities.range(bins.edge(own), bins.edge(own + 1), focus.unit()));
                    }
                }
            }
            byLevel.forEach((level, cells) -> layers.add(new Layer.Cells(
                    pen.side(), Palette.faded(pen.colour(), FAINTEST + (1 - FAINTEST) * level / (LEVELS - 1)), cells)));
        }
        String reading = "The faintest cell holds one sample and the strongest "
                + Quantities.count((long) Math.ceil(most)) + ", over all of a build's runs." + shadeNote();
        return new Layout(
                Caption.of(focus, look, "Heat map", reading), across(), List.of(panel(up, 2, layers, look)), true);
    }
}
