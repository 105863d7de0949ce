package whisker.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Writes columns of numbers into one blob, without loss. {@link Unpacker} reads them back in the same order.
 *
 * <p>A column is cut into blocks of {@value #BLOCK}. Each block holds a base and a width, and then every value's
 * distance from that base in that many bits. Doubles that are short decimals are stored as scaled integers.
 */
final class Packer {
    static final int BLOCK = 128;
    static final int RAW_DOUBLES = -1;
    static final double[] POWERS_OF_TEN = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int NARROW = 16;
    private static final int LONGEST_NUMBER = 10;

    private byte[] bytes = new byte[256];
    private int length;
    private long[] scratch = {};

    /** Writes one number in as few bytes as its size needs. */
    Packer number(long value) {
        reserve(LONGEST_NUMBER);
        long rest = value << 1 ^ value >> 63;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            bytes[length++] = (byte) (rest | 0x80);
        }
        bytes[length++] = (byte) rest;
        return this;
    }

    Packer longs(long[] values, int count) {
        number(count);
        for (int from = 0; from < count; from += BLOCK) {
            block(values, from, Math.min(count, from + BLOCK));
        }
        return this;
    }

    /** For values that mostly rise, whose steps are far smaller than they are. */
    Packer steps(long[] values, int count) {
        long[] steps = scratch(count);
        long first = count == 0 ? 0 : values[0];
        long previous = first;
        for (int i = 0; i < count; i++) {
            long value = values[i];
            steps[i] = value - previous;
            previous = value;
        }
        return number(first).longs(steps, count);
    }

    Packer doubles(double[] values, int count) {
        return number(toIntegers(values, count)).longs(scratch, count);
    }

    Packer risingDoubles(double[] values, int count) {
        return number(toIntegers(values, count)).steps(scratch, count);
    }

    /** Returns the blob and starts a new one. */
    byte[] finish() {
        byte[] blob = Arrays.copyOf(bytes, length);
        length = 0;
        return blob;
    }

    /** Fills the scratch array, and returns the number of decimals that it was scaled by. */
    private int toIntegers(double[] values, int count) {
        long[] integers = scratch(count);
        if (areSmallWholes(values, count, integers)) {
            return 0;
        }
        for (int decimals = 0; decimals < POWERS_OF_TEN.length; decimals++) {
            if (scalesExactly(values, count, POWERS_OF_TEN[decimals], integers)) {
                return decimals;
            }
        }
        for (int i = 0; i < count; i++) {
            integers[i] = Double.doubleToRawLongBits(values[i]);
        }
        return RAW_DOUBLES;
    }

    private static boolean areSmallWholes(double[] values, int count, long[] integers) {
        for (int i = 0; i < count; i++) {
            int whole = (int) values[i];
            if (whole != values[i]) {
                return false;
            }
            integers[i] = whole;
        }
        return true;
    }

    private static boolean scalesExactly(double[] values, int count, double scale, long[] integers) {
        for (int i = 0; i < count; i++) {
            long integer = (long) Math.rint(values[i] * scale);
            if ((scale == 1 ? (double) integer : (double) integer / scale) != values[i]) {
                return false;
            }
            integers[i] = integer;
        }
        return true;
    }

    private void block(long[] values, int from, int to) {
        long any = 0;
        long all = -1;
        for (int i = from; i < to; i++) {
            any |= values[i];
            all &= values[i];
        }
        // The bits that all share are quicker to find than the minimum, and mostly as good a base.
        int width = Long.SIZE - Long.numberOfLeadingZeros(any ^ all);
        if (width <= NARROW && to - from == BLOCK) {
            long base = all >>> width << width;
            number(base).number(width).narrow(values, from, base, width);
        } else {
            wide(values, from, to);
        }
    }

    /** Eight values fill as many bytes as each has bits, so no branch asks where a word ends. */
    private void narrow(long[] values, int from, long base, int width) {
        reserve((BLOCK + 2) * Long.BYTES);
        byte[] out = bytes;
        long fourBases = base + (base << width) + (base << (2 * width)) + (base << (3 * width));
        for (int i = from, at = length; width > 0 && i < from + BLOCK; i += 8, at += width) {
            long low = four(values, i, width) - fourBases;
            long high = four(values, i + 4, width) - fourBases;
            WORD.set(out, at, low | high << 1 << (4 * width - 1));
            WORD.set(out, at + Long.BYTES, high >>> (Long.SIZE - 4 * width));
        }
        length += BLOCK / 8 * width;
    }

    private static long four(long[] values, int at, int width) {
        return values[at] + (values[at + 1] << width) + ((values[at + 2] + (values[at + 3] << width)) << (2 * width));
    }

    private void wide(long[] values, int from, int to) {
        long min = values[from];
        long max = min;
        for (int i = from; i < to; i++) {
            min = Math.min(min, values[i]);
            max = Math.max(max, values[i]);
        }
        int width = Long.SIZE - Long.numberOfLeadingZeros(max - min);
        number(min).number(width);
        if (width == 0) {
            return;
        }
        reserve((BLOCK + 1) * Long.BYTES);
        byte[] out = bytes;
        int at = length;
        long word = 0;
        int used = 0;
        for (int i = from; i < to; i++) {
            long distance = values[i] - min;
            word |= distance << used;
            used += width;
            if (used >= Long.SIZE) {
                WORD.set(out, at, word);
                at += Long.BYTES;
                used -= Long.SIZE;
                word = used == 0 ? 0 : distance >>> (width - used);
            }
        }
        WORD.set(out, at, word);
        length = used == 0 ? at : at + Long.BYTES;
    }

    private long[] scratch(int count) {
        if (scratch.length < count) {
            scratch = new long[count];
        }
        return scratch;
    }

    private void reserve(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + more));
        }
    }
}
