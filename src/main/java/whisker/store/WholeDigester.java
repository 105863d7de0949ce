package whisker.store;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import whisker.model.Column;
import whisker.model.Digest;
import whisker.model.SampleBatch;
import whisker.model.Span;
import whisker.model.ValueCounts;

/**
 * Builds a page of a long stream's index in plain arrays, which is many times quicker than hashing. It takes the
 * successes whose values are small whole numbers of ticks, where a tick is 1 or a decimal place.
 */
final class WholeDigester {
    private static final int LIMIT = 1 << 18;
    /** A power of two above the most slices that a page has, so that each has a row of its own. */
    private static final int ROWS = 256;

    private static final int VALUES_LOOKED_AT = 500;
    private static final int[] NO_ROW = {};

    private final double scale;
    private final double ticksInOne;
    /** The bucket before that of one tick, whose place in a row stands for 0. */
    private final int bucketsBefore;

    private final int[] byValue = new int[LIMIT];
    private final int rowLength;
    private int[][] bySlice = emptyRows();
    private long first = Long.MAX_VALUE;
    private long last = Long.MIN_VALUE;
    private int shift;
    private long samples;

    WholeDigester(double scale, double ticksInOne) {
        this.scale = scale;
        this.ticksInOne = ticksInOne;
        bucketsBefore = Digest.bucketOf(1 / ticksInOne * scale) - 1;
        rowLength = Digest.bucketOf(LIMIT / ticksInOne * scale) - bucketsBefore + 1;
    }

    /** One whose tick suits most of a batch's first values, if there is such a tick. */
    static @Nullable WholeDigester suiting(SampleBatch batch, double scale) {
        int looked = Math.min(batch.size(), VALUES_LOOKED_AT);
        long most = looked / 2;
        double best = 0;
        for (double ticksInOne : Packer.POWERS_OF_TEN) {
            long taken = Arrays.stream(batch.values(), 0, looked)
                    .filter(value -> ticksOf(value, ticksInOne) >= 0)
                    .count();
            if (taken > most) {
                most = taken;
                best = ticksInOne;
            }
        }
        return best == 0 ? null : new WholeDigester(scale, best);
    }

    /** An empty one with the same tick. */
    WholeDigester next() {
        return new WholeDigester(scale, ticksInOne);
    }

    /** Adds a batch whose times lie in {@code span}, and hands what it cannot take to {@code rest}. */
    void add(SampleBatch batch, Span span, Digester rest) {
        cover(span);
        rest.cover(span);
        for (long slice = span.start() >> shift; slice <= span.end() >> shift; slice++) {
            row(bySlice, slice);
        }
        samples += batch.size();
        count(batch, rest);
    }

    /** Whether another batch might overflow a count. */
    boolean isFull() {
        return samples > Integer.MAX_VALUE / 2;
    }

    Digest finish() {
        int[] places = new int[LIMIT];
        int distinct = placesOfCounts(byValue, places);
        double[] values = new double[distinct];
        long[] counts = new long[distinct];
        for (int i = 0; i < distinct; i++) {
            values[i] = places[i] / ticksInOne;
            counts[i] = byValue[places[i]];
        }
        int filled = Arrays.stream(bySlice)
                .mapToInt(row -> placesOfCounts(row, places))
                .sum();
        long[] cells = new long[filled];
        long[] cellCounts = new long[filled];
        int cell = 0;
        for (long slice = first >> shift; slice <= last >> shift; slice++) {
            int[] row = bySlice[(int) slice & (ROWS - 1)];
            for (int i = 0, count = placesOfCounts(row, places); i < count; i++, cell++) {
                cells[cell] = Digest.cell(slice, places[i] == 0 ? 0 : places[i] + bucketsBefore);
                cellCounts[cell] = row[places[i]];
            }
        }
        return new Digest(new ValueCounts(values, counts), scale, shift, cells, cellCounts);
    }
    /** Negative unless that gives back exactly this value. */
    private static int ticksOf(double value, double ticksInOne) {
        int ticks = (int) (ticksInOne == 1 ? value : value * ticksInOne + 0.5);
        return ticks < LIMIT && (ticksInOne == 1 ? ticks : ticks / ticksInOne) == value ? ticks : -1;
    }

    private void count(SampleBatch batch, Digester rest) {
        long[] times = batch.times();
        double[] values = batch.values();
        long[] outcomes = batch.column(Column.OUTCOME);
        int[][] rows = bySlice;
        int[] counts = byValue;
        for (int i = 0, size = batch.size(); i < size; i++) {
            double value = values[i];
            int ticks = ticksOf(value, ticksInOne);
            if (ticks >= 0 && (outcomes.length == 0 || outcomes[i] == 0)) {
                counts[ticks]++;
                rows[(int) (times[i] >> shift) & (ROWS - 1)][
                        Math.max(0, Digest.bucketOf(Math.abs(value) * scale) - bucketsBefore)]++;
            } else {
                rest.add(batch, i);
            }
        }
    }

    private void cover(Span span) {
        int coarser = Digest.shiftFor(Math.min(first, span.start()), Math.max(last, span.end())) - shift;
        if (coarser > 0) {
            int[][] merged = emptyRows();
            for (long slice = first >> shift; slice <= last >> shift; slice++) {
                addTo(row(merged, slice >> coarser), bySlice[(int) slice & (ROWS - 1)]);
            }
            bySlice = merged;
            shift += coarser;
        }
        first = Math.min(first, span.start());
        last = Math.max(last, span.end());
    }

    private int[] row(int[][] rows, long slice) {
        int place = (int) slice & (ROWS - 1);
        if (rows[place].length == 0) {
            rows[place] = new int[rowLength];
        }
        return rows[place];
    }

    private static void addTo(int[] sums, int[] more) {
        for (int i = 0; i < more.length; i++) {
            sums[i] += more[i];
        }
    }
    /** Writes down where counts are not 0, and returns how many such places there are. */
    private static int placesOfCounts(int[] counts, int[] places) {
        int found = 0;
        for (int place = 0; place < counts.length; place++) {
            places[found] = place;
            found += -counts[place] >>> 31;
        }
        return found;
    }

    private static int[][] emptyRows() {
        int[][] rows = new int[ROWS][];
        Arrays.fill(rows, NO_ROW);
        return rows;
    }
}
