package whisker.formats;

/** Searches bytes eight at a time. Arrays must have room for a word beyond what is searched. */
final class Bytes {
    private static final long ONES = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7f7f7f7f7f7f7f7fL;

    private Bytes() {}

    static long repeated(int value) {
        return ONES * value;
    }

    /** Sets the top bit of each byte in which the two words are equal, and no other bit. */
    static long equalBytes(long word, long pattern) {
        long difference = word ^ pattern;
        return ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
    }

    /** The first place of a value from {@code from} on, or else {@code to}. */
    static int indexOf(byte[] bytes, int value, int from, int to) {
        long pattern = repeated(value);
        for (int at = from; at < to; at += Long.BYTES) {
            long found = equalBytes(ParallelLines.word(bytes, at), pattern);
            if (found != 0) {
                return Math.min(to, at + (Long.numberOfTrailingZeros(found) >>> 3));
            }
        }
        return to;
    }

    /** The place after the last line feed in a range, or 0. */
    static int afterLastFeed(byte[] bytes, int from, int to) {
        for (int at = to; at > from; at--) {
            if (bytes[at - 1] == '\n') {
                return at;
            }
        }
        return 0;
    }
}
