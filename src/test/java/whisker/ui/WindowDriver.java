package whisker.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;
import whisker.model.BuildInfo;
import whisker.testing.Made;
import whisker.ui.common.FilePicker;
import whisker.ui.compare.Line;
import whisker.ui.session.Session;

/** Opens the real window on a store of its own, and fails any test during which something was thrown or logged. */
abstract class WindowDriver extends FxRobot {
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    @TempDir
    Path folder;

    Stage stage;
    Workbench workbench;

    private final List<String> complaints = new CopyOnWriteArrayList<>();
    private final List<Path> picked = new ArrayList<>();
    private final Handler listener = new StreamHandler() {
        @Override
        public void publish(LogRecord entry) {
            if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
                complaints.add(entry.getMessage());
            }
        }
    };

    @BeforeEach
    void openTheWindow() throws Exception {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
        JAVAFX_LOG.addHandler(listener);
        interact(() -> Thread.currentThread().setUncaughtExceptionHandler((_, failure) -> {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            complaints.add(trace.toString());
        }));
        start();
    }

    @AfterEach
    void closeTheWindow() {
        quit();
        JAVAFX_LOG.removeHandler(listener);
        assertThat(complaints).isEmpty();
    }

    Path store() {
        return folder.resolve("store.db");
    }

    Session session() {
        return workbench.session();
    }

    void start() {
        workbench = new Workbench(store());
        interact(() -> {
            stage = new Stage();
            workbench.show(
                    stage,
                    new FilePicker() {
                        @Override
                        public List<Path> folders() {
                            return List.copyOf(picked);
                        }

                        @Override
                        public List<Path> files() {
                            return List.copyOf(picked);
                        }

                        @Override
                        public Optional<Path> target(String proposedName) {
                            return Optional.of(folder.resolve(proposedName));
                        }
                    },
                    Optional.of(Made.SAMPLES));
            stage.requestFocus();
        });
        targetWindow(stage);
        settle();
    }

    void quit() {
        interact(stage::close);
        workbench.close();
    }

    /** Opens paths as far as the proposal. */
    void open(Path... paths) {
        picked.clear();
        picked.addAll(List.of(paths));
        push(KeyCode.SHORTCUT, KeyCode.O);
        settle();
    }

    void importAsProposed(Path... paths) {
        open(paths);
        click("#confirm");
    }

    void click(String query) {
        clickOn(query, Motion.DIRECT);
        settle();
    }

    /** An item of the open menu, where the window may show the same words. */
    void clickMenu(String text) {
        clickOn((Node node) -> node instanceof Label label
                && text.equals(label.getText())
                && node.getScene().getWindow() instanceof ContextMenu);
        settle();
    }

    /** Replaces a field's text. */
    void fill(String query, String text) {
        TextInputControl field = lookup(query).query();
        clickOn(field);
        interact(field::selectAll);
        write(text, 0);
        settle();
    }

    void shortcut(KeyCode key) {
        push(KeyCode.SHORTCUT, key);
        settle();
    }

    /** Waits until no work is left, and the window has been laid out with its results. */
    void settle() {
        Instant deadline = Instant.now().plusSeconds(120);
        for (int calm = 0; calm < 3; ) {
            assertThat(Instant.now()).as("the window's work ends").isBefore(deadline);
            WaitForAsyncUtils.waitForFxEvents(1);
            calm = read(() -> {
                        stage.getScene().getRoot().applyCss();
                        stage.getScene().getRoot().layout();
                        return session().jobs().running().isEmpty();
                    })
                    ? calm + 1
                    : 0;
        }
    }

    <T> T read(Callable<T> value) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(value));
    }

    String text(String query) {
        return lookup(query).queryLabeled().getText();
    }

    /** All the words that a part of the window shows. */
    String words(String query) {
        return read(() -> from(lookup(query))
                .lookup((Node node) -> node instanceof Labeled && node.isVisible())
                .queryAllAs(Labeled.class)
                .stream()
                .map(Labeled::getText)
                .collect(joining(" ")));
    }

    TableView<Line> table() {
        return lookup("#rows").queryTableView();
    }

    List<Line> lines() {
        return read(() -> List.copyOf(table().getItems()));
    }

    Line line(String label, String statistic) {
        return lines().stream()
                .filter(line -> line.label().startsWith(label)
                        && line.row().statistic().key().equals(statistic))
                .findFirst()
                .orElseThrow();
    }

    void select(String label, String statistic) {
        Line line = line(label, statistic);
        interact(() -> table().scrollTo(line));
        settle();
        clickOn((Node node) -> node instanceof TableRow<?> row && row.isVisible() && line.equals(row.getItem()));
        settle();
    }

    List<String> buildNames() {
        return read(() -> session().builds().stream().map(BuildInfo::name).toList());
    }
}
