package whisker.ui.history;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;
import whisker.analysis.History;
import whisker.analysis.Track;
import whisker.text.Names;
import whisker.ui.charts.ChartExport;
import whisker.ui.common.Desk;
import whisker.ui.common.Widgets;
import whisker.ui.session.Changes;
import whisker.workspace.Selection;

/** When it changed: the series by their latest shift, and the selected one across the builds. */
public final class HistoryView extends StackPane {
    private static final int MOST_NOTES = 3;

    private final HistoryModel model;
    private final StringProperty filter = new SimpleStringProperty("");
    private final TextField search = Widgets.search("Filter series", filter);
    private final ObjectProperty<String> selected;
    private final TableView<Track> table;
    private final TrackPane chart;
    private final Label answer = Widgets.paragraph("", "answer");
    private final Label notes = Widgets.paragraph("", "muted");
    private final VBox results;

    public HistoryView(Desk desk, HistoryModel model) {
        this.model = model;
        setId("history");
        selected = desk.session().memory().text("history.selected");
        table = TrackTable.of(desk, model);
        chart = new TrackPane(desk, model);
        table.getSelectionModel().selectedItemProperty().addListener((_, _, track) -> {
            Optional.ofNullable(track).ifPresent(own -> selected.set(key(own)));
            chart.show(Optional.ofNullable(track));
        });
        answer.setId("history-answer");
        search.setPrefWidth(220);
        results = new VBox(
                Widgets.styled(
                        new VBox(
                                2,
                                answer,
                                Widgets.shownWhen(notes, notes.textProperty().isNotEmpty())),
                        "answer-bar"),
                Widgets.styled(Widgets.row(8, Widgets.rigid(search), Widgets.spacer(), orders()), "filter-bar"),
                Widgets.grown(Widgets.split(Orientation.VERTICAL, table, chart, desk.divider("history", 0.4))));
        results.opacityProperty().bind(model.busy().map(busy -> busy ? 0.55 : 1));
        results.setMinSize(0, 0);
        setMinSize(0, 0);
        Changes.onAny(this::update, model.history(), model.failure());
        Changes.onAny(this::fill, filter);
        table.sceneProperty().subscribe(() -> Platform.runLater(table::requestFocus));
        update();
    }

    public ChartExport export() {
        return chart.export();
    }

    public void focusFilter() {
        search.requestFocus();
    }

    private static String key(Track track) {
        return Selection.key(track.series()) + " " + track.statistic().key() + " " + track.machine();
    }

    private Node orders() {
        SegmentedButton buttons = Widgets.styled(new SegmentedButton(), "tabs");
        for (History.Order order : History.Order.values()) {
            ToggleButton button = new ToggleButton("By " + order.key());
            button.setId("by-" + order.key());
            buttons.getButtons().add(button);
            button.setSelected(model.order().get() == order);
            button.setOnAction(_ -> {
                button.setSelected(true);
                model.order().set(order);
            });
        }
        return buttons;
    }

    private void update() {
        Optional<History> history = model.history().get();
        fill();
        if (history.isEmpty()) {
            getChildren()
                    .setAll(
                            model.failure().get().isEmpty()
                                    ? Widgets.empty(Feather.LOADER, "Reading the history…", "")
                                    : Widgets.empty(
                                            Feather.ALERT_CIRCLE,
                                            "No history",
                                            model.failure().get(),
                                            Widgets.button("Try again", model::readAgain)));
            return;
        }
        answer.setText(history.get().headline());
        notes.setText(
                Stream.concat(history.get().diagnostics().stream().map(Names::of), history.get().caveats().stream())
                        .limit(MOST_NOTES)
                        .collect(joining(" ")));
        if (history.get().builds().size() < 2) {
            getChildren()
                    .setAll(
                            Widgets.empty(
                                    Feather.ACTIVITY,
                                    "No history yet",
                                    "Open the results of more builds. Each series is then drawn across them, with the builds at which it shifted."));
        } else if (!getChildren().contains(results)) {
            getChildren().setAll(results);
        }
    }

    private void fill() {
        String wanted = filter.get().strip().toLowerCase(Locale.ROOT);
        String before = selected.get();
        List<Track> shown = model.history().get().map(History::tracks).orElse(List.of()).stream()
                .filter(track -> key(track).toLowerCase(Locale.ROOT).contains(wanted))
                .toList();
        table.getSelectionModel().clearSelection();
        table.getItems().setAll(shown);
        shown.stream()
                .filter(track -> key(track).equals(before))
                .findFirst()
                .or(() -> shown.stream().findFirst())
                .ifPresent(table.getSelectionModel()::select);
    }
}
