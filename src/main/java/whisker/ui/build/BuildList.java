package whisker.ui.build;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import whisker.chart.Palette;
import whisker.model.BuildInfo;
import whisker.model.Fact;
import whisker.model.Reruns;
import whisker.text.Names;
import whisker.text.Quantities;
import whisker.ui.common.Cells;
import whisker.ui.common.Desk;
import whisker.ui.common.Widgets;
import whisker.ui.session.Changes;
import whisker.ui.session.Session;
import whisker.workspace.Selection;

/** The stored builds, newest first, with a search over their names, tools, tags and notes. */
public final class BuildList extends VBox {
    private final Desk desk;
    private final Session session;
    private final StringProperty filter = new SimpleStringProperty("");
    private final ListView<BuildInfo> list = new ListView<>();
    private Reruns reruns = new Reruns(List.of());

    public BuildList(Desk desk) {
        this.desk = desk;
        session = desk.session();
        setSpacing(8);
        list.setId("builds");
        list.setAccessibleText("Builds");
        list.setFixedCellSize(46);
        list.setPlaceholder(Widgets.label("No build matches.", "muted"));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setCellFactory(_ -> Cells.inList(this::cell));
        list.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY && picked().size() == 1 && !click.isShortcutDown()) {
                session.show(picked().getFirst());
            }
        });
        list.setOnKeyPressed(this::key);
        ContextMenu menu = new ContextMenu(new MenuItem());
        menu.setOnShowing(_ -> menu.getItems().setAll(actions()));
        list.setContextMenu(menu);
        TextField search = Widgets.search("Search builds", filter);
        search.setId("build-search");
        getChildren().addAll(search, Widgets.grown(list));
        session.builds().subscribe(this::fill);
        session.current().addListener((_, _, _) -> list.refresh());
        Changes.onAny(this::fill, filter, session.screen(), session.shownBuild());
        fill();
    }

    private List<BuildInfo> picked() {
        return List.copyOf(list.getSelectionModel().getSelectedItems());
    }

    private void fill() {
        reruns = new Reruns(session.builds());
        String wanted = filter.get().strip().toLowerCase(Locale.ROOT);
        List<BuildInfo> shown = session.builds().reversed().stream()
                .filter(build -> (build.name() + " " + build.tools() + " "
                                + build.facts().values())
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
                .toList();
        list.getSelectionModel().clearSelection();
        if (!shown.equals(list.getItems())) {
            list.getItems().setAll(shown);
        }
        if (session.screen().get() == Session.Screen.BUILD) {
            session.build(session.shownBuild().get())
                    .filter(shown::contains)
                    .ifPresent(list.getSelectionModel()::select);
        }
    }

    private Node cell(BuildInfo build) {
        Selection selection = session.selection();
        List<BuildInfo> compared = selection.isByHand()
                ? List.of()
                : selection.builds().stream()
                        .flatMap(id -> session.build(id).stream())
                        .toList();
        int place = compared.indexOf(build);
        HBox title = Widgets.row(
                7,
                Widgets.dot(
                        place < 0
                                ? Palette.hueOf(build)
                                : Palette.huesOf(compared).get(place),
                        session.dark()),
                Widgets.name(build.name(), build.name() + "\n" + build.source(), "strong"));
        String detail = Stream.of(
                        place < 0 ? "" : place == 0 ? "Baseline" : "Candidate",
                        Names.capitalised(reruns.note(build)),
                        Quantities.count(build.runs(), "run"),
                        build.fact(Fact.TAGS),
                        build.tools().size() > 1
                                ? Quantities.count(build.tools().size(), "tool")
                                : String.join("", build.tools()))
                .filter(part -> !part.isEmpty())
                .collect(joining(" · "));
        VBox cell = new VBox(1, title, Widgets.label(Names.printable(detail), "muted", "small-text", "build-detail"));
        cell.setAlignment(Pos.CENTER_LEFT);
        cell.setAccessibleText(build.name() + ", " + detail);
        return cell;
    }

    private List<MenuItem> actions() {
        List<BuildInfo> picked = picked();
        if (picked.isEmpty()) {
            MenuItem hint = new MenuItem("Select a build first");
            hint.setDisable(true);
            return List.of(hint);
        }
        MenuItem remove = Widgets.item("Remove", () -> desk.actions().remove(picked));
        if (picked.size() > 1) {
            return List.of(Widgets.item("Compare these " + picked.size(), this::open), new SeparatorMenuItem(), remove);
        }
        BuildInfo build = picked.getFirst();
        return List.of(
                Widgets.item(
                        "Use as baseline",
                        () -> session.compare(session.selection().with(0, build.id()))),
                Widgets.item(
                        "Use as candidate",
                        () -> session.compare(session.selection().with(1, build.id()))),
                Widgets.item(
                        "Add as a candidate",
                        () -> session.compare(session.selection().with(Integer.MAX_VALUE, build.id()))),
                new SeparatorMenuItem(),
                Widgets.item("Rename…", () -> desk.askToRename(build)),
                Widgets.item(
                        "Tag…",
                        () -> desk.sheets().ask("Tag " + build.name(), "Tags", build.fact(Fact.TAGS), "Save", tags -> {
                            desk.actions().describe(build, Fact.TAGS, tags);
                            desk.actions().showEdits();
                        })),
                Widgets.item("Rescan for new runs", () -> desk.actions().rescan(build)),
                new SeparatorMenuItem(),
                remove);
    }

    /** Several builds are compared, with the oldest as the baseline. */
    private void open() {
        List<BuildInfo> picked = picked();
        if (picked.size() == 1) {
            session.show(picked.getFirst());
        } else {
            session.compare(
                    Selection.of(picked.stream().map(BuildInfo::id).sorted().toList()));
        }
    }

    private void key(KeyEvent key) {
        if (!picked().isEmpty()) {
            switch (key.getCode()) {
                case ENTER -> open();
                case F2 -> desk.askToRename(picked().getFirst());
                case DELETE -> desk.actions().remove(picked());
                default -> {}
            }
        }
    }
}
