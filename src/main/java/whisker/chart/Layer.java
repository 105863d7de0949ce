package whisker.chart;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Supplier;

/** Something drawn in a panel, in the units of its axes. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
sealed interface Layer {
    /** The side of a layer that belongs to no one build. */
    int SHARED = -1;

    /** The place of its build among the chart's sides. */
    int side();

    enum Dash {
        SOLID,
        DASHED
    }

    enum Marker {
        DOT,
        RING,
        DIAMOND
    }

    /** A NaN breaks the line. */
    record Line(int side, Color colour, double[] x, double[] y, double width, Dash dash) implements Layer {
        static Line between(int side, Color colour, double x1, double y1, double x2, double y2, double width) {
            return new Line(side, colour, new double[] {x1, x2}, new double[] {y1, y2}, width, Dash.SOLID);
        }
    }

    /** It does not stretch the axes, since an uncertain tail would flatten everything else. */
    record Band(int side, Color colour, double[] x, double[] low, double[] high) implements Layer {}

    record Dots(int side, Color colour, double[] x, double[] y, double size, Marker marker) implements Layer {
        static Dots at(int side, Color colour, double x, double y, double size, Marker marker) {
            return new Dots(side, colour, new double[] {x}, new double[] {y}, size, marker);
        }
    }

    /** Many rectangles of one colour, which a file holds as one shape. */
    record Cells(int side, Color colour, List<Rectangle2D> cells) implements Layer {}

    /** A stretch of the horizontal axis, or a line where it has no width. */
    record Shade(int side, Color colour, double from, double to, String label) implements Layer {}

    /** A labelled level across the whole panel. */
    record Rule(int side, Color colour, double y, String label) implements Layer {}

    /** What the pointer reads at a point. It draws nothing. */
    record Hint(int side, double x, double y, Supplier<String> words) implements Layer {
        Hint(int side, double x, double y, String text) {
            this(side, x, y, () -> text);
        }
    }
}
