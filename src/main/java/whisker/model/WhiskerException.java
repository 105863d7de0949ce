package whisker.model;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A failure that is no bug. Its message is for the user, and names the cause and the remedy. */
public final class WhiskerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public WhiskerException(String message) {
        super(message);
    }

    public WhiskerException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Words an I/O failure, whose own message is often no more than a path. */
    public static String reason(IOException failure) {
        return switch (failure) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case FileAlreadyExistsException _ -> "a file is in the way";
            case FileSystemException e when e.getReason() != null -> e.getReason();
            default -> requireNonNullElse(failure.getMessage(), "it could not be read or written");
        };
    }
}
