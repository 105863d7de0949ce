package whisker.ui.compare;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import whisker.analysis.Control;
import whisker.analysis.Row;
import whisker.analysis.RowSet;
import whisker.analysis.Study;
import whisker.audit.Finding;
import whisker.chart.Palette;
import whisker.gate.Standing;
import whisker.model.Build;
import whisker.model.Statistic;
import whisker.model.Verdict;
import whisker.report.ComparisonReport;
import whisker.report.TextTable;
import whisker.text.Names;
import whisker.text.Quantities;
import whisker.ui.common.Cells;
import whisker.ui.common.Desk;
import whisker.ui.common.Tables;
import whisker.ui.common.Widgets;
import whisker.ui.session.Changes;
import whisker.workspace.LimitsInView;

/** The table of changes. */
final class RowTable {
    private static final int INDENT = 16;

    private final Desk desk;
    private final CompareModel model;
    private final TableView<Line> table = Tables.of("Changes");
    private final ObservableValue<Function<Row, List<Finding>>> marks;
    private List<Object> shownLooks = List.of();
    private boolean updating;

    RowTable(Desk desk, CompareModel model, ObservableValue<Function<Row, List<Finding>>> marks) {
        this.marks = marks;
        Changes.onAny(table::refresh, marks, desk.session().limits());
        this.desk = desk;
        this.model = model;
        table.setId("rows");
        table.setPlaceholder(Widgets.empty(
                Feather.FILTER,
                "No row passes the filters",
                "",
                Widgets.button("Clear the filters", model::clearFilters)));
        table.setRowFactory(_ -> row());
        table.addEventFilter(KeyEvent.KEY_PRESSED, this::fold);
        table.getSelectionModel().selectedItemProperty().addListener((_, _, line) -> {
            if (line != null && !updating) {
                model.select(line);
            }
        });
        Tables.copyable(table, this::text, desk.session().notices());
        model.outline()
                .subscribe(outline -> quietly(() -> {
                    table.getItems().clear();
                    outline.ifPresent(own -> columns(own.study()));
                }));
        model.arranged().subscribe(arranged -> quietly(() -> show(arranged.lines())));
    }

    TableView<Line> node() {
        return table;
    }

    private void quietly(Runnable change) {
        updating = true;
        change.run();
        updating = false;
    }

    private void show(List<Line> lines) {
        table.getSelectionModel().clearSelection();
        table.setItems(FXCollections.observableArrayList(lines));
        model.selectedLine().map(lines::indexOf).ifPresent(index -> {
            table.getSelectionModel().select(index.intValue());
            // The table finds its height only in its first layout.
            Platform.runLater(() -> {
                if (table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
                        && index < table.getItems().size()) {
                    flow.scrollTo(index.intValue());
                }
            });
        });
    }

