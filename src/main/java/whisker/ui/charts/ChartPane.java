package whisker.ui.charts;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.EnumSet;
import java.util.Map;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;
import whisker.chart.ChartKind;
import whisker.ui.common.Desk;
import whisker.ui.common.Widgets;

/** A chart under its tabs and switches, and over it the slider of the window of time. */
public final class ChartPane extends VBox {
    private final ChartModel model;
    private final ChartExport export;
    private final ChartCanvas canvas;

    public ChartPane(Desk desk, ChartModel model) {
        this(desk, model, tabs(model));
    }

    /** With something else in place of the tabs. */
    public ChartPane(Desk desk, ChartModel model, Node leading) {
        this.model = model;
        export = new ChartExport(desk, model);
        canvas = new ChartCanvas(model);
        ContextMenu menu = new ContextMenu(
                Widgets.item("Export chart…", export::ask),
                Widgets.item("Copy as image", export::copy),
                Widgets.item("Reset zoom", model::resetZoom));
        canvas.setOnContextMenuRequested(
                request -> menu.show(getScene().getWindow(), request.getScreenX(), request.getScreenY()));
        Node nothing =
                Widgets.shownWhen(Widgets.label("Select a row with results to see its chart.", "muted"), model.idle());
        HBox bar = Widgets.styled(
                Widgets.row(
                        2,
                        leading,
                        Widgets.spacer(),
                        Widgets.shownWhen(
                                Widgets.iconButton(Feather.ZOOM_OUT, "Reset zoom", model::resetZoom), model.zoomed()),
                        Widgets.shownWhen(
                                Widgets.toggle(Feather.TRENDING_UP, "Cumulative share", model.cumulative()),
                                whenChart(chart -> chart.kind() == ChartKind.DISTRIBUTION)),
                        Widgets.shownWhen(
                                Widgets.toggle(Feather.COLUMNS, "Side by side", model.sideBySide()),
                                whenChart(chart -> chart.focus()
                                                .filter(own -> own.sides().size() > 1)
                                                .isPresent()
                                        && chart.kind() != ChartKind.CHANGES
                                        && chart.kind() != ChartKind.HEATMAP)),
                        Widgets.shownWhen(scaling(), whenChart(chart -> chart.kind() != ChartKind.CHANGES))),
                "chart-tools");
        getChildren()
                .addAll(bar, Widgets.grown(new StackPane(canvas, nothing)), new WindowSlider(desk.session(), model));
        setMinSize(0, 0);
    }

    public Node canvas() {
        return canvas;
    }

    public ChartExport export() {
        return export;
    }

    private ObservableValue<Boolean> whenChart(Predicate<ChartModel.Loaded> condition) {
        return model.loaded().map(chart -> chart.filter(condition).isPresent());
    }

    private static Node tabs(ChartModel model) {
        SegmentedButton tabs = Widgets.styled(new SegmentedButton(), "tabs");
        for (ChartKind kind : EnumSet.complementOf(EnumSet.of(ChartKind.HISTORY))) {
            ToggleButton tab = new ToggleButton(kind.title());
            tab.setId("chart-" + kind.key());
            tab.disableProperty().bind(model.kinds().map(kinds -> !kinds.contains(kind)));
            tab.setOnAction(_ -> {
                tab.setSelected(true);
                model.choose(kind);
            });
            model.loaded()
                    .subscribe(chart -> tab.setSelected(
                            chart.filter(own -> own.kind() == kind).isPresent()));
            tabs.getButtons()
                    .add(Widgets.shownWhen(
                            Widgets.rigid(tab),
                            Widgets.isCramped(tabs)
                                    .flatMap(
                                            cramped -> tab.disableProperty().map(disabled -> !(cramped && disabled)))));
        }
        tabs.setMinWidth(0);
        return tabs;
    }

    private Node scaling() {
        MenuButton button =
                Widgets.named(Widgets.styled(Widgets.rigid(new MenuButton()), Styles.FLAT), "Scale of values");
        Map<ChartModel.Scaling, String> names = Map.of(
                ChartModel.Scaling.AUTOMATIC,
                "Auto scale",
                ChartModel.Scaling.LOGARITHMIC,
                "Log scale",
                ChartModel.Scaling.LINEAR,
                "Linear scale");
        for (ChartModel.Scaling scaling : ChartModel.Scaling.values()) {
            button.getItems()
                    .add(Widgets.item(
                            requireNonNull(names.get(scaling)),
                            () -> model.scaling().set(scaling)));
        }
        button.textProperty()
                .bind(Widgets.isCramped(this)
                        .flatMap(cramped -> model.scaling()
                                .map(names::get)
                                .map(name -> cramped ? name.replace(" scale", "") : name)));
        return button;
    }
}
