package whisker.ui.compare;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import whisker.analysis.TimeWindow;
import whisker.model.Diagnostic;
import whisker.text.Names;
import whisker.text.Quantities;
import whisker.ui.charts.ChartExport;
import whisker.ui.charts.ChartModel;
import whisker.ui.charts.ChartPane;
import whisker.ui.common.Cells;
import whisker.ui.common.Desk;
import whisker.ui.common.Widgets;
import whisker.ui.method.MethodModel;
import whisker.ui.session.Changes;
import whisker.ui.session.Session;

/** The answer, the table under it, and the selected row's chart and reasons. */
public final class CompareView extends StackPane {
    private static final int MOST_NOTES = 200;

    private final Desk desk;
    private final CompareModel model;
    private final FilterBar filters;
    private final ChartPane chart;
    private final VBox results;

    public CompareView(Desk desk, CompareModel model, MethodModel method) {
        this.desk = desk;
        this.model = model;
        filters = new FilterBar(model);
        ChartModel charts = new ChartModel(desk.session(), "compare");
        model.focus().subscribe(charts::show);
        chart = new ChartPane(desk, charts);
        desk.follow(Session.Screen.COMPARE, lead -> {
            charts.choose(lead.chart());
            model.reveal(lead);
        });
        ScrollPane why =
                Widgets.styled(Widgets.scrolling(new WhyPane(desk, model.focus(), method.marks())), "why-pane");
        why.setMinWidth(Region.USE_PREF_SIZE);
        why.prefWidthProperty().bind(widthProperty().map(width -> Math.clamp(0.27 * width.doubleValue(), 220, 400)));
        TableView<Line> table = new RowTable(desk, model, method.marks()).node();
        results = new VBox(
                answer(),
                desk.caveats(model.outline()
                        .map(outline ->
                                outline.map(own -> own.study().caveats()).orElse(List.of()))),
                filters,
                Widgets.grown(Widgets.split(
                        Orientation.VERTICAL,
                        table,
                        new HBox(Widgets.grown(chart), why),
                        desk.divider("compare", 0.48))));
        setMinSize(0, 0);
        results.setMinSize(0, 0);
        results.opacityProperty().bind(model.busy().map(busy -> busy ? 0.55 : 1));
        Changes.onAny(
                this::update,
                model.outline(),
                model.failure(),
                model.busy(),
                desk.session().current());
        update();
    }

    public ChartExport export() {
        return chart.export();
    }

    public void focusFilter() {
        filters.focusSearch();
    }

    private void update() {
        if (model.outline().get().isEmpty()) {
            getChildren().setAll(placeholder());
        } else if (!getChildren().contains(results)) {
            getChildren().setAll(results);
            if (!desk.sheets().isVisible()) {
                results.applyCss();
                Optional.ofNullable(results.lookup("#rows")).ifPresent(Node::requestFocus);
            }
        }
    }

    private Node placeholder() {
        Session session = desk.session();
        if (!model.failure().get().isEmpty()) {
            Button remedy = session.options().window().isWhole()
                    ? Widgets.button("Try again", model::compare)
                    : Widgets.button("Count whole runs", () -> session.trim(TimeWindow.WHOLE));
            return Widgets.empty(
                    Feather.ALERT_CIRCLE, "No comparison", model.failure().get(), remedy);
        }
        return session.selection().isComplete()
                ? Widgets.empty(Feather.LOADER, "Comparing…", "")
                : Widgets.empty(
                        Feather.GIT_PULL_REQUEST,
                        "Choose what to compare",
                        session.builds().size() < 2
                                ? "Open a second build, or compare two series of this one."
                                : "Pick a baseline and a candidate above.",
                        Widgets.button("Compare two series…", () -> PairSheet.show(desk)));
    }

    private Node answer() {
        Label answer = Widgets.paragraph("", "answer");
        answer.setId("answer-line");
        Label detail = Widgets.paragraph("", "muted");
        Button notes = Widgets.button(Feather.INFO, "", this::showNotes, Styles.FLAT);
        notes.setId("notes");
        Runnable fill = () -> model.outline().get().ifPresent(outline -> {
            List<String> parts = outline.headlines();
            int candidates = parts.size() / 2;
            answer.setText(IntStream.range(0, Math.min(3, candidates))
                            .mapToObj(i -> parts.get(2 * i))
                            .collect(joining(" "))
                    + (candidates > 3 ? " " + (candidates - 3) + " more are in the table." : ""));
            detail.setText(Stream.of(
                            candidates == 1 ? parts.get(1) : "",
                            model.arranged().get().overall().text(),
                            Names.printable(desk.session().whyBaseline().get()))
                    .filter(sentence -> !sentence.isEmpty())
                    .collect(joining(" ")));
            List<Diagnostic> all = outline.study().diagnostics();
            boolean grave = !all.isEmpty() && all.getFirst().severity() != Diagnostic.Severity.INFO;
            notes.setText(Quantities.count(all.size(), "note"));
            notes.setGraphic(new FontIcon(grave ? Feather.ALERT_TRIANGLE : Feather.INFO));
            notes.pseudoClassStateChanged(PseudoClass.getPseudoClass("grave"), grave);
            notes.setVisible(!all.isEmpty());
        });
        model.arranged().subscribe(_ -> fill.run());
        VBox words = new VBox(
                2, answer, Widgets.shownWhen(detail, detail.textProperty().isNotEmpty()));
        Widgets.filling(words);
        return Widgets.styled(new HBox(12, words, notes), "answer-bar");
    }

    private void showNotes() {
        List<Diagnostic> all = model.outline().get().orElseThrow().study().diagnostics();
        VBox list = new VBox(
                10, all.stream().limit(MOST_NOTES).map(Cells::diagnostic).toArray(Node[]::new));
        ScrollPane pane = Widgets.scrolling(list);
        pane.setPrefSize(680, Math.min(420, 20 + 46 * all.size()));
        desk.sheets().inform("Notes on this comparison", pane);
    }
}
