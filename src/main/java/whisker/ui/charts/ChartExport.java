package whisker.ui.charts;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import whisker.chart.ImageType;
import whisker.chart.Look;
import whisker.chart.Palette;
import whisker.text.Names;
import whisker.ui.common.Desk;
import whisker.ui.common.Sheets;
import whisker.ui.common.Widgets;
import whisker.ui.session.Jobs;
import whisker.ui.session.Memory;

/** Saves or copies the chart on screen, with the title and footnote that let it stand alone. */
public final class ChartExport {
    private static final int PREVIEW_WIDTH = 640;
    private static final int PREVIEW_HEIGHT = 390;

    private final Desk desk;
    private final ChartModel model;
    private final ObjectProperty<ImageType> type;
    private final ObjectProperty<Look.Size> size;
    private final ObjectProperty<Boolean> dark;
    private final Jobs.Latest previewing;

    ChartExport(Desk desk, ChartModel model) {
        this.desk = desk;
        this.model = model;
        Memory memory = desk.session().memory();
        type = memory.choice("export.type", ImageType.PNG);
        size = memory.choice("export.size", Look.Size.DOCUMENT);
        dark = memory.flag("export.dark");
        previewing = desk.session().jobs().new Latest();
    }

    /** Shows a preview with the choices, and then asks where to save. */
    public void ask() {
        withChart(chart -> {
            ImageView preview = new ImageView();
            preview.setPreserveRatio(true);
            preview.setFitWidth(PREVIEW_WIDTH);
            preview.setFitHeight(PREVIEW_HEIGHT);
            preview.setAccessibleText("Preview");
            StackPane frame = Widgets.styled(new StackPane(preview), "preview");
            frame.setMinSize(PREVIEW_WIDTH + 2, PREVIEW_HEIGHT + 2);
            Runnable redraw = () -> {
                Look look = look();
                double scale = frame.getScene() == null
                        ? 1
                        : frame.getScene().getWindow().getOutputScaleX();
                previewing.run(
                        "Drawing the preview",
                        _ -> ChartModel.drawn(chart.chart(), look, scale * PREVIEW_WIDTH / look.width()),
                        drawn -> preview.setImage(drawn.image()));
            };
            HBox choices = Widgets.row(
                    14,
                    choice(type, List.of(ImageType.values()), ImageType::name, () -> {}),
                    choice(
                            size,
                            List.of(Look.Size.values()),
                            own -> Names.capitalised(
                                    own.name().toLowerCase(Locale.ROOT).replace('_', ' ')),
                            redraw),
                    choice(dark, List.of(false, true), isDark -> isDark ? "Dark" : "Light", redraw));
            desk.sheets()
                    .show(new Sheets.Sheet(
                            "Export chart", new VBox(12, choices, frame), "Save…", new SimpleStringProperty(""), () -> {
                                Look look = look();
                                ImageType chosen = type.get();
                                desk.export(
                                        chart.fileName() + chosen.extension(),
                                        out -> chosen.write(chart.chart(), look, out));
                            }));
            redraw.run();
        });
    }

    public void copy() {
        withChart(chart -> {
            Look look = look();
            desk.session().jobs().read("Copying the chart", _ -> ChartModel.drawn(chart.chart(), look, 2), drawn -> {
                Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, drawn.image()));
                desk.session().notices().say("Copied the chart.");
            });
        });
    }

    private void withChart(Consumer<ChartModel.Loaded> action) {
        model.loaded()
                .get()
                .ifPresentOrElse(
                        action, () -> desk.session().notices().say("Select a row first, so that there is a chart."));
    }

    private Look look() {
        return Look.exported(dark.get() ? Palette.DARK : Palette.LIGHT, size.get(), model.view());
    }

    private static <T> Node choice(Property<T> chosen, List<T> options, Function<T, String> name, Runnable changed) {
        SegmentedButton buttons = new SegmentedButton();
        for (T option : options) {
            ToggleButton button = new ToggleButton(name.apply(option));
            buttons.getButtons().add(button);
            button.setSelected(option.equals(chosen.getValue()));
            button.setOnAction(_ -> {
                button.setSelected(true);
                chosen.setValue(option);
                changed.run();
            });
        }
        return buttons;
    }
}
