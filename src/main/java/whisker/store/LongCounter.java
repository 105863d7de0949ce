package whisker.store;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;

/** Counts keys with no object for each: open addressing, with a key beside its count and a count of 0 for free. */
final class LongCounter {
    private long[] table;
    private int shift;
    private int size;

    /** It takes so many keys before it first grows. */
    LongCounter(int expected) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(2 * Math.max(4, expected) - 1);
        table = new long[2 << bits];
        shift = Long.SIZE - bits;
    }

    void add(long key, long count) {
        int slot = slotOf(key);
        long before = table[slot + 1];
        table[slot + 1] = before + count;
        if (before == 0) {
            table[slot] = key;
            if (++size > table.length / 4) {
                grow();
            }
        }
    }

    long get(long key) {
        return table[slotOf(key) + 1];
    }

    int size() {
        return size;
    }

    long[] sortedKeys() {
        long[] keys = new long[size];
        int next = 0;
        for (int slot = 0; slot < table.length; slot += 2) {
            if (table[slot + 1] != 0) {
                keys[next++] = table[slot];
            }
        }
        Arrays.sort(keys);
        return keys;
    }

    long[] countsOf(long[] keys) {
        long[] counts = new long[keys.length];
        Arrays.setAll(counts, i -> get(keys[i]));
        return counts;
    }

    /** The same counts under other keys, added up where keys fall together. */
    LongCounter rekeyed(LongUnaryOperator change) {
        LongCounter other = new LongCounter(size);
        other.addAll(table, change);
        return other;
    }

    private int slotOf(long key) {
        long[] slots = table;
        int slot = (int) (((key ^ key >>> 32) * 0x9E3779B97F4A7C15L) >>> shift) * 2;
        while (slots[slot] != key && slots[slot + 1] != 0) {
            slot = (slot + 2) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        long[] old = table;
        table = new long[old.length * 2];
        shift--;
        size = 0;
        addAll(old, LongUnaryOperator.identity());
    }

    private void addAll(long[] slots, LongUnaryOperator change) {
        for (int slot = 0; slot < slots.length; slot += 2) {
            if (slots[slot + 1] != 0) {
                add(change.applyAsLong(slots[slot]), slots[slot + 1]);
            }
        }
    }
}
