package whisker.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import whisker.ui.common.FilePicker;
import whisker.ui.session.Session;
import whisker.ui.shell.MainWindow;

/** A session with its threads, from before its window opens until after it has closed. */
public final class Workbench implements AutoCloseable {
    private final ExecutorService readers = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("reader-", 1).factory());
    private final ExecutorService writer = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("writer").factory());
    private final Session session;
    private volatile boolean closing;

    /** Opens the store, so it is made off the UI thread. */
    public Workbench(Path store) {
        session = new Session(
                store,
                readers,
                writer,
                outcome -> Platform.runLater(() -> {
                    if (!closing) {
                        outcome.run();
                    }
                }));
    }

    public Session session() {
        return session;
    }

    /** On the UI thread. When the stage hides, imports are cancelled, and small edits still finish. */
    public MainWindow show(Stage stage, FilePicker picker, Optional<Path> samples) {
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> {
            closing = true;
            session.jobs().cancelAll();
        });
        return new MainWindow(stage, session, picker, samples);
    }

    /** Off the UI thread, once the stage has hidden. */
    @Override
    public void close() {
        writer.close();
        readers.close();
        session.close();
    }
}
