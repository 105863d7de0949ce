package whisker.workspace;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import whisker.model.FileContent;
import whisker.model.WhiskerException;

/** Writes a file whole or not at all. */
public final class SafeFile {

    private SafeFile() {}

    /** Writes beside the target and then moves, so that a failure leaves whatever was there. */
    public static void write(Path target, FileContent content) {
        Path partial = target.toAbsolutePath()
                .resolveSibling("." + target.getFileName() + "."
                        + ProcessHandle.current().pid() + ".part");
        try {
            try {
                try (OutputStream out =
                        new BufferedOutputStream(Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW))) {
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
