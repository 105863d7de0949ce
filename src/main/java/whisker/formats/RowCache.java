package whisker.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what was made of some cells, so that a line which repeats them allocates nothing. For one thread. */
public final class RowCache<V> {
    private static final int MOST_ENTRIES = 1 << 15;
    private static final int MOST_WORDS = 1 << 19;

    private static final long OTHER_MIXER = 0xc2b2ae3d27d4eb4fL;
    private static final int BRIEF = 31;
    private static final int BRIEF_BITS = 9;

    /** So many bytes of ones, and then zeros. */
    private static final byte[] KEPT = Arrays.copyOf("\u00ff".repeat(BRIEF).getBytes(ISO_8859_1), 2 * BRIEF + 1);

    /** One brief cell is first looked for here, which takes no loop. Each slot holds the latest that fell on it. */
    private final long[] briefKeys = new long[4 << BRIEF_BITS];

    private final List<@Nullable V> briefValues = noValues(1 << BRIEF_BITS);
    private final int[] columns;
    private final Function<Row, V> maker;
    /** The cells of the row at hand, each as its length and then its bytes. */
    private long[] key = new long[16];

    private long[] @Nullable [] keys = new long[64][];
    private List<@Nullable V> values = noValues(64);
    private int entries;
    private long words;

    /** The maker may look at these columns only, and may be asked again for the same cells. */
    public RowCache(Function<Row, V> maker, int... columns) {
        this.maker = maker;
        this.columns = Arrays.stream(columns).filter(column -> column >= 0).toArray();
    }

    public V get(Row row) {
        if (columns.length != 1 || row.length(columns[0]) > BRIEF) {
            return lookUp(row);
        }
        int length = row.length(columns[0]);
        int start = row.start(columns[0]);
        long first = part(row.bytes(), start, length, 0);
        long second = part(row.bytes(), start, length, 1);
        long third = part(row.bytes(), start, length, 2);
        long last = part(row.bytes(), start, length, 3) | (length + 1L) << (Long.SIZE - Byte.SIZE);
        int slot = (int)
                (((first ^ Long.rotateLeft(third, 29)) * Row.MIXER + (second ^ Long.rotateLeft(last, 29)) * OTHER_MIXER)
                        >>> (Long.SIZE - BRIEF_BITS));
        int at = 4 * slot;
        V value = briefValues.get(slot);
        if (((briefKeys[at] ^ first)
                                | (briefKeys[at + 1] ^ second)
                                | (briefKeys[at + 2] ^ third)
                                | (briefKeys[at + 3] ^ last))
                        != 0
                || value == null) {
            value = lookUp(row);
            briefKeys[at] = first;
            briefKeys[at + 1] = second;
            briefKeys[at + 2] = third;
            briefKeys[at + 3] = last;
            briefValues.set(slot, value);
        }
        return value;
    }

    /** One word of a brief cell, with zeros for what lies beyond it. */
    private static long part(byte[] bytes, int start, int length, int word) {
        return ParallelLines.word(bytes, start + Long.BYTES * word)
                & ParallelLines.word(KEPT, BRIEF - length + Long.BYTES * word);
    }

    private V lookUp(Row row) {
        int length = 0;
        for (int column : columns) {
            length = append(row, column, length);
        }
        int slot = slotOf(key, length);
        V value = values.get(slot);
        return value != null ? value : remember(maker.apply(row), Arrays.copyOf(key, length));
    }

    private int append(Row row, int column, int from) {
        int length = row.length(column);
        int whole = length / Long.BYTES;
        if (from + whole + 2 > key.length) {
            key = Arrays.copyOf(key, 2 * (from + whole + 2));
        }
        byte[] bytes = row.bytes();
        int start = row.start(column);
        // The length shares a word with the bytes that fill none. One too long for that gets the next word too.
        long rest = Bytes.first(ParallelLines.word(bytes, start + whole * Long.BYTES), length % Long.BYTES);
        key[from] = rest << Byte.SIZE | Math.min(length, 0xff);
        key[from + 1] = length;
        int at = from + (length < 0xff ? 1 : 2);
        for (int word = 0; word < whole; word++) {
            key[at + word] = ParallelLines.word(bytes, start + word * Long.BYTES);
        }
        return at + whole;
    }

    /** Where these words are, or else the free slot for them. */
    private int slotOf(long[] wanted, int length) {
        long hash = 0;
        for (int i = 0; i < length; i++) {
            hash = (Long.rotateLeft(hash, 29) ^ wanted[i]) * Row.MIXER;
        }
        for (int slot = (int) (hash >>> 44); ; slot++) {
            slot &= keys.length - 1;
            long[] known = keys[slot];
            if (known == null || (known.length == length && startsWith(wanted, known))) {
                return slot;
            }
        }
    }

    private static boolean startsWith(long[] words, long[] start) {
        long differences = 0;
        for (int i = 0; i < start.length; i++) {
            differences |= words[i] ^ start[i];
        }
        return differences == 0;
    }

    private V remember(V value, long[] own) {
        boolean full = entries == MOST_ENTRIES || words > MOST_WORDS;
        if (full || entries * 4 >= keys.length) {
            long[] @Nullable [] oldKeys = keys;
            List<@Nullable V> oldValues = values;
            keys = new long[full ? keys.length : 2 * keys.length][];
            values = noValues(keys.length);
            words = entries = 0;
            for (int slot = 0; !full && slot < oldKeys.length; slot++) {
                place(oldKeys[slot], oldValues.get(slot));
            }
        }
        place(own, value);
        return value;
    }

    private void place(long @Nullable [] own, @Nullable V value) {
        if (own != null) {
            int slot = slotOf(own, own.length);
            keys[slot] = own;
            values.set(slot, value);
            entries++;
            words += own.length;
        }
    }

    private static <V> List<@Nullable V> noValues(int size) {
        return new ArrayList<>(Collections.<@Nullable V>nCopies(size, null));
    }
}
