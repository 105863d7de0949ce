package whisker.ui.common;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import whisker.model.NaturalOrder;
import whisker.report.TextTable;
import whisker.text.Names;
import whisker.ui.session.Notices;

/** Tables and their columns, made the same way everywhere. */
public final class Tables {
    public static final int ROW_HEIGHT = 31;

    private Tables() {}

    public static <T> TableView<T> of(String name) {
        TableView<T> table = new TableView<>();
        table.setAccessibleText(name);
        table.setFixedCellSize(ROW_HEIGHT);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.setPlaceholder(new Label(""));
        return table;
    }

    public static <T> TableColumn<T, T> column(String title, double width, Function<T, @Nullable Node> content) {
        TableColumn<T, T> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(_ -> Cells.inTable(content));
        column.setPrefWidth(width);
        column.setReorderable(false);
        column.setSortable(false);
        return column;
    }

    /** It sorts in natural order. */
    public static <T> TableColumn<T, T> text(String title, double width, Function<T, String> text) {
        return sorted(
                column(title, width, item -> {
                    Label label = Widgets.label(Names.printable(text.apply(item)));
                    Widgets.hint(label, text.apply(item));
                    return label;
                }),
                text);
    }

    /** As {@link #text}, but shortened from the left. */
    public static <T> TableColumn<T, T> name(String title, double width, Function<T, String> text) {
        return sorted(column(title, width, item -> Widgets.name(text.apply(item), text.apply(item))), text);
    }

    public static <T> TableColumn<T, T> number(
            String title, double width, ToDoubleFunction<T> value, Function<T, String> text) {
        TableColumn<T, T> column = column(title, width, item -> Widgets.label(text.apply(item)));
        column.setSortable(true);
        column.setComparator(comparingDouble(value));
        return numeric(column);
    }

    public static <T> TableColumn<T, T> numeric(TableColumn<T, T> column) {
        column.getStyleClass().add("numeric");
        return column;
    }

    /** Sets the columns, and gives the first whatever width the others leave. Below its least, the table scrolls sideways. */
    public static <T> void stretchFirst(TableView<T> table, List<TableColumn<T, T>> columns, double least) {
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        double others =
                columns.stream().skip(1).mapToDouble(TableColumn::getPrefWidth).sum();
        columns.getFirst()
                .prefWidthProperty()
                .bind(Bindings.max(least, table.widthProperty().subtract(others + 14)));
        table.getColumns().setAll(columns);
        // What its cells show depends on its width. Coarse steps keep a resize from rebuilding them all the time.
        columns.getFirst().widthProperty().addListener((_, before, now) -> {
            if (before.intValue() / 40 != now.intValue() / 40) {
                table.refresh();
            }
        });
    }

    /** Copies the selected rows, or all of them where one or none is selected. Returns the menu, for more items. */
    public static <T> ContextMenu copyable(TableView<T> table, Function<List<T>, TextTable> text, Notices notices) {
        Function<Function<TextTable, String>, Runnable> copy = form -> () -> {
            List<T> selected = List.copyOf(table.getSelectionModel().getSelectedItems());
            List<T> rows = selected.size() > 1 ? selected : List.copyOf(table.getItems());
            Clipboard.getSystemClipboard()
                    .setContent(Map.of(DataFormat.PLAIN_TEXT, form.apply(text.apply(rows)) + "\n"));
            notices.say(selected.size() > 1 ? "Copied " + selected.size() + " rows." : "Copied the table.");
        };
        table.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.isShortcutDown() && key.getCode() == KeyCode.C) {
                copy.apply(key.isShiftDown() ? TextTable::markdown : TextTable::plain)
                        .run();
                key.consume();
            }
        });
        ContextMenu menu = new ContextMenu(
                Widgets.item("Copy as text", copy.apply(TextTable::plain)),
                Widgets.item("Copy as Markdown", copy.apply(TextTable::markdown)));
        table.setContextMenu(menu);
        return menu;
    }

    private static <T> TableColumn<T, T> sorted(TableColumn<T, T> column, Function<T, String> text) {
        column.setSortable(true);
        column.setComparator(comparing(text, NaturalOrder.TEXT));
        return column;
    }
}
