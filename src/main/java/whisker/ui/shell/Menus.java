package whisker.ui.shell;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import whisker.analysis.TimeWindow;
import whisker.report.OutputFormat;
import whisker.review.DataType;
import whisker.text.Names;
import whisker.ui.common.Desk;
import whisker.ui.common.Widgets;
import whisker.ui.compare.PairSheet;
import whisker.ui.session.Session;

/** The menu bar, which also holds every shortcut. */
final class Menus {
    private static final List<List<String>> KEYS = List.of(
            List.of("↑ ↓", "Move through the rows"),
            List.of("← → or Enter", "Fold or unfold a group, or a benchmark's other metrics"),
            List.of("Ctrl+C, Ctrl+Shift+C", "Copy a table as text, or as Markdown"),
            List.of("Enter, F2, Delete", "Open or compare, rename, and remove the selected builds"),
            List.of("Enter in the history", "Compare the two builds around the latest shift"),
            List.of("← → on a chart", "Read its points"),
            List.of("+ − 0 on a chart", "Zoom in, out and back. The wheel zooms too, and so does dragging."),
            List.of("Drag over time", "Count only that part of every run"));

    private final Desk desk;
    private final Session session;
    private final Commands commands;

    Menus(Desk desk, Commands commands) {
        this.desk = desk;
        this.commands = commands;
        session = desk.session();
    }

    MenuBar bar(Theme theme, Runnable quit) {
        MenuBar bar = new MenuBar(
                file(quit),
                edit(),
                view(theme),
                compare(),
                new Menu("_Help", null, Widgets.item("Keyboard and mouse", "F1", this::showKeys)));
        bar.setUseSystemMenuBar(true);
        return Widgets.rigid(bar);
    }

    MenuButton exportButton() {
        MenuButton export = Widgets.rigid(new MenuButton("Export", new FontIcon(Feather.SHARE)));
        export.setId("export");
        export.getItems()
                .addAll(
                        Widgets.item("Report…", commands::exportReport),
                        Widgets.item("Bundle…", commands::exportBundle),
                        Widgets.item("Copy for a pull request", commands::copyComment),
                        new SeparatorMenuItem(),
                        Widgets.item("Chart…", () -> commands.chart().ask()),
                        Widgets.item("Copy the chart", () -> commands.chart().copy()),
                        new SeparatorMenuItem());
        export.getItems().addAll(tableExports());
        export.getItems()
                .addAll(
                        Widgets.item("Copy the table as Markdown", () -> commands.copyTable(OutputFormat.MARKDOWN)),
                        new SeparatorMenuItem());
        export.getItems().addAll(dataExports());
        return export;
    }

    private List<MenuItem> dataExports() {
        return Arrays.stream(DataType.values())
                .map(type ->
                        Widgets.item(type.title() + " as " + type.extension() + "…", () -> commands.exportData(type)))
                .toList();
    }

    private List<MenuItem> tableExports() {
        return List.of(
                Widgets.item("Table as Markdown…", () -> commands.exportTable(OutputFormat.MARKDOWN)),
                Widgets.item("Table as CSV…", () -> commands.exportTable(OutputFormat.CSV)),
                Widgets.item("Table as JSON…", () -> commands.exportTable(OutputFormat.JSON)));
    }

    private Menu file(Runnable quit) {
        MenuItem samples = Widgets.item("Open the sample results", commands::openSamples);
        samples.setVisible(commands.hasSamples());
        Menu file = new Menu(
                "_File",
                null,
                Widgets.item("Open a folder…", "Shortcut+O", commands::openFolder),
                Widgets.item("Open files…", "Shortcut+Shift+O", commands::openFiles));
        file.getItems()
                .addAll(
                        listing(file, "Open recent", commands::recent, path -> commands.open(List.of(Path.of(path)))),
                        samples,
                        new SeparatorMenuItem(),
                        needingBuilds(Widgets.item("Export a report…", "Shortcut+P", commands::exportReport)),
                        needingBuilds(Widgets.item("Export a bundle…", commands::exportBundle)),
                        needingBuilds(Widgets.item(
                                "Export the chart…",
                                "Shortcut+E",
                                () -> commands.chart().ask())),
                        needingBuilds(new Menu(
                                "Export the table", null, tableExports().toArray(MenuItem[]::new))),
                        needingBuilds(
                                new Menu("Export the data", null, dataExports().toArray(MenuItem[]::new))),
                        new SeparatorMenuItem(),
                        Widgets.item("Quit", "Shortcut+Q", quit));
        return file;
    }

