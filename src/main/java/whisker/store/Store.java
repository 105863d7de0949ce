package whisker.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.WhiskerException;

/** One SQLite file of builds. Any thread may read it, also while another imports. */
public final class Store implements AutoCloseable {
    private final @Nullable Path file;
    private final Database reader;

    private Store(@Nullable Path file) {
        this.file = file;
        reader = new Database(file);
        try {
            Schema.upgrade(reader);
            // With a write-ahead log, readers go on during an import. A temporary store has no other readers.
            reader.execute(file == null ? "PRAGMA journal_mode = MEMORY" : "PRAGMA journal_mode = WAL");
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
                createPrivately(absolute);
            }
        } catch (IOException e) {
            throw new WhiskerException("Cannot make the store " + file + ": " + WhiskerException.reason(e) + ".", e);
        }
        return new Store(absolute);
    }

    /** A store that lasts until it is closed, and spills to disk so that memory stays bounded. */
    public static Store temporary() {
        return new Store(null);
    }

    /** Oldest first. */
    public List<BuildInfo> builds() {
        return BuildReader.list(reader);
    }

    public Build load(BuildInfo build) {
        return BuildReader.load(reader, build);
    }

    /** Runs an import: all that it writes is stored, or nothing if it throws. */
    public <T> T write(Function<StoreWriter, T> work) {
        if (file == null) {
            return reader.transaction(() -> work.apply(new StoreWriter(reader)));
        }
        try (Database writer = new Database(file)) {
            return writer.transaction(() -> work.apply(new StoreWriter(writer)));
        }
    }

    @Override
    public void close() {
        reader.close();
    }

    private static void createPrivately(Path file) throws IOException {
        Path folder = requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.newByteChannel(
                            file,
                            Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE),
                            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
                    .close();
        }
    }
}
