package whisker.chart;

import static java.util.stream.Collectors.joining;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import org.jfree.chart.annotations.XYShapeAnnotation;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.Marker;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.LengthAdjustmentType;
import org.jfree.chart.ui.RectangleAnchor;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.Range;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYDataset;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;

/** Turns a panel's layers into a JFreeChart plot. Values are placed on their axes first, so every plot is linear. */
final class Plots {
    static final float TICK_SIZE = 11;

    private final XYPlot plot = new XYPlot();
    private final XYLineAndShapeRenderer backdrop = new XYLineAndShapeRenderer();
    private final Axis across;
    private final Axis up;
    private final Palette palette;

    /** An axis with its places and ticks settled. */
    record Scale(Axis axis, Range range, List<Axis.Tick> ticks) {
        /** One tick gives no sense of scale, so it asks for more until there are two. */
        static Scale of(Axis axis, Range range, int mostTicks) {
            List<Axis.Tick> ticks = List.of();
            for (int most = mostTicks; ticks.size() < 2 && most <= mostTicks + 4; most++) {
                ticks = axis.ticks()
                        .between(axis.value(range.getLowerBound()), axis.value(range.getUpperBound()), most);
            }
            return new Scale(axis, range, ticks);
        }

        Font font() {
            return Fonts.of(ticks.stream().map(Axis.Tick::label).collect(joining()), TICK_SIZE, false);
        }

        double widestLabel() {
            Font font = font();
            return ticks.stream()
                    .mapToDouble(tick -> Fonts.width(tick.label(), font))
                    .max()
                    .orElse(0);
        }
    }

    Plots(Scale across, boolean labelsBelow, Scale up, boolean labelsLeft, Palette palette) {
        this.across = across.axis;
        this.up = up.axis;
        this.palette = palette;
        plot.setDomainAxis(axis(across, labelsBelow, TextAnchor.TOP_CENTER));
        plot.setRangeAxis(axis(up, labelsLeft, TextAnchor.CENTER_RIGHT));
        // The painter keeps room for the labels, so that stacked panels line up exactly.
        plot.setFixedDomainAxisSpace(new AxisSpace());
        plot.setFixedRangeAxisSpace(new AxisSpace());
        plot.setInsets(RectangleInsets.ZERO_INSETS);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinePaint(palette.grid());
        plot.setRangeGridlinePaint(palette.grid());
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        // Markers are drawn only by a renderer that has a dataset.
        plot.setDataset(new DefaultXYDataset());
        plot.setRenderer(backdrop);
    }

    void draw(Graphics2D canvas, Rectangle2D area) {
        plot.draw(canvas, area, null, null, null);
    }

    void add(Layer layer) {
        switch (layer) {
            case Layer.Line line -> add(line);
            case Layer.Band band -> add(band);
            case Layer.Dots dots -> add(dots);
            case Layer.Cells cells -> add(cells);
            case Layer.Shade shade -> add(shade);

            case Layer.Rule rule -> add(rule);
            case Layer.Hint _ -> {}
        }
    }

    private void add(Layer.Line line) {
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
        float[] dashes = line.dash() == Layer.Dash.DASHED ? new float[] {5, 4} : null;
        renderer.setSeriesStroke(
                0,
                new BasicStroke(
                        (float) line.width(),
                        line.width() > 4 ? BasicStroke.CAP_BUTT : BasicStroke.CAP_ROUND,
                        BasicStroke.JOIN_ROUND,
                        1,
                        dashes,
                        0));
        renderer.setDrawSeriesLineAsPath(true);
        add(points(line.x(), line.y()), renderer, line.colour());
    }

    private void add(Layer.Band band) {
        YIntervalSeries series = new YIntervalSeries("band", false, true);
        for (int i = 0; i < band.x().length; i++) {
            double high = up.place(band.high()[i]);
            double low = up.logarithmic() && band.low()[i] <= 0
                    ? plot.getRangeAxis().getLowerBound()
                    : up.place(band.low()[i]);
            if (Double.isFinite(low + high + across.place(band.x()[i]))) {
                series.add(across.place(band.x()[i]), low, low, high);
            }
        }
        YIntervalSeriesCollection data = new YIntervalSeriesCollection();
        data.addSeries(series);
        DeviationRenderer renderer = new DeviationRenderer(false, false);
        renderer.setSeriesFillPaint(0, band.colour());
        renderer.setAlpha(0.15f);
        add(data, renderer, band.colour());
    }

