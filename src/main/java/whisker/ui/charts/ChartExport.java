package whisker.ui.charts;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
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
import whisker.analysis.Focus;
import whisker.chart.ChartKind;
import whisker.chart.ImageType;
import whisker.chart.Look;
import whisker.chart.Palette;
import whisker.model.Progress;
import whisker.model.WhiskerException;
import whisker.text.Names;
import whisker.text.Quantities;
import whisker.ui.common.Desk;
import whisker.ui.common.Sheets;
import whisker.ui.common.Widgets;
import whisker.ui.session.Jobs;
import whisker.ui.session.Memory;
import whisker.workspace.ChartFiles;

/** Saves or copies the chart on screen, with the title and footnote that let it stand alone. */
public final class ChartExport {
    private static final int PREVIEW_WIDTH = 640;
    private static final int PREVIEW_HEIGHT = 390;

    private final Desk desk;
    private final ChartModel model;
    private final ObjectProperty<ImageType> type;
    private final ObjectProperty<Look.Size> size;
    private final ObjectProperty<Boolean> dark;
    private final ObjectProperty<Boolean> all = new SimpleObjectProperty<>(false);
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
                ChartFiles files = files();
                double scale = frame.getScene() == null
                        ? 1
                        : frame.getScene().getWindow().getOutputScaleX();
                previewing.run(
                        "Drawing the preview",
                        progress -> drawn(
                                chart,
                                files,
                                scale * PREVIEW_WIDTH / files.look().width(),
                                progress),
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
                            "Export chart",
                            new VBox(
                                    12,
                                    choices,
                                    frame,
                                    Widgets.shownWhen(
                                            choice(
                                                    all,
                                                    List.of(false, true),
                                                    every -> every ? "Every chart of this series" : "This chart",
                                                    () -> {}),
                                            new SimpleBooleanProperty(
                                                    chart.focus().isPresent()))),
                            "Save…",
                            new SimpleStringProperty(""),
                            () -> save(chart)));
            redraw.run();
        });
    }

    public void copy() {
        withChart(chart -> {
            ChartFiles files = files();
            desk.session()
                    .jobs()
                    .read("Copying the chart", progress -> drawn(chart, files, files.scale(), progress), drawn -> {
                        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, drawn.image()));
                        desk.session().notices().say("Copied the chart.");
                    });
        });
    }

    /** What the chart on screen is about. */
    public Optional<Focus> focus() {
        return model.loaded().get().flatMap(ChartModel.Loaded::focus);
    }

    private void withChart(Consumer<ChartModel.Loaded> action) {
        model.loaded()
                .get()
                .ifPresentOrElse(
                        action, () -> desk.session().notices().say("Select a row first, so that there is a chart."));
    }

    private void save(ChartModel.Loaded chart) {
        ChartFiles files = files();
        if (chart.focus().isEmpty()) {
            desk.export(
                    chart.fileName() + files.type().extension(),
                    progress -> out -> files.type()
                            .write(chart.exported().apply(files, progress), files.look(), files.scale(), out));
            return;
        }
        Focus focus = chart.focus().get();
        boolean every = all.get();
        String name = every ? Names.forFile(Names.brief(chart.series())) : chart.fileName();
        desk.export(name + files.type().extension(), (file, progress) -> {
            Map<ChartKind, Path> targets = every ? files.beside(file, focus) : Map.of(chart.kind(), file);
            // The system's dialog has asked only about the name that was typed.
            targets.values().stream()
                    .filter(target -> every && Files.exists(target))
                    .findFirst()
                    .ifPresent(taken -> {
                        throw new WhiskerException(
                                taken + " is there already, so nothing was written. Choose another name.");
                    });
            files.write(focus, targets, progress);
            return every
                    ? "Wrote " + Quantities.count(targets.size(), "chart") + " to " + file.getParent() + "."
                    : "Wrote " + file + ".";
        });
    }

    private static ChartModel.Drawn drawn(ChartModel.Loaded chart, ChartFiles files, double scale, Progress progress) {
        return ChartModel.drawn(chart.exported().apply(files, progress), files.look(), scale);
    }

    private ChartFiles files() {
        return new ChartFiles(
                type.get(),
                Look.exported(dark.get() ? Palette.DARK : Palette.LIGHT, size.get(), model.view()),
                ImageType.USUAL_SCALE,
                desk.session().limits().get());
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
