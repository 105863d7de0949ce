package whisker.formats;

import static java.util.Objects.requireNonNull;

/** A line or entry that cannot be read. It has no stack trace, since a file may hold millions. */
public final class BadRecord extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 40;

    public BadRecord(String reason) {
        super(reason, null, false, false);
    }

    public static BadRecord notA(String what, String found) {
        String quote = found.length() > LONGEST_QUOTE ? found.substring(0, LONGEST_QUOTE) + "…" : found;
        return new BadRecord("'" + quote + "' is not " + what);
    }

    public String reason() {
        return requireNonNull(getMessage());
    }
}
