package whisker.ui.build;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import whisker.analysis.Focus;
import whisker.analysis.SeriesSummary;
import whisker.model.BuildInfo;
import whisker.model.Evidence;
import whisker.model.NaturalOrder;
import whisker.model.Statistic;
import whisker.report.SummaryReport;
import whisker.text.Names;
import whisker.text.Quantities;
import whisker.ui.charts.ChartExport;
import whisker.ui.charts.ChartModel;
import whisker.ui.charts.ChartPane;
import whisker.ui.common.Cells;
import whisker.ui.common.Desk;
import whisker.ui.common.Tables;
import whisker.ui.common.Widgets;
import whisker.ui.session.Session;
import whisker.workspace.Selection;

/** The numbers of each series, and the chart of the selected one. */
final class SeriesTab extends VBox {
    private final BuildModel model;
    private final TableView<SeriesSummary> table = Tables.of("Series");
    private final StringProperty filter = new SimpleStringProperty("");
    private final TextField search = Widgets.search("Filter series", filter);
    private final ObjectProperty<String> selected;
    private final ChartPane chart;

    SeriesTab(Desk desk, BuildModel model) {
        this.model = model;
        selected = desk.session().memory().text("build.series");
        ChartModel charts = new ChartModel(desk.session(), "build");
        chart = new ChartPane(desk, charts);
        desk.follow(Session.Screen.BUILD, lead -> {
            charts.choose(lead.chart());
            filter.set("");
            selected.set(Selection.key(lead.series()));
            fill();
        });
        table.setId("series");
        table.setPlaceholder(Widgets.label("No series has that in its name.", "muted"));
        table.getSelectionModel().selectedItemProperty().addListener((_, _, summary) -> {
            Optional.ofNullable(summary).ifPresent(own -> selected.set(Selection.key(own.series())));
            charts.show(model.contents()
                    .get()
                    .filter(_ -> summary != null)
                    .map(own -> Focus.of(own.summary().study(), summary)));
        });
        Tables.copyable(
                table,
                rows -> SummaryReport.table(rows, desk.session().options())
                        .noting(model.contents()
                                .get()
                                .orElseThrow()
                                .summary()
                                .study()
                                .caveats()),
                desk.session().notices());
        ObservableList<SeriesSummary> picked = table.getSelectionModel().getSelectedItems();
        Button pair = Widgets.button("Compare these two", () -> {
            BuildInfo build = model.contents().get().orElseThrow().stored().info();
            desk.session()
                    .compare(Selection.pair(
                            build,
                            picked.getFirst().series(),
                            build,
                            picked.getLast().series()));
        });
        pair.setId("pair");
        BooleanBinding two = Bindings.size(picked).isEqualTo(2);
        search.setPrefWidth(220);
        Label hint = Widgets.label("", "muted");
        hint.textProperty()
                .bind(table.getSelectionModel()
                        .selectedItemProperty()
                        .map(this::note)
                        .orElse(""));
        HBox bar = Widgets.styled(
                Widgets.row(
                        8,
                        Widgets.rigid(search),
                        Widgets.spacer(),
                        Widgets.shownWhen(hint, two.not()),
                        Widgets.shownWhen(pair, two)),
                "filter-bar",
                "padded");
        getChildren()
                .addAll(
                        bar,
                        Widgets.grown(Widgets.split(Orientation.VERTICAL, table, chart, desk.divider("build", 0.45))));
        model.contents().subscribe(contents -> {
            table.getItems().clear();
            contents.ifPresent(this::columns);
            fill();
        });
        filter.addListener((_, _, _) -> fill());
    }

    ChartExport export() {
        return chart.export();
    }

    void focusFilter() {
        search.requestFocus();
    }

    private String note(SeriesSummary summary) {
        return model.contents()
                .get()
                .map(own -> own.corrections().get(summary))
                .map(correction -> correction.sentence(summary.unit()))
                .orElse((summary.series().evidence() == Evidence.Kind.ITERATIONS
                                ? "Grey percentiles are of iteration means, and not tail latency.  "
                                : "")
                        + "Select two series to compare them.");
    }

    private void fill() {
        String wanted = filter.get().strip().toLowerCase(Locale.ROOT);
        String key = selected.get();
        List<SeriesSummary> shown = model
                .contents()
                .get()
                .map(own -> own.summary().series())
                .orElse(List.of())
                .stream()
                .filter(summary -> wanted.isEmpty()
                        || Selection.key(summary.series())
                                .toLowerCase(Locale.ROOT)
                                .contains(wanted))
                .toList();
        table.getSelectionModel().clearSelection();
        table.getItems().setAll(shown);
        table.sort();
        table.getSelectionModel()
                .select(IntStream.range(0, shown.size())
                        .filter(i ->
                                Selection.key(table.getItems().get(i).series()).equals(key))
                        .findFirst()
                        .orElse(0));
    }

    private void columns(BuildModel.Contents contents) {
        TableColumn<SeriesSummary, SeriesSummary> name = Tables.column(
                "Series",
                200,
                summary -> Widgets.row(
                        6,
                        Cells.series(
                                contents.brief().apply(summary.series().label()),
                                summary.series().label() + "\nEvidence: "
                                        + summary.series().evidence().key(),
                                table.getColumns().getFirst()),
                        Widgets.rigid(Widgets.label(summary.series().id().tool(), "tool"))));
        name.setSortable(true);
        name.setComparator(comparing(summary -> summary.series().label(), NaturalOrder.TEXT));
        List<TableColumn<SeriesSummary, SeriesSummary>> columns = new ArrayList<>(List.of(
                name,
                Tables.number("Runs", 48, SeriesSummary::runs, summary -> Quantities.count(summary.runs())),
                Tables.number("Count", 88, SeriesSummary::count, SeriesSummary::countText)));
        for (Statistic statistic : SummaryReport.statistics(
                contents.summary().series(), contents.summary().study().options())) {
            double width = statistic.isShare() ? 62 : statistic.isAverage() ? 116 : statistic.isPercentile() ? 92 : 78;
            TableColumn<SeriesSummary, SeriesSummary> column = Tables.numeric(Tables.column(
                    Names.of(statistic),
                    width,
                    summary -> summary.estimate(statistic)
                            .map(own -> Cells.estimate(own, true))
                            .orElse(null)));
            column.setSortable(true);
            column.setComparator(comparingDouble(summary -> summary.estimate(statistic)
                    .map(own -> own.value() * own.unit().scale())
                    .orElse(Double.NaN)));
            columns.add(column);
        }
        Tables.stretchFirst(table, columns, 200);
    }
}