    private void add(Layer.Dots dots) {
        double half = dots.size() / 2;
        Shape shape = dots.marker() == Layer.Marker.DIAMOND
                ? ShapeUtils.createDiamond((float) half)
                : new Ellipse2D.Double(-half, -half, dots.size(), dots.size());
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
        renderer.setSeriesShape(0, shape);
        renderer.setSeriesShapesFilled(0, dots.marker() != Layer.Marker.RING);
        renderer.setDrawOutlines(dots.marker() == Layer.Marker.RING);
        renderer.setSeriesOutlineStroke(0, new BasicStroke(1.5f));
        add(points(dots.x(), dots.y()), renderer, dots.colour());
    }

    private void add(Layer.Cells cells) {
        Path2D shape = new Path2D.Double();
        for (Rectangle2D cell : cells.cells()) {
            Rectangle2D placed = new Rectangle2D.Double();
            placed.setFrameFromDiagonal(
                    across.place(cell.getMinX()),
                    up.place(cell.getMinY()),
                    across.place(cell.getMaxX()),
                    up.place(cell.getMaxY()));
            shape.append(placed, false);
        }
        backdrop.addAnnotation(
                new XYShapeAnnotation(shape, null, null, cells.colour()), org.jfree.chart.ui.Layer.BACKGROUND);
    }

    private void add(Layer.Shade shade) {
        Marker marker = shade.from() == shade.to()
                ? new ValueMarker(across.place(shade.from()), shade.colour(), new BasicStroke(1))
                : new IntervalMarker(across.place(shade.from()), across.place(shade.to()), shade.colour());
        marker.setOutlinePaint(null);
        plot.addDomainMarker(
                labelled(marker, shade.label(), palette.muted(), RectangleAnchor.TOP, TextAnchor.TOP_CENTER));
    }

    private void add(Layer.Rule rule) {
        Marker marker = new ValueMarker(
                up.place(rule.y()),
                rule.colour(),
                new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {3, 3}, 0));
        plot.addRangeMarker(
                labelled(marker, rule.label(), rule.colour(), RectangleAnchor.BOTTOM_LEFT, TextAnchor.TOP_LEFT));
    }

    private Marker labelled(Marker marker, String label, Color colour, RectangleAnchor place, TextAnchor anchor) {
        marker.setAlpha(1);
        if (!label.isEmpty()) {
            marker.setLabel(label);
            marker.setLabelFont(Fonts.of(label, TICK_SIZE, false));
            marker.setLabelPaint(colour);
            marker.setLabelBackgroundColor(Palette.faded(palette.paper(), 0));
            marker.setLabelOffsetType(LengthAdjustmentType.NO_CHANGE);
            marker.setLabelAnchor(place);
            marker.setLabelTextAnchor(anchor);
        }
        return marker;
    }

    private void add(XYDataset data, XYLineAndShapeRenderer renderer, Color colour) {
        renderer.setSeriesPaint(0, colour);
        int index = plot.getDatasetCount();
        plot.setDataset(index, data);
        plot.setRenderer(index, renderer);
    }

    private XYDataset points(double[] x, double[] y) {
        DefaultXYDataset data = new DefaultXYDataset();
        data.addSeries("points", new double[][] {
            Arrays.stream(x).map(across::place).toArray(),
            Arrays.stream(y).map(up::place).toArray()
        });
        return data;
    }

    private NumberAxis axis(Scale scale, boolean labelled, TextAnchor anchor) {
        NumberAxis axis = new NumberAxis() {
            @Override
            public List<NumberTick> refreshTicks(
                    Graphics2D canvas, AxisState state, Rectangle2D area, RectangleEdge edge) {
                return scale.ticks.stream()
                        .map(tick -> new NumberTick(
                                scale.axis.place(tick.value()),
                                labelled ? tick.label() : "",
                                anchor,
                                TextAnchor.CENTER,
                                0))
                        .toList();
            }
        };
        axis.setRange(scale.range);
        axis.setTickLabelFont(scale.font());
        axis.setTickLabelPaint(palette.muted());
        axis.setTickLabelInsets(new RectangleInsets(3, 6, 3, 6));
        axis.setTickMarksVisible(false);
        axis.setAxisLineVisible(anchor.equals(TextAnchor.TOP_CENTER));
        axis.setAxisLinePaint(Palette.faded(palette.muted(), 0.6));
        return axis;
    }
}
