package whisker.model;

import java.util.Locale;

/** The answer for one row of a comparison, in the order that rows are shown. */
public enum Verdict {
    FAILED,
    WORSE,
    POSSIBLY_WORSE,
    BETTER,
    POSSIBLY_BETTER,
    INCONCLUSIVE,
    SAME,
    UNTESTED,
    REMOVED,
    ADDED;

    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
