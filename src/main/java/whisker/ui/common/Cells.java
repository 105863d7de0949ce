package whisker.ui.common;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import whisker.analysis.Estimate;
import whisker.model.Diagnostic;
import whisker.model.Verdict;
import whisker.report.Legend;
import whisker.text.Names;
import whisker.text.Quantities;

/** Cells that show whatever a function makes of their item. */
public final class Cells {
    private static final int LONGEST_ON_ONE_LINE = 25;

    private static final double LETTER_WIDTH = 6.6;
    private static final double ROOM_FOR_MARKS = 64;

    private Cells() {}

    public static <T> ListCell<T> inList(Function<T, Node> content) {
        ListCell<T> cell = new ListCell<>();
        // So that a long item is shortened, and never makes the list scroll sideways.
        cell.setPrefWidth(0);
        cell.itemProperty().subscribe(item -> cell.setGraphic(item == null ? null : content.apply(item)));
        return cell;
    }

    public static <T> TableCell<T, T> inTable(Function<T, @Nullable Node> content) {
        TableCell<T, T> cell = new TableCell<>();
        cell.itemProperty().subscribe(item -> cell.setGraphic(item == null ? null : content.apply(item)));
        return cell;
    }

    public static <T> StringConverter<T> naming(Function<T, String> name) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : Names.printable(name.apply(item));
            }

            @Override
            public @Nullable T fromString(String text) {
                return null;
            }
        };
    }

    /** A value by the range rule. Its aside goes before it, or in a narrow column under it, so that the values line up. */
    public static Node estimate(@Nullable Estimate estimate, boolean narrow) {
        if (estimate == null) {
            return Widgets.label(Quantities.UNKNOWN, "muted");
        }
        Label value = Widgets.rigid(
                estimate.isOfIterations() ? Widgets.label(estimate.text(), "muted") : Widgets.label(estimate.text()));
        Widgets.hint(
                value,
                Stream.concat(Stream.of(estimate.fullText()), Legend.of(List.of(estimate)).stream())
                        .collect(joining("\n")));
        if (estimate.aside().isEmpty()) {
            return value;
        }
        boolean under = narrow || estimate.fullText().length() > LONGEST_ON_ONE_LINE;
        Label aside = Widgets.label(estimate.aside(), "muted", under ? "tiny-text" : "small-text");
        if (under) {
            VBox stacked = new VBox(-2, value, aside);
            stacked.setAlignment(Pos.CENTER_RIGHT);
            return stacked;
        }
        HBox both = new HBox(6, aside, value);
        both.setAlignment(Pos.CENTER_RIGHT);
        return both;
    }

    /** A series' label. One that would not fit has its parameters on a second line, so that neither end of it is lost. */
    public static Node series(String label, String whole, TableColumn<?, ?> column) {
        int bracket = label.indexOf(" [");
        if (bracket < 0
                || !label.endsWith("]")
                || label.length() * LETTER_WIDTH <= column.getWidth() - ROOM_FOR_MARKS) {
            return Widgets.name(label, whole);
        }
        VBox lines = new VBox(
                -2,
                Widgets.name(label.substring(0, bracket), whole),
                Widgets.name(label.substring(bracket + 2, label.length() - 1), whole, "muted", "tiny-text"));
        lines.setAlignment(Pos.CENTER_LEFT);
        lines.setMinWidth(0);
        return lines;
    }

    public static Label verdict(Verdict verdict, String text) {
        Label label = Widgets.label(text, "verdict", verdict.key());
        label.setGraphic(new FontIcon(icon(verdict)));
        return label;
    }

    public static Ikon icon(Verdict verdict) {
        return switch (verdict) {
            case FAILED -> Feather.X_OCTAGON;
            case WORSE -> Feather.ALERT_TRIANGLE;
            case BETTER -> Feather.CHECK_CIRCLE;
            case POSSIBLY_WORSE -> Feather.ALERT_CIRCLE;
            case POSSIBLY_BETTER -> Feather.CHECK;
            case INCONCLUSIVE -> Feather.HELP_CIRCLE;
            case SAME -> Feather.MINUS;
            case UNTESTED -> Feather.SLASH;
            case REMOVED -> Feather.MINUS_SQUARE;
            case ADDED -> Feather.PLUS_SQUARE;
        };
    }

    public static Node diagnostic(Diagnostic diagnostic) {
        Label text = Widgets.paragraph(Names.of(diagnostic));
        FontIcon icon =
                new FontIcon(diagnostic.severity() == Diagnostic.Severity.INFO ? Feather.INFO : Feather.ALERT_TRIANGLE);
        return Widgets.styled(
                new HBox(8, icon, text), "diagnostic", diagnostic.severity().key());
    }
}
