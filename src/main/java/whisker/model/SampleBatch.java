package whisker.model;

import java.util.Arrays;

/** Samples of one stream, held by column. The arrays are exposed for speed and are valid up to {@link #size()}. */
public final class SampleBatch {
    private static final long[] UNSET = {};

    private long[] times;
    private double[] values;
    private final long[][] columns;
    private int size;

    public SampleBatch(int capacity) {
        times = new long[capacity];
        values = new double[capacity];
        columns = new long[][] {UNSET, UNSET, UNSET, UNSET};
    }

    /** A full batch that takes these arrays over. There is one for each {@link Column}, empty where it is unset. */
    public SampleBatch(long[] times, double[] values, long[][] columns) {
        this.times = times;
        this.values = values;
        this.columns = columns;
        size = times.length;
    }

    /** The samples from a window's start up to, but not at, its end. It may be this very batch. */
    public SampleBatch within(Span window) {
        int to = firstOutside(window, 0);
        if (to == size) {
            return this;
        }
        SampleBatch inside = new SampleBatch(size);
        inside.addAll(this, 0, to);
        for (int from = to + 1; from < size; from = to + 1) {
            to = firstOutside(window, from);
            if (to > from) {
                inside.addAll(this, from, to);
            }
        }
        return inside;
    }

    /** Appends a sample that ended at {@code time}, in microseconds since 1970. There must be room. */
    public void add(long time, double value) {
        times[size] = time;
        values[size++] = value;
    }

    /** Sets a column of the last sample added. */
    public void set(Column column, long value) {
        opened(column)[size - 1] = value;
    }

    /** A column to write to. */
    @SuppressWarnings("EnumOrdinal") // An array lookup, on the path of every sample.
    public long[] opened(Column column) {
        return opened(column.ordinal());
    }

    /** Appends a range of another batch. There must be room. */
    public void addAll(SampleBatch source, int from, int to) {
        System.arraycopy(source.times, from, times, size, to - from);
        System.arraycopy(source.values, from, values, size, to - from);
        for (int column = 0; column < columns.length; column++) {
            if (source.columns[column].length > 0) {
                System.arraycopy(source.columns[column], from, opened(column), size, to - from);
            }
        }
        size += to - from;
    }

    public long[] times() {
        return times;
    }

    public double[] values() {
        return values;
    }

    /** An empty array if the column was never set. */
    @SuppressWarnings("EnumOrdinal") // As in opened.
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

    private long[] opened(int column) {
        if (columns[column].length == 0) {
            columns[column] = new long[capacity()];
        }
        return columns[column];
    }

    /** A new batch of its samples and then the other's. */
    public SampleBatch followedBy(SampleBatch other) {
        SampleBatch both = new SampleBatch(size + other.size);
        both.addAll(this, 0, size);
        both.addAll(other, 0, other.size);
        return both;
    }

    private int firstOutside(Span window, int from) {
        int at = from;
        while (at < size && times[at] >= window.start() && times[at] < window.end()) {
            at++;
        }
        return at;
    }
}
