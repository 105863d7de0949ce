package whisker.model;

import java.util.Arrays;

/** Samples of one stream, held by column. The arrays are exposed for speed and are valid up to {@link #size()}. */
public final class SampleBatch {
    private static final long[] UNSET = {};

    private long[] times;
    private double[] values;
    private final long[][] columns = {UNSET, UNSET, UNSET, UNSET};
    private int size;

    public SampleBatch(int capacity) {
        times = new long[capacity];
        values = new double[capacity];
    }

    /** Appends a sample that ended at {@code time}, in microseconds since 1970. There must be room. */
    public void add(long time, double value) {
        times[size] = time;
        values[size++] = value;
    }

    /** Sets a column of the last sample added. */
    @SuppressWarnings("EnumOrdinal") // An array lookup, on the path of every sample.
    public void set(Column column, long value) {
        if (columns[column.ordinal()].length == 0) {
            columns[column.ordinal()] = new long[capacity()];
        }
        columns[column.ordinal()][size - 1] = value;
    }

    public long[] times() {
        return times;
    }

    public double[] values() {
        return values;
    }

    /** An empty array if the column was never set. */
    @SuppressWarnings("EnumOrdinal") // As in set.
    public long[] column(Column column) {
        return columns[column.ordinal()];
    }

    /** One sample's value of a column. */
    public long get(Column column, int index) {
        long[] all = column(column);
        return all.length == 0 ? 0 : all[index];
    }

    public int size() {
        return size;
    }

    /** From its earliest time to its latest. It must not be empty. */
    public Span span() {
        long first = Long.MAX_VALUE;
        long last = Long.MIN_VALUE;
        for (int i = 0; i < size; i++) {
            first = Math.min(first, times[i]);
            last = Math.max(last, times[i]);
        }
        return new Span(first, last);
    }

    public int capacity() {
        return times.length;
    }

    public void resize(int capacity) {
        times = Arrays.copyOf(times, capacity);
        values = Arrays.copyOf(values, capacity);
        for (int i = 0; i < columns.length; i++) {
            columns[i] = columns[i].length == 0 ? UNSET : Arrays.copyOf(columns[i], capacity);
        }
    }

    public void clear() {
        for (long[] column : columns) {
            Arrays.fill(column, 0, Math.min(size, column.length), 0);
        }
        size = 0;
    }
}
