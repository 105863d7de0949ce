package whisker.formats;

/** Searches bytes and reads digits eight at a time. Arrays must have room for a word beyond what is searched. */
public final class Bytes {
    private static final long[] POWERS_OF_TEN = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000};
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
            long found = firstEqualByte(ParallelLines.word(bytes, at), pattern);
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

    /** As {@link #equalBytes}, quicker, and right only up to the lowest bit that it sets. */
    static long firstEqualByte(long word, long pattern) {
        long difference = word ^ pattern;
        return (difference - ONES) & ~difference & ~LOW_BITS;
    }

    /** How many of a word's first bytes are digits. */
    public static int leadingDigits(long word) {
        long values = word ^ 0x3030303030303030L;
        return Long.numberOfTrailingZeros((values + 0x7676767676767676L | values) & ~LOW_BITS) >>> 3;
    }

    /** Appends a word's first digits, of which there are one to eight, to a number. Joins them into pairs, then fours, then all. */
    public static long appendDigits(long number, long word, int digits) {
        long value = (word << (Long.SIZE - Byte.SIZE * digits)) & 0x0f0f0f0f0f0f0f0fL;
        value = (value * 10 + (value >>> 8)) & 0x00ff00ff00ff00ffL;
        value = (value * 100 + (value >>> 16)) & 0x0000ffff0000ffffL;
        return number * POWERS_OF_TEN[digits] + ((value * 10_000 + (value >>> 32)) & 0xffffffffL);
    }

    /** Appends a range to a number, or returns -1 unless it is all digits. */
    static long appendRange(long number, byte[] bytes, int from, int to) {
        long value = number;
        for (int at = from; at < to; at += Long.BYTES) {
            long word = ParallelLines.word(bytes, at);
            int digits = Math.min(Long.BYTES, to - at);
            if (leadingDigits(word) < digits) {
                return -1;
            }
            value = appendDigits(value, word, digits);
        }
        return value;
    }
}
