package whisker.ui.history;

import static java.util.Comparator.comparingDouble;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import whisker.analysis.Track;
import whisker.chart.HistoryChart;
import whisker.ui.charts.ChartExport;
import whisker.ui.charts.ChartModel;
import whisker.ui.charts.ChartPane;
import whisker.ui.common.Desk;
import whisker.ui.common.Widgets;

/** One track's chart. A click on a shift, there or in the bar above it, opens the two builds around it. */
final class TrackPane extends StackPane {
    private static final int MOST_LINKS = 3;

    /** In points. */
    private static final double REACH_OF_A_CLICK = 10;

    private final HistoryModel model;
    private final ChartModel charts;
    private final ChartPane pane;
    private final HBox links = Widgets.row(14);
    private Optional<Track> shown = Optional.empty();

    TrackPane(Desk desk, HistoryModel model) {
        this.model = model;
        charts = new ChartModel(desk.session(), "history");
        links.setId("shifts");
        links.setMinSize(0, 28);
        links.setPadding(new Insets(0, 0, 0, 8));
        pane = new ChartPane(desk, charts, links);
        Node canvas = pane.canvas();
        canvas.addEventHandler(
                MouseEvent.MOUSE_MOVED, mouse -> canvas.setCursor(shiftAt(mouse).isPresent() ? Cursor.HAND : null));
        canvas.addEventHandler(MouseEvent.MOUSE_CLICKED, mouse -> {
            if (mouse.getButton() == MouseButton.PRIMARY && mouse.isStillSincePress()) {
                shiftAt(mouse).ifPresent(shift -> model.open(shown.orElseThrow(), shift));
            }
        });
        getChildren().add(pane);
        setMinSize(0, 0);
    }

    ChartExport export() {
        return pane.export();
    }

    void show(Optional<Track> track) {
        shown = track;
        links.getChildren().clear();
        if (track.isEmpty()) {
            charts.show(Optional.empty());
            return;
        }
        charts.showHistory(model.history().get().orElseThrow(), track.get());
        List<Track.Shift> moves = track.get().moves();
        int earlier = Math.max(0, moves.size() - MOST_LINKS);
        links.getChildren()
                .add(Widgets.rigid(Widgets.label(moves.isEmpty() ? "No shift to open." : "Compare around", "muted")));
        if (earlier > 0) {
            MenuButton more = Widgets.styled(Widgets.rigid(new MenuButton(earlier + " earlier")), Styles.FLAT);
            moves.subList(0, earlier)
                    .forEach(shift ->
                            more.getItems().add(Widgets.item(shift.text(), () -> model.open(track.get(), shift))));
            links.getChildren().add(more);
        }
        moves.stream()
                .skip(earlier)
                .forEach(shift -> links.getChildren().add(TrackTable.link(track.get(), shift, model)));
    }

    /** The nearest shift whose two builds the pointer is between, or close to. */
    private Optional<Track.Shift> shiftAt(MouseEvent mouse) {
        return charts.drawn()
                .get()
                .flatMap(drawn -> drawn.hotspots().areaAt(mouse.getX(), mouse.getY()))
                .flatMap(area -> shown.map(Track::moves).orElse(List.of()).stream()
                        .filter(shift -> area.place(mouse.getX() + REACH_OF_A_CLICK)
                                        >= shift.before().place()
                                && area.place(mouse.getX() - REACH_OF_A_CLICK)
                                        <= shift.after().place())
                        .min(comparingDouble(
                                shift -> Math.abs(HistoryChart.placeOf(shift) - area.place(mouse.getX())))));
    }
}
