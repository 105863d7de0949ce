package whisker.workspace;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import whisker.model.WhiskerException;

/** Words any failure for the user. One that is a bug is also written to a log, for the report of it. */
public final class Failures {
    private Failures() {}

    public static String message(Throwable failure) {
        return switch (failure) {
            case WhiskerException expected -> requireNonNull(expected.getMessage());
            case InvalidPathException wrong -> "'" + wrong.getInput() + "' cannot be a file's name here.";
            case OutOfMemoryError _ -> "There is not enough memory. Give Java more, as with JAVA_TOOL_OPTIONS=-Xmx2g.";
            default -> "Something unexpected went wrong (" + failure + "). " + log(failure);
        };
    }

    private static String log(Throwable failure) {
        try {
            Path file = Files.createTempFile("whisker-error-", ".log");
            try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
                failure.printStackTrace(out);
            }
            return "The details are in " + file + ".";
        } catch (IOException e) {
            return "The details could not be saved: " + WhiskerException.reason(e) + ".";
        }
    }
}
