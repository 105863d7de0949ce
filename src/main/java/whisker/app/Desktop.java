package whisker.app;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.stage.Stage;
import whisker.model.WhiskerException;
import whisker.ui.Workbench;
import whisker.ui.common.FilePicker;
import whisker.ui.session.Session;
import whisker.ui.shell.MainWindow;
import whisker.workspace.Failures;

/** Opens the window, where there is a display to open it on. */
final class Desktop {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\p{L}\\p{N}_./:+=,-]+");

    /** JavaFX warns that it is on the class path, which works. Held here, since a logger that nobody holds forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Desktop() {}

    /** Returns when the window has been closed. */
    static void open(Path store, List<Path> paths) {
        boolean needsDisplay =
                System.getProperty("os.name", "").startsWith("Linux") && System.getProperty("glass.platform") == null;
        if (needsDisplay && requireNonNullElse(System.getenv("DISPLAY"), "").isEmpty()) {
            throw noDisplay("There is no display to open the window on.", paths);
        }
        CompletableFuture<Workbench> opening = CompletableFuture.supplyAsync(() -> new Workbench(store));
        startJavaFx(paths);
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        try (Workbench workbench = opening.join()) {
            Platform.runLater(() -> {
                try {
                    show(workbench, paths, closed);
                } catch (RuntimeException | LinkageError e) {
                    closed.completeExceptionally(e);
                }
            });
            closed.join();
        } catch (CompletionException e) {
            throw new WhiskerException(Failures.message(requireNonNull(e.getCause())), e);
        } finally {
            Platform.exit();
        }
    }

    private static void startJavaFx(List<Path> paths) {
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            Platform.setImplicitExit(false);
            // A Linux desktop matches a window to its menu entry by this name, which JavaFX's public API cannot set.
            Platform.startup(() -> com.sun.glass.ui.Application.GetApplication().setName("Whisker"));
        } catch (RuntimeException | LinkageError e) {
            throw noDisplay(
                    "The window cannot be opened (" + e.getMessage() + "). It needs a display, and on Linux GTK 3.",
                    paths);
        }
    }

    private static void show(Workbench workbench, List<Path> paths, CompletableFuture<Boolean> closed) {
        Session session = workbench.session();
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> workbench.report(failure));
        Stage stage = new Stage();
        stage.setOnHidden(_ -> Platform.runLater(() -> closed.complete(true)));
        MainWindow window = workbench.show(
                stage,
                FilePicker.of(stage, session.memory().text("folder")),
                Optional.ofNullable(System.getProperty("whisker.samples")).map(Path::of));
        if (!paths.isEmpty()) {
            window.openAtOnce(paths);
        }
    }

    private static WhiskerException noDisplay(String cause, List<Path> paths) {
        String command = System.getProperty("whisker.command", "whisker");
        String arguments = paths.isEmpty()
                ? "BASELINE CANDIDATE"
                : paths.stream().map(path -> quoted(path.toString())).collect(joining(" "));
        return new WhiskerException(
                cause + " This prints the same comparison:\n  " + quoted(command) + " compare " + arguments);
    }

    private static String quoted(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
