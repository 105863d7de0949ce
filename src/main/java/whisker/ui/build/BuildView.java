package whisker.ui.build;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import whisker.analysis.TimeWindow;
import whisker.model.BuildInfo;
import whisker.model.Reruns;
import whisker.text.Dates;
import whisker.text.Names;
import whisker.text.Quantities;
import whisker.ui.charts.ChartExport;
import whisker.ui.common.Desk;
import whisker.ui.common.Widgets;
import whisker.ui.session.Session;
import whisker.workspace.Selection;

/** What is in a build: its series, runs, details and source files. */
public final class BuildView extends VBox {
    private final Desk desk;
    private final BuildModel model;
    private final SeriesTab series;
    private final Label name = Widgets.label("", "answer");
    private final Label source = Widgets.label("", "muted");

    public BuildView(Desk desk, BuildModel model) {
        this.desk = desk;
        this.model = model;
        Session session = desk.session();
        series = new SeriesTab(desk, model);
        TabPane tabs = new TabPane(
                tab("Series", series),
                tab("Runs", Inventory.runs(desk, model)),
                tab("Details", new DetailsTab(desk, model)),
                tab("Files", Inventory.files(desk, model)));
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getSelectionModel()
                .select(session.memory().get("build.tab", Integer::valueOf, 0).intValue());
        tabs.getSelectionModel()
                .selectedIndexProperty()
                .addListener((_, _, index) -> session.memory().put("build.tab", index.toString()));
        session.lead().addListener((_, _, _) -> tabs.getSelectionModel().selectFirst());
        tabs.visibleProperty().bind(model.contents().map(Optional::isPresent));
        tabs.opacityProperty().bind(model.busy().map(busy -> busy ? 0.55 : 1));
        StackPane waiting = Widgets.shownWhen(new StackPane(), model.contents().map(Optional::isEmpty));
        model.failure()
                .subscribe(message -> waiting.getChildren()
                        .setAll(
                                message.isEmpty()
                                        ? Widgets.empty(Feather.LOADER, "Reading the build…", "")
                                        : Widgets.empty(
                                                Feather.ALERT_CIRCLE,
                                                "No summary",
                                                message,
                                                session.options().window().isWhole()
                                                        ? Widgets.button("Try again", model::reload)
                                                        : Widgets.button(
                                                                "Count whole runs",
                                                                () -> session.trim(TimeWindow.WHOLE)))));
        getChildren()
                .addAll(
                        header(),
                        desk.caveats(model.contents()
                                .map(shown -> shown.map(
                                                own -> own.summary().study().caveats())
                                        .orElse(List.of()))),
                        Widgets.grown(new StackPane(tabs, waiting)));
        setMinSize(0, 0);
        session.builds().subscribe(this::describe);
        session.shownBuild().subscribe(_ -> describe());
    }

    public ChartExport export() {
        return series.export();
    }

    public void focusFilter() {
        series.focusFilter();
    }

    private Optional<BuildInfo> shown() {
        return desk.session().build(desk.session().shownBuild().get());
    }

    private void describe() {
        shown().ifPresent(build -> {
            name.setText(Names.printable(build.name()));
            String rerun = new Reruns(desk.session().builds()).note(build);
            source.setText(Names.printable(
                    (rerun.isEmpty() ? "" : Names.capitalised(rerun) + " · ") + String.join(", ", build.tools())
                            + "  ·  " + Quantities.count(build.series(), "series")
                            + "  ·  imported " + Dates.minute(build.imported()) + " from " + shortSource(build)));
            source.setTooltip(new Tooltip(build.source()));
        });
    }

    /** Its last two parts. */
    private static String shortSource(BuildInfo build) {
        return build.source().replaceFirst("^.+[/\\\\]([^/\\\\]+[/\\\\][^/\\\\]+)$", "…/$1");
    }

    private Node header() {
        MenuButton along = Widgets.rigid(new MenuButton("Compare along"));
        along.setId("along");
        model.contents().subscribe(contents -> {
            along.getItems()
                    .setAll(contents.map(BuildModel.Contents::parameters).orElse(List.of()).stream()
                            .map(parameter -> Widgets.item(
                                    parameter,
                                    () -> shown().ifPresent(build ->
                                            desk.session().compare(Selection.along(build, parameter)))))
                            .toList());
            along.setVisible(!along.getItems().isEmpty());
        });

        VBox words = new VBox(2, name, source);

        return Widgets.styled(
                Widgets.row(
                        4,
                        Widgets.filling(words),
                        along,
                        Widgets.iconButton(Feather.EDIT_2, "Rename", () -> shown().ifPresent(desk::askToRename)),
                        Widgets.iconButton(
                                Feather.REFRESH_CW,
                                "Rescan the source for new runs",
                                () -> shown().ifPresent(desk.actions()::rescan)),
                        Widgets.iconButton(
                                Feather.TRASH_2,
                                "Remove from the store",
                                () -> shown().ifPresent(build -> desk.actions().remove(List.of(build))))),
                "answer-bar");
    }

    private static Tab tab(String title, Node content) {
        Tab tab = new Tab(title, content);
        tab.setId("tab-" + title.toLowerCase(Locale.ROOT));
        return tab;
    }
}
