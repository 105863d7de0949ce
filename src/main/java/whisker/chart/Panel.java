package whisker.chart;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import whisker.analysis.Focus;
import whisker.model.Statistic;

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
            case Layer.Band _, Layer.Rule _, Layer.Shade _, Layer.Hint _ -> DoubleStream.empty();
        });
    }

    DoubleStream ys() {
        return layers.stream().flatMapToDouble(layer -> switch (layer) {
            case Layer.Line line -> Arrays.stream(line.y());
            case Layer.Dots dots -> Arrays.stream(dots.y());
            case Layer.Cells cells ->
                cells.cells().stream().flatMapToDouble(cell -> DoubleStream.of(cell.getMinY(), cell.getMaxY()));
            case Layer.Rule rule -> DoubleStream.of(rule.y());
            case Layer.Band _, Layer.Shade _, Layer.Hint _ -> DoubleStream.empty();
        });
    }

    /** With the limits on these statistics, apart from any so far from the data that it would flatten them. */
    Panel limited(Focus focus, Predicate<Statistic> drawn, Look look) {
        DoubleSummaryStatistics data = ys().filter(Double::isFinite).summaryStatistics();
        Stream<Layer> rules = focus.bounds().stream()
                .filter(bound -> drawn.test(bound.statistic())
                        && (bound.statistic().isShare()
                                || (bound.value() <= 4 * data.getMax() && bound.value() >= data.getMin() / 4)))
                .map(bound -> new Layer.Rule(Layer.SHARED, look.palette().worse(), bound.value(), bound.label()));
        return new Panel(axis, weight, Stream.concat(layers.stream(), rules).toList());
    }
}
