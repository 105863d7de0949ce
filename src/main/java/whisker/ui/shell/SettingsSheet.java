package whisker.ui.shell;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import whisker.analysis.Options;
import whisker.analysis.PercentileMethod;
import whisker.gate.Limit;
import whisker.model.Statistic;
import whisker.model.WhiskerException;
import whisker.text.Names;
import whisker.text.Quantities;
import whisker.text.Typed;
import whisker.ui.common.Cells;
import whisker.ui.common.Desk;
import whisker.ui.common.Sheets;
import whisker.ui.common.Widgets;

/** The settings of the analysis. They apply to both screens, and to every export. */
final class SettingsSheet {
    private final Options before;
    private final GridPane grid = new GridPane(14, 10);
    private final List<Observable> inputs = new ArrayList<>();
    private final TextField confidence;
    private final TextField noiseThreshold;
    private final TextField matters;
    private final TextField largeSpread;
    private final TextField runNoise;
    private final TextField percentiles;
    private final TextField limits = new TextField();
    private final ComboBox<PercentileMethod> method =
            new ComboBox<>(FXCollections.observableArrayList(PercentileMethod.values()));

    private SettingsSheet(Options before, List<Limit> set) {
        this.before = before;
        confidence = field("Confidence", "Of every interval and test.");
        noiseThreshold = field("Noise threshold", "A smaller change is never better or worse.");
        matters = field("Change that matters", "A row is the same when its whole interval is inside this.");
        largeSpread = field("Large spread", "An average becomes a range when its runs vary by more.");
        runNoise = field("Noise between runs", "Their standard deviation, if you know it.");
        runNoise.setPromptText("estimated");
        percentiles = field("More percentiles", "Beside p50, p95 and p99.");
        percentiles.setPromptText("p90 p99.9");
        method.setConverter(Cells.naming(own -> Names.capitalised(own.key().replace('-', ' '))));
        add("Percentile method", method, "Linear is k6's and NumPy's; Weibull is JMH's and JMeter's.");
        add("Limits", limits, "");
        grid.getChildren().removeLast();
        GridPane.setColumnSpan(limits, 2);
        limits.setPromptText("p(95)<500ms; checkout: errors<1%");
        limits.setText(set.stream().map(Limit::text).collect(joining("; ")));
        inputs.add(limits.textProperty());
        grid.add(
                Widgets.button("Restore the defaults", () -> fill(Options.DEFAULT), "link"),
                0,
                grid.getRowCount(),
                2,
                1);
        fill(before);
    }

    static void show(Desk desk) {
        SettingsSheet sheet = new SettingsSheet(
                desk.session().options(), desk.session().limits().get());
        desk.sheets()
                .show(new Sheets.Sheet(
                        "Settings",
                        sheet.grid,
                        "Apply",
                        Bindings.createStringBinding(sheet::problem, sheet.inputs.toArray(Observable[]::new)),
                        () -> {
                            desk.session().limits().set(sheet.limits());
                            desk.session().use(sheet.options());
                        }));
    }

    private void fill(Options options) {
        confidence.setText(Quantities.setting(options.confidence()));
        noiseThreshold.setText(Quantities.setting(options.noiseThreshold()));
        matters.setText(Quantities.setting(options.changeThatMatters()).replace(",", ""));
        largeSpread.setText(Quantities.setting(options.largeSpread()).replace(",", ""));
        runNoise.setText(Double.isNaN(options.runNoise()) ? "" : Quantities.setting(options.runNoise()));
        percentiles.setText(options.percentiles().stream()
                .filter(own -> !Options.DEFAULT.percentiles().contains(own))
                .map(Statistic::key)
                .collect(joining(" ")));
        method.setValue(options.method());
    }

    private Options options() {
        return new Options(
                        share(confidence),
                        share(noiseThreshold),
                        share(matters),
                        share(largeSpread),
                        runNoise.getText().isBlank() ? Double.NaN : share(runNoise),
                        List.of(),
                        method.getValue(),
                        before.window(),
                        before.memory())
                .withPercentiles(Arrays.stream(percentiles.getText().split("[\\s;]+|,(?=\\s|[pP])", -1))
                        .filter(word -> !word.isEmpty())
                        .map(Typed::percentile)
                        .toList());
    }

    private List<Limit> limits() {
        return Arrays.stream(limits.getText().split(";", -1))
                .filter(text -> !text.isBlank())
                .map(Limit::parse)
                .toList();
    }

    /** The fields show percentages, so a bare number in one is a percentage too. */
    private static double share(TextField field) {
        return Typed.share(field.getText().strip().replaceFirst("(?<=\\d)$", "%"));
    }

    private String problem() {
        try {
            Options _ = options();
            List<Limit> _ = limits();
            return "";
        } catch (WhiskerException wrong) {
            return requireNonNull(wrong.getMessage());
        }
    }

    private TextField field(String name, String meaning) {
        TextField field = new TextField();
        inputs.add(field.textProperty());
        add(name, field, meaning);
        return field;
    }

    private void add(String name, Control control, String meaning) {
        Label label = Widgets.label(name);
        label.setLabelFor(control);
        control.setId(name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        control.setPrefWidth(140);
        grid.addRow(grid.getRowCount(), label, control, Widgets.label(meaning, "muted"));
    }
}
