package whisker.ui.compare;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import whisker.analysis.Interval;
import whisker.analysis.Row;
import whisker.analysis.Study;
import whisker.text.Quantities;
import whisker.ui.common.Tables;
import whisker.ui.common.Widgets;

/**
 * The scale that all the rows' intervals are drawn on: logarithmic, and as far to the left as to the right.
 *
 * @param reach the change at its right end
 */
record IntervalScale(double reach, double width) {
    private static final List<Double> REACHES = List.of(0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 9.0);
    private static final double HEIGHT = Tables.ROW_HEIGHT;
    private static final double INSET = 7;

    /** Wide enough for most rows. The few beyond it get an arrow. */
    static IntervalScale of(Study study, double windowWidth) {
        double[] sizes = study.comparisons().stream()
                .flatMap(comparison -> comparison.rows().stream())
                .filter(row -> row.change().isTested() && !row.statistic().isShare())
                .mapToDouble(row -> Math.max(
                        -Math.log1p(row.change().interval().low()),
                        Math.log1p(row.change().interval().high())))
                .sorted()
                .toArray();
        double most = sizes.length == 0 ? 0.2 : sizes[(int) (2 / 3.0 * sizes.length)];
        return new IntervalScale(
                REACHES.stream()
                        .filter(reach -> Math.log1p(reach) >= most)
                        .findFirst()
                        .orElse(REACHES.getLast()),
                Math.clamp(windowWidth - 1200, 132, 340));
    }

    Node header() {
        String low = "−" + Math.round(100 - 100 / (1 + reach)) + "%";
        BorderPane ends = new BorderPane();
        ends.setLeft(Widgets.label(low));
        ends.setRight(Widgets.label("+" + Quantities.setting(reach)));
        StackPane header = Widgets.styled(new StackPane(ends, Widgets.label("0")), "scale");
        header.setPrefWidth(width);
        header.setMaxHeight(Region.USE_PREF_SIZE);
        return header;
    }

    Node draw(Row row) {
        Pane pane = Widgets.styled(new Pane(), "interval", row.verdict().key());
        pane.setMinSize(width, HEIGHT);
        pane.setMaxSize(width, HEIGHT);
        pane.getChildren().add(Widgets.styled(new Rectangle(width / 2, 0, 1, HEIGHT), "zero"));
        Interval interval = row.change().interval();
        if (interval.isKnown()) {
            double from = x(row, interval.low());
            pane.getChildren()
                    .add(Widgets.styled(
                            new Rectangle(from, HEIGHT / 2 - 1, x(row, interval.high()) - from, 2), "mark"));
        }
        if (!Double.isNaN(row.change().value())) {
            double x = x(row, row.change().value());
            double tip = x <= INSET ? -6 : x >= width - INSET ? 6 : 0;
            pane.getChildren()
                    .add(Widgets.styled(
                            tip == 0
                                    ? new Circle(x + 0.5, HEIGHT / 2, 3.5)
                                    : new Polygon(x, HEIGHT / 2 - 4, x + tip, HEIGHT / 2, x, HEIGHT / 2 + 4),
                            "mark"));
        }
        pane.setAccessibleText(row.intervalText());
        return pane;
    }

    /** A rate changes by points, so it is drawn against its own interval, or one point at least. */
    private double x(Row row, double change) {
        Interval interval = row.change().interval();
        double share = row.statistic().isShare()
                ? change
                        / Math.max(
                                0.01,
                                1.1
                                        * (interval.isKnown()
                                                ? Math.max(-interval.low(), interval.high())
                                                : Math.abs(change)))
                : Math.log1p(change) / Math.log1p(reach);
        return width / 2 + Math.clamp(share, -1, 1) * (width / 2 - INSET);
    }
}
