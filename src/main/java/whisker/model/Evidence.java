package whisker.model;

import java.util.List;
import java.util.Locale;

/** What a run's numbers rest on. */
public sealed interface Evidence {
    /** Richest first. */
    enum Kind {
        SAMPLES,
        HISTOGRAM,
        ITERATIONS,
        INTERVALS,
        REPORTED;

        /** Whether its values are single operations', so that its percentiles are latencies. */
        public boolean hasDistribution() {
            return this == SAMPLES || this == HISTOGRAM;
        }

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** One value for each operation. A series such as {@code all} is a union of streams, so nothing is stored twice. */
    record Samples(List<SampleStream> streams) implements Evidence {}

    /** Counts of values, for each of the run's consecutive periods. */
    record Histogram(List<ValueCounts> periods) implements Evidence {}

    /** Means of batches, in the order measured. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed after reading.
    record Iterations(double[] values) implements Evidence {}

    /** Counts and sums by period, in time order. */
    record Intervals(List<Interval> intervals) implements Evidence {}

    /** Nothing but {@link Run#reported()}. */
    record Reported() implements Evidence {}

    /** Totals of one period. {@code failed}, {@code min} and {@code max} are NaN where unknown, as is the length of a partial one. */
    record Interval(double seconds, double count, double sum, double min, double max, double failed, double skipped) {
        /** Adds what another thread did in the same period. */
        public Interval plus(Interval other) {
            return new Interval(
                    seconds,
                    count + other.count,
                    sum + other.sum,
                    Double.isNaN(min) || other.min < min ? other.min : min,
                    Double.isNaN(max) || other.max > max ? other.max : max,
                    failed + other.failed,
                    skipped + other.skipped);
        }
    }

    default Kind kind() {
        return switch (this) {
            case Samples _ -> Kind.SAMPLES;
            case Histogram _ -> Kind.HISTOGRAM;
            case Iterations _ -> Kind.ITERATIONS;
            case Intervals _ -> Kind.INTERVALS;
            case Reported _ -> Kind.REPORTED;
        };
    }
}
