package whisker.model;

import java.util.List;

/** The optional columns of a sample. Each is 0 unless set. */
public enum Column {
    /** {@link #FAILED}, {@link #SKIPPED}, or 0 for a success. */
    OUTCOME,
    CLIENT,
    /** Microseconds by which the operation started late. The value already includes them. */
    LAG,
    RETRIES;

    public static final int FAILED = 1;
    public static final int SKIPPED = 2;

    /** The word for each value of {@link #OUTCOME}. */
    public static final List<String> OUTCOMES = List.of("ok", "failed", "skipped");
}
