package whisker.chart;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import whisker.text.Names;

/** Where things ended up in a painted chart, in points from its top left, so that a pointer can find them. */
public record Hotspots(List<Area> areas, List<Spot> spots) {
    /**
     * The inside of one plot.
     *
     * @param from the place on the horizontal axis at its left edge
     */
    public record Area(Rectangle2D bounds, double from, double to) {
        /** From 0 at its left edge to 1 at its right. */
        public double share(double x) {
            return Math.clamp((x - bounds.getX()) / bounds.getWidth(), 0, 1);
        }

        public double place(double x) {
            return from + share(x) * (to - from);
        }
    }

    /** A point of data, and what it says. */
    public record Spot(double x, double y, Supplier<String> words) {
        public String text() {
            return words.get().lines().map(Names::printable).collect(joining("\n"));
        }
    }

    public Optional<Area> areaAt(double x, double y) {
        return areas.stream().filter(area -> area.bounds.contains(x, y)).findFirst();
    }

    /** The nearest point of the plot under the pointer. */
    public Optional<Spot> nearest(double x, double y) {
        return areaAt(x, y)
                .flatMap(area -> spots.stream()
                        .filter(spot -> area.bounds.intersects(spot.x - 1, spot.y - 1, 2, 2))
                        .min(comparingDouble(spot -> Math.hypot(spot.x - x, spot.y - y))));
    }
}
