package whisker.workspace;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import whisker.model.PrivateFiles;
import whisker.model.WhiskerException;

/** Words any failure for the user. One that is a bug is also written to a log, for the report of it. */
public final class Failures {
    private static final int LOGS_KEPT = 20;

    private Failures() {}

    public static String message(Throwable failure) {
        return switch (failure) {
            case WhiskerException expected -> requireNonNull(expected.getMessage());
            case InvalidPathException wrong -> "'" + wrong.getInput() + "' cannot be a file's name here.";
            case OutOfMemoryError _ -> "There is not enough memory. Give Java more, as with JAVA_TOOL_OPTIONS=-Xmx2g.";
            default -> "Something unexpected went wrong (" + failure + "). " + log(failure);
        };
    }

    private static synchronized String log(Throwable failure) {
        try {
            Path folder = Workspace.dataFolder().resolve("logs");
            Path file = PrivateFiles.create(
                    folder.resolve("error-" + Instant.now().toString().replace(':', '-') + ".log"));
            try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
                failure.printStackTrace(out);
            }
            try (Stream<Path> logs = Files.list(folder)) {
                logs.filter(log -> log.toFile().getName().startsWith("error-"))
                        .sorted(Comparator.reverseOrder())
                        .skip(LOGS_KEPT)
                        .forEach(old -> FileUtils.deleteQuietly(old.toFile()));
            }
            return "The details are in " + file + ".";
        } catch (IOException e) {
            return "The details could not be saved: " + WhiskerException.reason(e) + ".";
        }
    }
}
