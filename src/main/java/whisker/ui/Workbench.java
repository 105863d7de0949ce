package whisker.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import whisker.ui.common.FilePicker;
import whisker.ui.session.Session;
import whisker.ui.shell.MainWindow;
import whisker.workspace.Failures;

/** A session with its threads, from before its window opens until after it has closed. */
public final class Workbench implements AutoCloseable {
    private final ExecutorService readers = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("reader-", 1).factory());
    private final ExecutorService writer = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("writer").factory());
    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("watcher").factory());
    private final Session session;
    private long revisionShown;
    private volatile boolean closing;

    /** Opens the store, so it is made off the UI thread. */
    public Workbench(Path store) {
        session = new Session(store, readers, writer, this::onUiThread);
        revisionShown = session.workspace().revision();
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
        session.workspace()
                .whenWaiting(notice -> onUiThread(() -> session.notices().say(notice)));
        var _ = watcher.scheduleWithFixedDelay(this::noticeOtherWriters, 1, 1, TimeUnit.SECONDS);
        return new MainWindow(stage, session, picker, samples);
    }

    /** Shows a failure that nothing caught, from any thread. The window goes on. */
    public void report(Throwable failure) {
        String message = Failures.message(failure);
        onUiThread(() -> session.notices().fail(message));
    }

    /** Off the UI thread, once the stage has hidden. */
    @Override
    public void close() {
        watcher.close();
        writer.close();
        readers.close();
        session.close();
    }

    private void noticeOtherWriters() {
        long revision = session.workspace().revision();
        onUiThread(() -> {
            // A running job may be about to show the store itself.
            if (revision != revisionShown && session.jobs().running().isEmpty()) {
                revisionShown = revision;
                session.refresh();
            }
        });
    }

    private void onUiThread(Runnable action) {
        Platform.runLater(() -> {
            if (!closing) {
                action.run();
            }
        });
    }
}
