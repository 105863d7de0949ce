package whisker.gate;

import java.util.Locale;
import whisker.text.Names;

/** How one check, or the whole gate, came out. The gravest is first. */
public enum Standing {
    FAILED(1),
    CANNOT_TELL(3),
    PASSED(0);

    private final int exitCode;

    Standing(int exitCode) {
        this.exitCode = exitCode;
    }

    public int exitCode() {
        return exitCode;
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String label() {
        return Names.capitalised(key().replace('-', ' '));
    }
}
