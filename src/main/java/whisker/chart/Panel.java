package whisker.chart;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * One vertical axis and what is drawn against it. A chart's panels are stacked on one horizontal axis.
 *
 * @param weight its share of the height, against the other panels'
 */
record Panel(Axis axis, double weight, List<Layer> layers) {
    DoubleStream xs() {
        return layers.stream().flatMapToDouble(layer -> switch (layer) {
            case Layer.Line line -> Arrays.stream(line.x());
            case Layer.Dots dots -> Arrays.stream(dots.x());
            case Layer.Cells cells ->
                cells.cells().stream().flatMapToDouble(cell -> DoubleStream.of(cell.getMinX(), cell.getMaxX()));
            case Layer.Band _, Layer.Shade _, Layer.Hint _ -> DoubleStream.empty();
        });
    }

    DoubleStream ys() {
        return layers.stream().flatMapToDouble(layer -> switch (layer) {
            case Layer.Line line -> Arrays.stream(line.y());
            case Layer.Dots dots -> Arrays.stream(dots.y());
            case Layer.Cells cells ->
                cells.cells().stream().flatMapToDouble(cell -> DoubleStream.of(cell.getMinY(), cell.getMaxY()));
            case Layer.Band _, Layer.Shade _, Layer.Hint _ -> DoubleStream.empty();
        });
    }
}
