package whisker.ui.session;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import whisker.model.Progress;
import whisker.workspace.Failures;

/** Runs work off the UI thread, and brings its results back. Its own methods belong to the UI thread. */
public final class Jobs {
    /** Work that is running or waiting. */
    public record Job(String title, Progress progress) {}

    private final Executor readers;
    private final Executor writer;
    private final Executor ui;
    private final Consumer<String> onFailure;
    private final ObservableList<Job> running = FXCollections.observableArrayList();

    /** The writer must take its work one piece at a time, in order. */
    Jobs(Executor readers, Executor writer, Executor ui, Consumer<String> onFailure) {
        this.readers = readers;
        this.writer = writer;
        this.ui = ui;
        this.onFailure = onFailure;
    }

    /** The oldest first. */
    public ObservableList<Job> running() {
        return running;
    }

    public <T> void read(String title, Function<Progress, T> work, Consumer<T> done) {
        start(readers, new Job(title, new Progress()), work, done, onFailure);
    }

    /** Changes the store, after the changes that were asked for before. */
    public <T> void write(String title, Function<Progress, T> work, Consumer<T> done) {
        start(writer, new Job(title, new Progress()), work, done, onFailure);
    }

    public void cancelAll() {
        running.forEach(job -> job.progress.cancel());
    }

    private <T> void start(
            Executor executor, Job job, Function<Progress, T> work, Consumer<T> done, Consumer<String> failed) {
        running.add(job);
        executor.execute(() -> {
            Runnable outcome;
            try {
                T result = work.apply(job.progress);
                outcome = () -> done.accept(result);
            } catch (CancellationException _) {
                outcome = () -> failed.accept(job.title + " was cancelled.");
            } catch (RuntimeException | Error e) {
                String message = Failures.message(e);
                outcome = () -> failed.accept(message);
            }
            Runnable deliver = outcome;
            ui.execute(() -> {
                try {
                    deliver.run();
                } finally {
                    running.remove(job);
                }
            });
        });
    }

    /** A line of work in which only the newest result counts, so that a stale one never replaces it. */
    public final class Latest {
        private final BooleanProperty busy = new SimpleBooleanProperty();
        private Job newest = new Job("", new Progress());

        public <T> void run(String title, Function<Progress, T> work, Consumer<T> done) {
            run(title, work, done, onFailure);
        }

        public <T> void run(String title, Function<Progress, T> work, Consumer<T> done, Consumer<String> failed) {
            drop();
            Job job = new Job(title, new Progress());
            newest = job;
            busy.set(true);
            start(
                    readers,
                    job,
                    progress -> {
                        progress.advance(0);
                        return work.apply(progress);
                    },
                    result -> deliver(job, () -> done.accept(result)),
                    message -> deliver(job, () -> failed.accept(message)));
        }

        /** Cancels what is running, and ignores whatever comes of it. */
        public void drop() {
            newest.progress.cancel();
            newest = new Job("", new Progress());
            busy.set(false);
        }

        public ReadOnlyBooleanProperty busy() {
            return busy;
        }

        private void deliver(Job job, Runnable outcome) {
            if (job.equals(newest)) {
                busy.set(false);
                outcome.run();
            }
        }
    }
}
