package whisker.analysis;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whisker.model.Span;

/** How two builds' runs lay in time, which decides what more runs can average away. */
public enum Schedule {
    /** The files have no clock. */
    UNKNOWN,
    INTERLEAVED,
    /** The runs alternated, and neighbours moved together so clearly that each pair is compared by itself. */
    PAIRED,
    /** All of one build ran before the other, so any drift of the machine looks like a change. */
    BACK_TO_BACK;

    static Schedule of(List<RunValue> baseline, List<RunValue> candidate) {
        Span first = whole(baseline);
        Span second = whole(candidate);
        if (first == null || second == null) {
            return UNKNOWN;
        }
        return first.end() <= second.start() || second.end() <= first.start() ? BACK_TO_BACK : INTERLEAVED;
    }

    /** Whether each run has its partner in the other build as a neighbour in time, as in ABAB or ABBA. */
    static boolean alternates(List<RunValue> baseline, List<RunValue> candidate) {
        if (baseline.size() != candidate.size() || of(baseline, candidate) != INTERLEAVED) {
            return false;
        }
        return IntStream.range(1, baseline.size())
                .allMatch(i -> Math.max(start(baseline.get(i - 1)), start(candidate.get(i - 1)))
                        < Math.min(start(baseline.get(i)), start(candidate.get(i))));
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static long start(RunValue run) {
        return requireNonNull(run.span()).start();
    }

    private static @Nullable Span whole(List<RunValue> runs) {
        Span whole = null;
        for (RunValue run : runs) {
            Span span = run.span();
            if (span == null || !span.isWallClock()) {
                return null;
            }
            whole = span.union(whole);
        }
        return whole;
    }
}
