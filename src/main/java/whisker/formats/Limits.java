package whisker.formats;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Bounds on input, set far above real use. A file that passes one is refused. */
public final class Limits {
    public static final int LINE_BYTES = 16 << 20;
    public static final int SERIES_IN_FILE = 50_000;
    public static final int NESTING = 200;

    private Limits() {}

    public static IOException lineTooLong() {
        return new IOException("it has a line longer than the limit of " + (LINE_BYTES >> 20) + " MB");
    }

    public static void checkSeries(int count) {
        if (count > SERIES_IN_FILE) {
            throw new UncheckedIOException(new IOException("it names more than the limit of " + SERIES_IN_FILE
                    + " series; give requests names that hold no ids"));
        }
    }
}
