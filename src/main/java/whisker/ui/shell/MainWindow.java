package whisker.ui.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import whisker.text.Names;
import whisker.ui.build.BuildList;
import whisker.ui.common.Desk;
import whisker.ui.common.FilePicker;
import whisker.ui.common.Sheets;
import whisker.ui.common.Widgets;
import whisker.ui.compare.SelectionBar;
import whisker.ui.imports.ImportModel;
import whisker.ui.imports.ImportView;
import whisker.ui.session.Session;

/** The window: its bars, the list of builds, and the screen in front. It reopens where it was left. */
public final class MainWindow {
    private final Desk desk;
    private final Session session;
    private final ImportModel imports;
    private final Commands commands;
    private final BorderPane frame = new BorderPane();
    private final Image icon = Theme.icon();
    private final Node sidebar;

    /** Fills the stage and shows it. The sample results are offered if they are there. */
    public MainWindow(Stage stage, Session session, FilePicker picker, Optional<Path> samples) {
        this.session = session;
        Theme theme = new Theme(session);
        desk = new Desk(session, new Sheets(), picker);
        imports = new ImportModel(session);
        commands = new Commands(desk, imports, samples);
        ImportView.attach(imports, desk.sheets());
        sidebar = sidebar();
        frame.setTop(topBar(new Menus(desk, commands), theme, stage));
        frame.setMinSize(0, 0);
        frame.setBottom(new StatusView(session));
        session.builds().subscribe(this::showScreen);
        session.screen().subscribe(_ -> showScreen());
        Widgets.isCramped(frame)
                .addListener((_, _, cramped) ->
                        frame.pseudoClassStateChanged(PseudoClass.getPseudoClass("cramped"), cramped));
        Scene scene = new Scene(new StackPane(frame, desk.sheets()));
        scene.getStylesheets().add(Theme.stylesheet());
        acceptDrops(scene);
        stage.setScene(scene);
        stage.setTitle("Whisker");
        stage.getIcons().add(icon);
        stage.focusedProperty().addListener((_, _, focused) -> {
            if (focused) {
                session.refresh();
            }
        });
        Placement.restore(stage, session.memory());
        stage.show();
    }

    /** Imports paths as they are proposed, and shows what came of it. */
    public void openAtOnce(List<Path> paths) {
        imports.openAtOnce(paths);
    }

    private void showScreen() {
        boolean empty = session.builds().isEmpty();
        frame.setLeft(empty ? null : sidebar);
        frame.setCenter(empty ? new StartView(commands, icon) : commands.screen());
    }

    private Node topBar(Menus menus, Theme theme, Stage stage) {
        ImageView logo = new ImageView(icon);
        logo.setFitWidth(22);
        logo.setFitHeight(22);
        BooleanBinding hasBuilds = Bindings.isNotEmpty(session.builds());
        Button settings = Widgets.iconButton(Feather.SLIDERS, "Settings", () -> SettingsSheet.show(desk));
        settings.setId("settings");
        return Widgets.styled(
                Widgets.row(
                        6,
                        logo,
                        menus.bar(theme, stage::close),
                        Widgets.spacer(),
                        Widgets.shownWhen(
                                new SelectionBar(session),
                                hasBuilds
                                        .and(session.screen().isNotEqualTo(Session.Screen.BUILD))
                                        .and(session.screen().isNotEqualTo(Session.Screen.HISTORY))),
                        Widgets.spacer(),
                        settings,
                        Widgets.shownWhen(menus.exportButton(), hasBuilds)),
                "top-bar");
    }

    private Node sidebar() {
        Button open = Widgets.iconButton(Feather.FOLDER_PLUS, "Open a folder", commands::openFolder);
        open.setId("open");
        Button method = link(Session.Screen.METHOD, Feather.FLAG);
        method.textProperty().bind(commands.findings().map(count -> count == 0 ? "Method" : "Method (" + count + ")"));
        VBox screens = new VBox(
                2,
                link(Session.Screen.COMPARE, Feather.GIT_PULL_REQUEST),
                link(Session.Screen.BUILD, Feather.BOX),
                link(Session.Screen.HISTORY, Feather.ACTIVITY),
                method);
        return Widgets.styled(
                new VBox(
                        6,
                        screens,
                        Widgets.row(0, Widgets.label("Builds", "section"), Widgets.spacer(), open),
                        Widgets.grown(new BuildList(desk))),
                "sidebar");
    }

    private Button link(Session.Screen screen, Ikon symbol) {
        String name = screen.name().toLowerCase(Locale.ROOT);
        Button link = Widgets.button(
                symbol, Names.capitalised(name), () -> session.screen().set(screen), "screen-link");
        link.setId("screen-" + name);
        link.setMaxWidth(Double.MAX_VALUE);
        session.screen()
                .subscribe(now -> link.pseudoClassStateChanged(PseudoClass.getPseudoClass("current"), now == screen));
        return link;
    }

    private void acceptDrops(Scene scene) {
        PseudoClass dropping = PseudoClass.getPseudoClass("dropping");
        scene.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
                frame.pseudoClassStateChanged(dropping, true);
            }
        });
        scene.setOnDragExited(_ -> frame.pseudoClassStateChanged(dropping, false));
        scene.setOnDragDropped(drop -> {
            commands.open(
                    drop.getDragboard().getFiles().stream().map(File::toPath).toList());
            drop.setDropCompleted(true);
        });
        frame.getStyleClass().add("frame");
    }
}
