package whisker.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Something the user should know. The message names the cause and the remedy. */
public record Diagnostic(
        String code,
        Severity severity,
        String message,
        @Nullable String file,
        @Nullable Long line) {

    /** A run that was killed, aborted or lost. */
    public static final String DID_NOT_FINISH = "did-not-finish";

    public enum Severity {
        ERROR,
        WARNING,
        INFO;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Diagnostic info(String code, String message) {
        return new Diagnostic(code, Severity.INFO, message, null, null);
    }

    public static Diagnostic warning(String code, String message) {
        return new Diagnostic(code, Severity.WARNING, message, null, null);
    }

    public static Diagnostic error(String code, String message) {
        return new Diagnostic(code, Severity.ERROR, message, null, null);
    }

    public Diagnostic in(String path) {
        return new Diagnostic(code, severity, message, path, line);
    }

    public Diagnostic at(String path, long lineNumber) {
        return new Diagnostic(code, severity, message, path, lineNumber);
    }
}
