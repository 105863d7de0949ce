package whisker.formats;

/** Searches bytes and reads digits eight at a time. Arrays must have room for four words beyond what is searched. */
public final class Bytes {
    public static final long ZEROS = 0x3030303030303030L;
    public static final long TOPS = 0x8080808080808080L;

    /** The slack with which {@link #misfits} lets any digit stand for a zero. */
    public static final long ANY_DIGIT = 0x7676767676767676L;

    private static final long[] POWERS_OF_TEN = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000};
    private static final long ONES = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7f7f7f7f7f7f7f7fL;

    private static final int STRETCH = 32;
    private static final int LONG_STRETCH = 2048;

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
    public static int indexOf(byte[] bytes, int value, int from, int to) {
        long pattern = repeated(value);
        long near = from < to ? firstEqualByte(ParallelLines.word(bytes, from), pattern) : 0;
        if (near != 0) {
            return Math.min(to, from + (Long.numberOfTrailingZeros(near) >>> 3));
        }
        for (int at = from + Long.BYTES; at < to; at += STRETCH) {
            long first = firstEqualByte(ParallelLines.word(bytes, at), pattern);
            long second = firstEqualByte(ParallelLines.word(bytes, at + 8), pattern);
            long third = firstEqualByte(ParallelLines.word(bytes, at + 16), pattern);
            long fourth = firstEqualByte(ParallelLines.word(bytes, at + 24), pattern);
            if ((first | second | third | fourth) != 0) {
                long found = gathered(first) | gathered(second) << 8 | gathered(third) << 16 | gathered(fourth) << 24;
                return Math.min(to, at + Long.numberOfTrailingZeros(found));
            }
        }
        return to;
    }

    /** As {@link #indexOf}, and quicker for a value that is far away. */
    static int indexOfRare(byte[] bytes, int value, int from, int to) {
        int at = Math.min(to, from + LONG_STRETCH);
        int near = indexOf(bytes, value, from, at);
        if (near < at) {
            return near;
        }
        while (at + LONG_STRETCH <= to && lacks(bytes, at, repeated(value))) {
            at += LONG_STRETCH;
        }
        return indexOf(bytes, value, at, to);
    }

    /** Without a branch, so that Java compiles it to vector instructions. */
    private static boolean lacks(byte[] bytes, int from, long pattern) {
        long found = 0;
        for (int word = 0; word < LONG_STRETCH / Long.BYTES; word++) {
            found |= firstEqualByte(ParallelLines.word(bytes, from + Long.BYTES * word), pattern);
        }
        return found == 0;
    }

    /** A word's first few bytes, of which there are fewer than eight. */
    static long first(long word, int count) {
        return word & ((1L << (Byte.SIZE * count)) - 1);
    }

    /** Whether a text stands at a place. For short ones this is quicker than the library. */
    public static boolean holds(byte[] bytes, int from, byte[] text) {
        if (from + text.length > bytes.length) {
            return false;
        }
        long differences = 0;
        if (text.length < Long.BYTES) {
            for (int at = 0; at < text.length; at++) {
                differences |= bytes[from + at] ^ text[at];
            }
        } else {
            for (int at = 0; at < text.length; at += Long.BYTES) {
                int place = Math.min(at, text.length - Long.BYTES);
                differences |= ParallelLines.word(bytes, from + place) ^ ParallelLines.word(text, place);
            }
        }
        return differences == 0;
    }

    /** The top bits of a word's bytes, which must be its only bits, as its lowest eight. */
    static long gathered(long tops) {
        return (tops * 0x0002040810204081L) >>> 56;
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

    /** Sets the top bit of each byte that is further from the pattern's than its slack allows. Other bits mean nothing. */
    public static long misfits(long word, long pattern, long slack) {
        long distance = word ^ pattern;
        return (distance + slack) | distance;
    }

    /** How many of a word's first bytes are digits. */
    public static int leadingDigits(long word) {
        return Long.numberOfTrailingZeros(misfits(word, ZEROS, ANY_DIGIT) & TOPS) >>> 3;
    }

    /** The number in a word's first digits, of which there are one to eight. */
    public static long valueOf(long word, int digits) {
        return joined((word ^ ZEROS) << -(Byte.SIZE * digits));
    }

    /** The number whose eight digits, each from 0 to 9, are a word's bytes. Joins them into pairs, then fours, then all. */
    public static long joined(long digits) {
        long pairs = ((digits * (1 + (10 << 8))) >>> 8) & 0x00ff00ff00ff00ffL;
        long fours = ((pairs * (1 + (100 << 16))) >>> 16) & 0x0000ffff0000ffffL;
        return (fours * (1 + (10_000L << 32))) >>> 32;
    }

    /** The number in a word's first one to eight bytes, or -1 unless they are all digits. */
    static long wholeOf(long word, int digits) {
        long values = (word ^ ZEROS) << -(Byte.SIZE * digits);
        return (misfits(values, 0, ANY_DIGIT) & TOPS) != 0 ? -1 : joined(values);
    }

    /** Appends a range to a number, or returns -1 unless it is all digits. */
    public static long appendRange(long number, byte[] bytes, int from, int to) {
        long value = number;
        int at = from;
        while (to - at > Long.BYTES && value >= 0) {
            value = append(value, ParallelLines.word(bytes, at), Long.BYTES);
            at += Long.BYTES;
        }
        return at >= to || value < 0 ? value : append(value, ParallelLines.word(bytes, at), to - at);
    }

    private static long append(long number, long word, int digits) {
        long more = wholeOf(word, digits);
        return more < 0 ? -1 : number * POWERS_OF_TEN[digits] + more;
    }
}