    private TableRow<Line> row() {
        TableRow<Line> row = new TableRow<>();
        row.itemProperty().subscribe(line -> {
            row.pseudoClassStateChanged(PseudoClass.getPseudoClass("heading"), line != null && line.rows() == null);
            row.setAccessibleText(
                    line == null
                            ? null
                            : line.label() + " "
                                    + (line.rows() == null
                                            ? line.summary()
                                            : line.row().statistic().key() + " "
                                                    + line.row().changeText() + " "
                                                    + Names.of(line.row().verdict())));
        });
        row.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2
                    && row.getItem() != null
                    && row.getItem().children() > 0) {
                model.toggle(row.getItem());
            }
        });
        return row;
    }

    private void fold(KeyEvent key) {
        Line line = table.getSelectionModel().getSelectedItem();
        if (line != null
                && line.children() > 0
                && (key.getCode() == KeyCode.ENTER || key.getCode() == (line.open() ? KeyCode.LEFT : KeyCode.RIGHT))) {
            model.toggle(line);
            key.consume();
        }
    }

    private void columns(Study study) {
        int candidates = study.comparisons().size();
        List<Integer> hues =
                Palette.huesOf(study.builds().stream().map(Build::info).toList());
        boolean severalTools = model.outline()
                .get()
                .filter(outline -> outline.tools().size() > 1)
                .isPresent();
        boolean onlyMeans = model.outline()
                .get()
                .filter(outline -> outline.statistics().equals(List.of(Statistic.MEAN.key())))
                .isPresent();
        boolean differences = desk.session().selection().isByHand();
        boolean narrow = candidates > 1 || differences || onlyMeans;
        TableColumn<Line, Line> series =
                Tables.column(onlyMeans ? "Series, by its mean" : "Series", 200, line -> name(line, severalTools));
        List<TableColumn<Line, Line>> columns = new ArrayList<>(List.of(series));
        if (!onlyMeans) {
            columns.add(Tables.column(
                    "Statistic",
                    92,
                    line -> line.rows() == null
                            ? null
                            : Widgets.label(line.row().statistic().key(), "muted")));
        }
        IntervalScale scale = IntervalScale.of(study, desk.sheets().getWidth());
        // New columns cost a frame or two, and a new window of time seldom needs any.
        List<Object> looks = List.of(
                study.builds().stream()
                        .map(build -> List.of(build.info(), build.unfinished().isEmpty()))
                        .toList(),
                severalTools,
                onlyMeans,
                differences,
                scale,
                study.comparisons().stream().map(Control::of).toList());
        if (looks.equals(shownLooks)) {
            return;
        }
        shownLooks = looks;
        for (int place = 0; place <= candidates; place++) {
            int own = place;
            TableColumn<Line, Line> value = Tables.numeric(Tables.column(
                    "",
                    narrow ? (candidates > 1 ? 112 : 128) : 156,
                    line -> line.rows() == null
                            ? null
                            : Cells.estimate(
                                    own == 0
                                            ? line.rows().baseline()
                                            : row(line, own).map(Row::candidate).orElse(null),
                                    narrow)));
            Label build = Widgets.name(
                    study.builds().get(place).name(), study.builds().get(place).name(), "build-header");
            build.setGraphic(Widgets.dot(hues.get(place), desk.session().dark()));
            value.setGraphic(build);
            if (!study.builds().get(place).unfinished().isEmpty()) {
                value.getStyleClass().add("unfinished");
                build.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));
                Widgets.named(build, "Some runs of " + build.getText() + " did not finish.");
            }
            columns.add(value);
            if (place > 0) {
                Control control = Control.of(study.comparisons().get(place - 1));
                if (!control.rows().isEmpty()) {
                    columns.add(Tables.numeric(
                            column("Against control", 108, place, row -> Widgets.label(control.text(row)))));
                }
                columns.addAll(change(place, candidates == 1 ? Optional.of(scale) : Optional.empty(), differences));
            }
        }
        Tables.stretchFirst(table, columns, 160);
    }

    private static List<TableColumn<Line, Line>> change(int place, Optional<IntervalScale> scale, boolean differences) {
        List<TableColumn<Line, Line>> columns = new ArrayList<>();
        if (differences) {
            columns.add(Tables.numeric(column(
                    "Difference",
                    90,
                    place,
                    row -> Widgets.label(
                            row.statistic().isShare() ? "" : Quantities.difference(row.difference(), row.unit())))));
        }
        columns.add(Tables.numeric(column("Change", 82, place, row -> {
            Label change =
                    Widgets.label(row.changeText(), "change", row.verdict().key());
            Widgets.hint(change, row.intervalText());
            return change;
        })));
        scale.ifPresent(shared -> {
            TableColumn<Line, Line> interval = column("", shared.width() + 20, place, shared::draw);
            interval.setGraphic(shared.header());
            interval.getStyleClass().add("drawn");
            columns.add(interval);
        });
        columns.add(Tables.column(
                "Verdict",
                138,
                line -> line.rows() == null
                        ? (place == 1
                                ? Cells.verdict(
                                        line.row().verdict(),
                                        Names.of(line.row().verdict()))
                                : null)
                        : row(line, place)
                                .map(row -> Cells.verdict(row.verdict(), Names.of(row.verdict())))
                                .orElse(null)));
        return columns;
    }

    private static TableColumn<Line, Line> column(String title, double width, int place, Function<Row, Node> content) {
        return Tables.column(title, width, line -> row(line, place).map(content).orElse(null));
    }

    private static Optional<Row> row(Line line, int place) {
        return Optional.ofNullable(line.rows()).map(rows -> rows.byBuild().get(place));
    }

    private Node name(Line line, boolean withTool) {
        HBox box = Widgets.row(6);
        box.setPadding(new Insets(0, 0, 0, INDENT * line.depth()));
        if (line.children() > 0) {
            Button fold = Widgets.button(
                    line.open() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT,
                    "",
                    () -> model.toggle(line),
                    "disclosure");
            fold.setFocusTraversable(false);
            fold.setAccessibleText(line.open() ? "Fold" : "Unfold");
            box.getChildren().add(fold);
        }
        if (line.rows() == null) {
            box.getChildren()
                    .addAll(
                            Widgets.name(line.label(), line.label() + "\n" + line.summary(), "strong"),
                            Widgets.rigid(Widgets.label(Quantities.count(line.children()), "count")));
            return box;
        }
        box.getChildren()
                .add(Cells.series(
                        line.label(),
                        line.row().pair().tool() + ": " + line.row().pair().label(),
                        table.getColumns().getFirst()));
        if (withTool) {
            box.getChildren().add(Widgets.rigid(Widgets.label(line.row().pair().tool(), "tool")));
        }
        if (LimitsInView.judged(line.row(), desk.session().limits().get()).containsValue(Standing.FAILED)) {
            box.getChildren().add(Widgets.rigid(Cells.verdict(Verdict.FAILED, "limit")));
        }
        List<Finding> findings = marks.getValue().apply(line.row());
        if (!findings.isEmpty()) {
            Label mark = Widgets.named(
                    Widgets.label("", "method-mark"),
                    findings.stream()
                            .map(finding -> finding.check().title())
                            .distinct()
                            .collect(joining("\n")));
            mark.setGraphic(new FontIcon(Feather.FLAG));
            box.getChildren().add(Widgets.rigid(mark));
        }
        return box;
    }

    /** The whole table includes the rows that are folded away. */
    private TextTable text(List<Line> lines) {
        List<RowSet> rows = lines.size() == table.getItems().size()
                ? model.arranged().get().rows()
                : lines.stream().map(Line::rows).filter(Objects::nonNull).toList();
        return ComparisonReport.table(
                model.outline().get().orElseThrow().study(),
                rows,
                desk.session().selection().isByHand());
    }
}
