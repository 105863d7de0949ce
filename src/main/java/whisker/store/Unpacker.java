package whisker.store;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Reads what {@link Packer} wrote. */
final class Unpacker {
    private final byte[] bytes;
    private final long[] words = new long[Packer.BLOCK + 1];
    private int at;

    Unpacker(byte[] bytes) {
        this.bytes = bytes;
    }

    long number() {
        long folded = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes[at++];
            folded |= (long) (next & 0x7f) << shift;
            if (next >= 0) {
                return folded >>> 1 ^ -(folded & 1);
            }
        }
    }

    long[] longs() {
        long[] values = new long[(int) number()];
        for (int from = 0; from < values.length; from += Packer.BLOCK) {
            block(values, from, Math.min(values.length, from + Packer.BLOCK));
        }
        return values;
    }

    long[] steps() {
        long sum = number();
        long[] values = longs();
        for (int i = 0; i < values.length; i++) {
            sum += values[i];
            values[i] = sum;
        }
        return values;
    }

    double[] doubles() {
        int decimals = (int) number();
        return toDoubles(longs(), decimals);
    }

    double[] risingDoubles() {
        int decimals = (int) number();
        return toDoubles(steps(), decimals);
    }

    private static double[] toDoubles(long[] integers, int decimals) {
        double[] values = new double[integers.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = decimals == 0
                    ? (double) integers[i]
                    : decimals == Packer.RAW_DOUBLES
                            ? Double.longBitsToDouble(integers[i])
                            : (double) integers[i] / Packer.POWERS_OF_TEN[decimals];
        }
        return values;
    }

    private void block(long[] values, int from, int to) {
        long min = number();
        int width = (int) number();
        if (width == 0) {
            Arrays.fill(values, from, to, min);
            return;
        }
        int wordCount = Math.ceilDiv((to - from) * width, Long.SIZE);
        ByteBuffer.wrap(bytes, at, wordCount * Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asLongBuffer()
                .get(words, 0, wordCount);
        at += wordCount * Long.BYTES;
        spread(min, width, values, from, to);
    }

    /** Each value lies in one word and perhaps the next. */
    private void spread(long min, int width, long[] values, int from, int to) {
        long[] packed = words;
        long mask = -1L >>> (Long.SIZE - width);
        for (int i = from, bit = 0; i < to; i++, bit += width) {
            int word = bit >>> 6;
            values[i] = min + ((packed[word] >>> bit | packed[word + 1] << 1 << ~bit) & mask);
        }
    }
}
