package whisker.model;

import org.jspecify.annotations.Nullable;

/** A stretch of wall-clock time, in microseconds since 1970. */
public record Span(long start, long end) {
    /** Samples carry times from 0 up to this, which is in the year 2255. */
    public static final long LATEST = 9_000_000_000_000_000L;

    public double seconds() {
        return (end - start) / 1e6;
    }

    public Span union(@Nullable Span other) {
        return other == null ? this : new Span(Math.min(start, other.start), Math.max(end, other.end));
    }

    /** False for times that count from the start of their run, as in a file that has offsets and no dates. */
    public boolean isWallClock() {
        return start >= 100_000_000_000_000L;
    }

    /** For sorting: 0 where there is no clock. */
    public static long startOf(@Nullable Span span) {
        return span == null ? 0 : span.start;
    }
}
