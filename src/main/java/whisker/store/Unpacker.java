package whisker.store;

import java.util.Arrays;

/** Reads what {@link Packer} wrote. */
final class Unpacker {
    private final byte[] bytes;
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
        long mask = -1L >>> (Long.SIZE - width);
        int bit = 0;
        int i = from;
        // A word that starts at a value's first byte holds all of it, unless the value is wide or the blob ends.
        if (width <= Long.SIZE - Byte.SIZE && at + Packer.BLOCK / Byte.SIZE * width + Long.BYTES <= bytes.length) {
            for (; i < to; i++, bit += width) {
                values[i] = min + (((long) Packer.WORD.get(bytes, at + (bit >>> 3)) >>> (bit & 7)) & mask);
            }
        }
        for (; i < to; i++, bit += width) {
            int word = at + (bit >>> 6) * Long.BYTES;
            int offset = bit & 63;
            long distance = (long) Packer.WORD.get(bytes, word) >>> offset;
            if (offset + width > Long.SIZE) {
                distance |= (long) Packer.WORD.get(bytes, word + Long.BYTES) << (Long.SIZE - offset);
            }
            values[i] = min + (distance & mask);
        }
        at += Math.ceilDiv(bit, Long.SIZE) * Long.BYTES;
    }
}
