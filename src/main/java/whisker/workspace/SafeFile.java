package whisker.workspace;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;
import whisker.model.FileContent;
import whisker.model.PrivateFiles;
import whisker.model.WhiskerException;

/** Writes a file whole or not at all. */
public final class SafeFile {
    private static final String PARTIAL = ".whisker-part";

    private SafeFile() {}

    /** Writes beside the target and then moves, so that a failure leaves whatever was there. */
    public static void write(Path target, FileContent content) {
        write(target, false, content);
    }

    /** Likewise, for a file that only its user may read. */
    public static void writePrivately(Path target, FileContent content) {
        write(target, true, content);
    }

    private static void write(Path target, boolean privately, FileContent content) {
        Path partial = target.toAbsolutePath()
                .resolveSibling(
                        "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + PARTIAL);
        PrivateFiles.clearAbandoned(partial.resolveSibling("."), ".*" + PARTIAL);
        try {
            try {
                try (OutputStream out = new BufferedOutputStream(
                        Files.newOutputStream(privately ? PrivateFiles.create(partial) : Files.createFile(partial)))) {
                    content.writeTo(out);
                }
                Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (UncheckedIOException e) {
            throw failure(target, requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw failure(target, e);
        }
    }

    private static WhiskerException failure(Path target, IOException cause) {
        return new WhiskerException("Cannot write " + target + ": " + WhiskerException.reason(cause) + ".", cause);
    }
}
