package whisker.ui.charts;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.controlsfx.control.RangeSlider;
import whisker.analysis.TimeWindow;
import whisker.model.Unit;
import whisker.text.Quantities;
import whisker.ui.common.Widgets;
import whisker.ui.session.Session;

/** Sets the part of every run that counts. It shows under a chart over time. */
final class WindowSlider extends HBox {
    private final RangeSlider slider = new RangeSlider(0, 1, 0, 1);
    private final Label text = Widgets.label("", "muted");

    WindowSlider(Session session, ChartModel model) {
        getStyleClass().add("window-slider");
        slider.setId("window");
        slider.setAccessibleText("The part of each run that counts");
        text.setMinWidth(130);
        MenuButton stages = Widgets.styled(Widgets.rigid(new MenuButton("Stages")), Styles.FLAT);
        model.loaded()
                .subscribe(chart -> stages.getItems()
                        .setAll(chart.map(ChartModel.Loaded::stages).orElse(List.of()).stream()
                                .map(stage -> Widgets.item(stage.text(), () -> session.trim(stage.window())))
                                .toList()));
        // A range slider needs a focusable control after it, or Tab throws.
        Button whole = Widgets.button("Whole run", () -> session.trim(TimeWindow.WHOLE), Styles.FLAT);
        getChildren()
                .addAll(
                        Widgets.rigid(Widgets.label("Count", "muted")),
                        Widgets.grown(slider),
                        text,
                        Widgets.shownWhen(stages, Bindings.isNotEmpty(stages.getItems())),
                        whole);
        Widgets.shownWhen(
                this,
                model.loaded()
                        .map(chart -> chart.filter(own -> own.runLength() > 0).isPresent()));
        model.loaded()
                .subscribe(chart -> chart.filter(own -> own.runLength() > 0)
                        .ifPresent(
                                own -> show(own.focus().orElseThrow().options().window(), own.runLength())));
        slider.lowValueProperty().addListener((_, _, _) -> describe());
        slider.highValueProperty().addListener((_, _, _) -> describe());
        Runnable commit = () -> model.keep(slider.getLowValue(), slider.getHighValue());
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> Platform.runLater(commit));
        slider.addEventFilter(KeyEvent.KEY_RELEASED, key -> {
            if (key.getCode().isNavigationKey()) {
                Platform.runLater(commit);
            }
        });
    }

    private void show(TimeWindow window, double length) {
        slider.setLowValue(0);
        slider.setMax(length);
        slider.setBlockIncrement(length / 40);
        slider.setHighValue(window.end(length));
        slider.setLowValue(window.start(length));
        describe();
    }

    private void describe() {
        text.setText(Quantities.range(slider.getLowValue(), slider.getHighValue(), Unit.S) + " of each run");
    }
}