    private Menu edit() {
        MenuItem undo = Widgets.item("Undo", "Shortcut+Z", session.notices()::undo);
        undo.disableProperty().bind(session.notices().nothingToUndo());
        return new Menu(
                "_Edit",
                null,
                undo,
                new SeparatorMenuItem(),
                needingBuilds(Widgets.item("Copy the table as text", () -> commands.copyTable(OutputFormat.TABLE))),
                needingBuilds(Widgets.item(
                        "Copy the table as Markdown", "Shortcut+M", () -> commands.copyTable(OutputFormat.MARKDOWN))),
                needingBuilds(Widgets.item("Copy for a pull request", commands::copyComment)),
                needingBuilds(Widgets.item(
                        "Copy the chart", "Shortcut+I", () -> commands.chart().copy())),
                new SeparatorMenuItem(),
                needingBuilds(Widgets.item("Filter", "Shortcut+F", commands::focusFilter)),
                Widgets.item("Settings…", "Shortcut+Comma", () -> SettingsSheet.show(desk)));
    }

    private Menu view(Theme theme) {
        Menu view = new Menu(
                "_View",
                null,
                needingBuilds(Widgets.item(
                        "Compare", "Shortcut+1", () -> session.screen().set(Session.Screen.COMPARE))),
                needingBuilds(Widgets.item(
                        "Build", "Shortcut+2", () -> session.screen().set(Session.Screen.BUILD))),
                needingBuilds(Widgets.item(
                        "History", "Shortcut+3", () -> session.screen().set(Session.Screen.HISTORY))),
                needingBuilds(Widgets.item(
                        "Method", "Shortcut+4", () -> session.screen().set(Session.Screen.METHOD))),
                new SeparatorMenuItem());
        ToggleGroup themes = new ToggleGroup();
        for (Theme.Choice choice : Theme.Choice.values()) {
            RadioMenuItem item = new RadioMenuItem(
                    choice == Theme.Choice.SYSTEM
                            ? "Follow the system"
                            : Names.capitalised(choice.name().toLowerCase(Locale.ROOT)));
            item.setToggleGroup(themes);
            item.setSelected(theme.choice().get() == choice);
            item.setOnAction(_ -> theme.choice().set(choice));
            view.getItems().add(item);
        }
        return view;
    }

    private Menu compare() {
        Menu compare = new Menu(
                "_Compare",
                null,
                needingBuilds(Widgets.item(
                        "Swap baseline and candidate",
                        "Shortcut+R",
                        () -> session.compare(session.selection().swapped()))),
                needingBuilds(Widgets.item("Compare two series…", "Shortcut+T", () -> PairSheet.show(desk))),
                needingBuilds(Widgets.item("Count whole runs", () -> session.trim(TimeWindow.WHOLE))),
                new SeparatorMenuItem(),
                needingBuilds(Widgets.item("Save this comparison…", "Shortcut+S", commands::saveComparison)));
        compare.getItems()
                .addAll(
                        listing(compare, "Open a saved comparison", session::savedNames, session::openSaved),
                        listing(compare, "Forget a saved comparison", session::savedNames, session::forgetSaved));
        return compare;
    }

    /** A submenu that is filled whenever its parent opens. */
    private static Menu listing(Menu parent, String title, Supplier<List<String>> names, Consumer<String> chosen) {
        Menu menu = new Menu(title);
        parent.addEventHandler(Menu.ON_SHOWING, opening -> {
            if (parent.equals(opening.getTarget())) {
                menu.getItems()
                        .setAll(names.get().stream()
                                .map(name -> Widgets.item(Names.shorten(name, 70), () -> chosen.accept(name)))
                                .toList());
                menu.setDisable(menu.getItems().isEmpty());
            }
        });
        return menu;
    }

    private MenuItem needingBuilds(MenuItem item) {
        item.disableProperty()
                .bind(Bindings.isEmpty(session.builds()).or(desk.sheets().visibleProperty()));
        return item;
    }

    private void showKeys() {
        GridPane grid = new GridPane(20, 8);
        KEYS.forEach(key ->
                grid.addRow(grid.getRowCount(), Widgets.label(key.getFirst(), "strong"), Widgets.label(key.getLast())));
        desk.sheets()
                .inform(
                        "Keyboard and mouse",
                        new VBox(12, grid, Widgets.label("The menus show the other shortcuts.", "muted")));
    }
}
