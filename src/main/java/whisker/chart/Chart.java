package whisker.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import whisker.analysis.Focus;
import whisker.analysis.Interval;
import whisker.model.Evidence;
import whisker.model.Series;
import whisker.model.Unit;

/** A chart with its data loaded, which can be drawn again and again at any size. */
public abstract class Chart {
    /** A chart as pixels, with where its points are. */
    public record Picture(BufferedImage image, Hotspots hotspots) {
        public int width() {
            return image.getWidth();
        }

        public int height() {
            return image.getHeight();
        }

        /** Row by row, as opaque ARGB. */
        public int[] pixels() {
            return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        }
    }

    Chart() {}

    abstract Layout layout(Look look);

    /** Draws it with so many pixels for each point. */
    public final Picture picture(Look look, double scale) {
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(look.width() * scale),
                (int) Math.ceil(look.height() * scale),
                BufferedImage.TYPE_INT_ARGB);
        Graphics2D canvas = image.createGraphics();
        try {
            canvas.scale((double) image.getWidth() / look.width(), (double) image.getHeight() / look.height());
            return new Picture(image, Painter.paint(canvas, layout(look), look));
        } finally {
            canvas.dispose();
        }
    }

    /** The shapes of one side of a chart, in that side's colour. */
    record Pen(int side, Color colour, String name, List<Layer> layers) {
        static Pen of(Focus focus, int side, Look look, List<Layer> layers) {
            Focus.Side own = focus.sides().get(side);
            return new Pen(side, Caption.colour(focus, own, look), own.build().name(), layers);
        }

        void line(double[] x, double[] y, double width, Layer.Dash dash) {
            layers.add(new Layer.Line(side, colour, x, y, width, dash));
        }

        /** A vertical stroke. */
        void span(double x, Interval interval, double width, double opacity) {
            if (interval.isKnown()) {
                layers.add(Layer.Line.between(
                        side, Palette.faded(colour, opacity), x, interval.low(), x, interval.high(), width));
            }
        }

        void dot(double x, double y, double size, Layer.Marker marker) {
            layers.add(Layer.Dots.at(side, colour, x, y, size, marker));
        }

        void hint(double x, double y, String text) {
            hint(x, y, () -> text);
        }

        /** For thousands of points, of which the pointer reads a few. */
        void hint(double x, double y, Supplier<String> text) {
            layers.add(new Layer.Hint(side, x, y, () -> name + "\n" + text.get()));
        }
    }

    static <T> double[] each(List<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).toArray();
    }

    /** What the values of a series are, as the title of their axis. */
    static String valuesOf(Focus focus) {
        Series series = focus.series();
        return series.evidence() == Evidence.Kind.ITERATIONS
                ? "Iteration mean"
                : focus.unit().dimension() == Unit.Dimension.TIME ? "Latency" : "Value";
    }

    /** Whether values differ so much that a linear axis would flatten the small ones. */
    static boolean spansWidely(DoubleStream values) {
        DoubleSummaryStatistics range = values.filter(Double::isFinite).summaryStatistics();
        return range.getMin() > 0 && range.getMax() > 20 * range.getMin();
    }
}
