package whisker.formats;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Bounds on input, set far above real use. A file that passes one is refused. */
public final class Limits {
    public static final int LINE_BYTES = 16 << 20;
    public static final int COLUMNS = 10_000;
    public static final int SERIES_IN_FILE = 50_000;
    public static final int NESTING = 200;
    /** For results that are held in memory and not streamed: iterations, histogram buckets and summaries' figures. */
    public static final int VALUES_IN_MEMORY = 2_000_000;

    private static final long FREE_EXPANSION = 128L << 20;
    private static final int EXPANSION_RATIO = 500;

    private Limits() {}

    public static IOException lineTooLong() {
        return new IOException("it has a line longer than the limit of " + (LINE_BYTES >> 20) + " MB");
    }

    public static void checkSeries(int count) {
        if (count > SERIES_IN_FILE) {
            throw refusal("it names more than the limit of " + SERIES_IN_FILE
                    + " series; give requests names that hold no ids");
        }
    }

    public static void checkValues(long count) {
        if (count > VALUES_IN_MEMORY) {
            throw refusal("it holds more than the limit of " + VALUES_IN_MEMORY + " figures for a file of its kind");
        }
    }

    /** JMH's raw data may be far larger than any summary, and takes 16 bytes a value. Half of the heap is theirs. */
    public static void checkRawValues(long count) {
        if (count > Runtime.getRuntime().maxMemory() / 32) {
            throw refusal(
                    "its raw data would fill more than half of Java's memory; give it more, as with JAVA_TOOL_OPTIONS=-Xmx4g");
        }
    }

    public static void checkExpansion(long stored, long expanded) throws IOException {
        if (expanded > FREE_EXPANSION + stored * EXPANSION_RATIO) {
            throw new IOException("it expands past the limit of " + EXPANSION_RATIO
                    + " times its size; if that is right, unpack it first");
        }
    }

    /** Leaves the whole file out, from code that cannot throw an {@link IOException}. */
    public static UncheckedIOException refusal(String reason) {
        return new UncheckedIOException(new IOException(reason));
    }
}
