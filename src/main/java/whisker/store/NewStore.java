package whisker.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import whisker.model.PrivateFiles;

/**
 * Makes a store out of its first change. That goes into a side file which nobody else reads, so it needs no log and is
 * written once. The finished file then takes the store's name, unless something else has by then.
 */
public final class NewStore {
    private static final String DRAFT = ".whisker-draft";
    private static final Duration BETWEEN_FLUSHES = Duration.ofMillis(100);

    private NewStore() {}

    /** Empty if the store is not made this way. The change is then still to do, though {@code work} may have run. */
    public static <T> Optional<T> from(Path file, Function<StoreWriter, T> work) {
        Path store = file.toAbsolutePath();
        if (!isVacant(store)) {
            return Optional.empty();
        }
        Path draft = store.resolveSibling(store.getFileName() + "."
                + Long.toHexString(ThreadLocalRandom.current().nextLong()) + DRAFT);
        try {
            PrivateFiles.create(draft).toFile().deleteOnExit();
            clearDrafts(store);
            // A file system without links should show itself before the work is done.
            Files.delete(Files.createLink(Path.of(draft + DRAFT), draft));
            T result = write(draft, store, work);
            if (!isVacant(store)) {
                return Optional.empty();
            }
            // Unlike a move, a link never replaces what another process has just made.
            Files.createLink(store, draft);
            return Optional.of(result);
        } catch (IOException | UnsupportedOperationException _) {
            return Optional.empty();
        } finally {
            FileUtils.deleteQuietly(draft.toFile());
            flushFolder(requireNonNull(store.getParent()));
        }
    }

    /** Deletes what killed processes left. */
    static void clearDrafts(Path store) {
        PrivateFiles.clearAbandoned(requireNonNull(store.getParent()), "*" + DRAFT);
    }

    /** SQLite would replay a deleted store's log into the new one. */
    private static boolean isVacant(Path store) {
        return Stream.of("", "-wal", "-journal")
                .noneMatch(suffix -> Files.exists(Path.of(store + suffix), LinkOption.NOFOLLOW_LINKS));
    }

    private static <T> T write(Path draft, Path store, Function<StoreWriter, T> work) throws IOException {
        try (FileChannel file = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            CountDownLatch written = new CountDownLatch(1);
            FutureTask<Boolean> flushing = new FutureTask<>(() -> flushUntil(written, file));
            Thread.ofPlatform().daemon().name("flushing").start(flushing);
            T result;
            try (Database database = new Database(draft, store)) {
                database.execute("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
                Schema.upgrade(database, _ -> {});
                result = database.transaction(() -> {}, () -> StoreWriter.change(database, work));
                database.execute("PRAGMA journal_mode = WAL");
            } finally {
                written.countDown();
            }
            flushing.get();
            file.force(true);
            return result;
        } catch (ExecutionException | InterruptedException e) {
            throw new IOException(e);
        }
    }

    /** The disk then works while the files are read, and little is left to wait for at the end. */
    private static boolean flushUntil(CountDownLatch written, FileChannel file)
            throws IOException, InterruptedException {
        while (!written.await(BETWEEN_FLUSHES.toMillis(), TimeUnit.MILLISECONDS)) {
            file.force(false);
        }
        return true;
    }

    private static void flushFolder(Path folder) {
        try (FileChannel names = FileChannel.open(folder)) {
            names.force(true);
        } catch (IOException _) {
            // Windows cannot open a folder, and its file system logs names by itself.
        }
    }
}
