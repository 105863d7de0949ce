package whisker.formats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what was made of some cells, so that a line which repeats them allocates nothing. For one thread. */
public final class RowCache<V> {
    private static final int MOST_ENTRIES = 1 << 15;
    private static final int MOST_BYTES = 4 << 20;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Entry<V>(long hash, byte[][] cells, V value) {}

    private final int[] columns;
    private final Function<Row, V> maker;
    private List<@Nullable Entry<V>> slots = emptySlots(64);
    private int entries;
    private long bytes;

    /** The maker may look at these columns only, and may be asked again for the same cells. */
    public RowCache(Function<Row, V> maker, int... columns) {
        this.maker = maker;
        this.columns = Arrays.stream(columns).filter(column -> column >= 0).toArray();
    }

    public V get(Row row) {
        long hash = 0;
        for (int column : columns) {
            hash = hash * 31 + row.hash(column);
        }
        int mask = slots.size() - 1;
        for (int slot = slot(hash); ; slot = (slot + 1) & mask) {
            Entry<V> entry = slots.get(slot);
            if (entry == null) {
                return remember(row, hash);
            }
            if (entry.hash == hash && holds(entry, row)) {
                return entry.value;
            }
        }
    }

    private boolean holds(Entry<V> entry, Row row) {
        for (int i = 0; i < columns.length; i++) {
            if (!row.is(columns[i], entry.cells[i])) {
                return false;
            }
        }
        return true;
    }

    private V remember(Row row, long hash) {
        V value = maker.apply(row);
        byte[][] cells = new byte[columns.length][];
        for (int i = 0; i < columns.length; i++) {
            cells[i] = Arrays.copyOfRange(
                    row.bytes(), row.start(columns[i]), row.start(columns[i]) + row.length(columns[i]));
            bytes += cells[i].length;
        }
        if (entries == MOST_ENTRIES || bytes > MOST_BYTES) {
            slots = emptySlots(slots.size());
            entries = 0;
            bytes = 0;
        } else if (entries * 4 >= slots.size()) {
            List<@Nullable Entry<V>> old = slots;
            slots = emptySlots(2 * old.size());
            for (Entry<V> entry : old) {
                if (entry != null) {
                    place(entry);
                }
            }
        }
        place(new Entry<>(hash, cells, value));
        entries++;
        return value;
    }

    private void place(Entry<V> entry) {
        int slot = slot(entry.hash);
        while (slots.get(slot) != null) {
            slot = (slot + 1) & (slots.size() - 1);
        }
        slots.set(slot, entry);
    }

    private int slot(long hash) {
        return (int) (((hash ^ (hash >>> 32)) * 0x9e3779b97f4a7c15L) >>> 40) & (slots.size() - 1);
    }

    private static <V> List<@Nullable Entry<V>> emptySlots(int size) {
        return new ArrayList<>(Collections.<@Nullable Entry<V>>nCopies(size, null));
    }
}
