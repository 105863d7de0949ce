package whisker.model;

/**
 * One page of a stream's index. Pages add up, in any order, to the whole stream.
 *
 * <p>It holds the exact counts of the successful values, and sparse cells that count samples by slice of time and
 * bucket of value. Slices are {@code 2^shift} microseconds wide and aligned to 1970, so pages that were made apart
 * merge without loss onto any coarser grid. A bucket keeps seven bits of a value's fraction, which is within 0.4%.
 *
 * @param scale what values were multiplied by to find their buckets
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
public record Digest(ValueCounts values, double scale, int shift, long[] cells, long[] cellCounts) {
    public static final int BUCKET_BITS = 20;
    public static final int FAILED = 1 << 19;
    public static final int SKIPPED = FAILED + 1;

    private static final int FINEST_SHIFT = 10;
    private static final int MOST_SLICES = 128;
    private static final int DROPPED_BITS = 45;

    /** The finest grid that covers a stretch of time in about {@value #MOST_SLICES} slices. Never falls as it grows. */
    public static int shiftFor(long first, long last) {
        return Math.max(FINEST_SHIFT, Long.SIZE - Long.numberOfLeadingZeros((last - first) / MOST_SLICES));
    }

    /** Times are bucketed as nanoseconds, nudged off the buckets' edges, so that their unit changes nothing. */
    public static double scaleFor(Unit unit) {
        return unit.scale() * (1 + 1e-12);
    }

    public static int bucketOf(double value) {
        return (int) (Double.doubleToRawLongBits(value) >>> DROPPED_BITS);
    }

    public static long cell(long slice, int bucket) {
        return slice << BUCKET_BITS | bucket;
    }

    public static long slice(long cell) {
        return cell >>> BUCKET_BITS;
    }

    public static int bucket(long cell) {
        return (int) cell & ((1 << BUCKET_BITS) - 1);
    }

    /** The middle of a bucket of successes. */
    public double valueOf(int bucket) {
        return bucket == 0
                ? 0
                : Double.longBitsToDouble((long) bucket << DROPPED_BITS | 1L << (DROPPED_BITS - 1)) / scale;
    }
}
