package whisker.formats.hdr;

import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import whisker.formats.Buckets;

/**
 * Reads the current encoding of a histogram in a time that grows with its filled buckets. The library allocates and walks
 * the whole range for each, which for a day's log takes a minute.
 */
final class SparseCounts {
    static final int COOKIE = 0x1c849313;

    private static final int HEADER = 40;

    private static final int MOST_DIGITS = 5;

    private SparseCounts() {}

    /** The values of a histogram of doubles are scaled as its header says. */
    static void read(ByteBuffer content, boolean isDouble, Buckets into) throws DataFormatException {
        ByteBuffer counts = content.slice(HEADER, content.getInt(4));
        int digits = content.getInt(12);
        long lowest = content.getLong(16);
        long highest = content.getLong(24);
        double scale = isDouble ? content.getDouble(32) : 1;
        if (digits < 0 || digits > MOST_DIGITS || lowest < 1 || highest < 2 * lowest) {
            throw new DataFormatException();
        }
        // Each doubling of the value has 2^stepBits buckets, and the first has twice as many.
        int stepBits = highestBit(2 * Math.powExact(10L, digits) - 1);
        for (long index = 0; counts.hasRemaining(); ) {
            long count = number(counts);
            if (count > 0) {
                long doublings = Math.max(0, (index >> stepBits) - 1);
                long width = highestBit(lowest) + doublings;
                long step = index - (doublings << stepBits);
                if (width > Math.max(highestBit(lowest), highestBit(highest) - stepBits)) {
                    throw new DataFormatException();
                }
                into.add((double) (((step + 1) << width) - 1) * scale, (double) count);
            }
            // A negative count stands for so many empty buckets.
            index = Math.addExact(index, count < 0 ? Math.negateExact(count) : 1);
        }
    }

    private static int highestBit(long value) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(value);
    }

    /** Seven bits in each byte and eight in the ninth, with the sign in the lowest. */
    private static long number(ByteBuffer bytes) {
        long folded = 0;
        boolean goesOn = true;
        for (int shift = 0; goesOn; shift += 7) {
            int next = bytes.get();
            goesOn = next < 0 && shift < 56;
            folded |= (long) (next & (goesOn ? 0x7f : 0xff)) << shift;
        }
        return folded >>> 1 ^ -(folded & 1);
    }
}
