package whisker.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.PrivateFiles;
import whisker.model.Progress;
import whisker.model.WhiskerException;

/** One SQLite file of builds. Any thread or process may read it, also while another imports. */
public final class Store implements AutoCloseable {
    private final @Nullable Path file;
    private final Database reader;
    private volatile Consumer<String> waiting = _ -> {};

    private volatile CompletableFuture<?> tidying = CompletableFuture.completedFuture(true);

    private Store(@Nullable Path file) {
        this.file = file;
        reader = new Database(file);
        try {
            if (file == null) {
                Schema.upgrade(reader, _ -> {});
                reader.execute("PRAGMA journal_mode = MEMORY");
            } else {
                prepare(file);
            }
        } catch (RuntimeException e) {
            reader.close();
            throw e;
        }
    }

    /** Opens a store, making it if it is not there. Any other file is refused untouched. */
    public static Store open(Path file) {
        Path absolute = file.toAbsolutePath();
        try {
            if (!Files.exists(absolute)) {
                PrivateFiles.create(absolute);
            }
        } catch (IOException e) {
            // Another process may just have made it.
            if (!Files.exists(absolute)) {
                String reason = Files.isSymbolicLink(absolute)
                        ? "it is a link to a file that is not there"
                        : WhiskerException.reason(e);
                throw new WhiskerException("Cannot make the store " + file + ": " + reason + ".", e);
            }
        }
        NewStore.clearDrafts(absolute);
        return new Store(absolute);
    }

    /** A store that lasts until it is closed, and spills to disk so that memory stays bounded. */
    public static Store temporary() {
        return new Store(null);
    }

    /** Is told, on the writing thread, when a change has to wait for another process. */
    public void whenWaiting(Consumer<String> listener) {
        waiting = listener;
    }

    /** A number that is another one once the store has been written to, by any process. */
    public long revision() {
        return reader.number("PRAGMA data_version");
    }

    /** Oldest first. */
    public List<BuildInfo> builds() {
        return BuildReader.list(reader);
    }

    public Build load(BuildInfo build) {
        return Seal.read(reader, build.id(), () -> BuildReader.load(reader, build));
    }

    /** Runs an import or an edit: all that it writes is stored, or nothing if it throws. */
    public <T> T write(Progress progress, Function<StoreWriter, T> work) {
        return write(progress, true, work);
    }

    /** Removes all of the builds or none, and gives their space back. */
    public void remove(List<BuildInfo> builds) {
        Function<StoreWriter, Boolean> removal = writer -> {
            builds.forEach(build -> writer.edit(build).remove());
            return true;
        };
        try {
            write(new Progress(), true, removal);
        } catch (WhiskerException e) {
            if (!Database.isDamage(e)) {
                throw e;
            }
            // SQLite cannot free rows on damaged pages. Without their build, nothing reads them again.
            write(new Progress(), false, removal);
        }
        tidying.join();
    }

    @Override
    public void close() {
        try (reader) {
            tidying.join();
        }
    }

    private void prepare(Path path) {
        // SQLite takes a file of one byte for an empty one.
        if (path.toFile().length() == 1) {
            throw new WhiskerException(reader.location() + " " + Database.NOT_A_STORE);
        }
        // This lets it read what is left of a file that was cut short.
        reader.execute("PRAGMA writable_schema = ON");
        if (Schema.version(reader, Schema.MIGRATIONS.size()) < Schema.MIGRATIONS.size()) {
            try (Database writer = new Database(path)) {
                Schema.upgrade(
                        writer,
                        version -> backUp(path.resolveSibling(path.getFileName() + ".v" + version + "-backup")));
            }
        }
        // With a write-ahead log, readers go on during an import.
        reader.executeInTurn("PRAGMA journal_mode = WAL", () -> {});
    }

    /** Runs under the write lock, so a partial copy can only be that of a process which was killed. */
    private void backUp(Path backup) {
        Path partial = backup.resolveSibling(backup.getFileName() + ".part");
        try {
            try {
                Files.deleteIfExists(partial);
                reader.copyTo(PrivateFiles.create(partial));
                Files.move(partial, backup, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw new WhiskerException(
                    reader.location() + " needs an upgrade, and its backup cannot be written: "
                            + WhiskerException.reason(e) + ". The store is unchanged.",
                    e);
        }
    }

    private <T> T write(Progress progress, boolean cascading, Function<StoreWriter, T> work) {
        if (file == null) {
            return change(reader, progress, work);
        }
        tidying.join();
        Database writer = new Database(file);
        try {
            writer.execute("PRAGMA wal_autocheckpoint = 0; PRAGMA foreign_keys = " + cascading);
            return change(writer, progress, work);
        } finally {
            // The change is safe in the log. Moving it into the file takes about as long as the analysis that follows.
            tidying = CompletableFuture.runAsync(
                    () -> {
                        try (writer) {
                            writer.shrink();
                        }
                    },
                    Thread.ofPlatform().name("tidying")::start);
        }
    }

    private <T> T change(Database database, Progress progress, Function<StoreWriter, T> work) {
        AtomicBoolean told = new AtomicBoolean();
        Runnable whileWaiting = () -> {
            if (!told.getAndSet(true)) {
                progress.begin("Waiting for the store", 0);
                waiting.accept("Waiting for another Whisker, which is writing to " + file + ".");
            }
            progress.advance(0);
        };
        return database.transaction(whileWaiting, () -> {
            // A newer Whisker may have upgraded the store since it was opened.
            Schema.version(database, Schema.MIGRATIONS.size());
            return StoreWriter.change(database, work);
        });
    }
}
