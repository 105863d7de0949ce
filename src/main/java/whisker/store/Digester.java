package whisker.store;

import java.util.Arrays;
import whisker.model.Column;
import whisker.model.Digest;
import whisker.model.SampleBatch;
import whisker.model.Span;
import whisker.model.ValueCounts;

/** Builds one page of a stream's index from batches, coarsening its slices as the run turns out longer. */
final class Digester {
    private final double scale;
    private final int expectedValues;
    private LongCounter values = new LongCounter(0);
    private LongCounter cells = new LongCounter(0);
    private long first = Long.MAX_VALUE;
    private long last = Long.MIN_VALUE;
    private int shift;
    private long successes;

    Digester(double scale, int expectedValues) {
        this.scale = scale;
        this.expectedValues = expectedValues;
    }

    /** An empty page on the same grid of time, which would otherwise start again with a cell for nearly every sample. */
    Digester next(int expected) {
        Digester next = new Digester(scale, expected);
        next.first = first;
        next.last = last;
        next.shift = shift;
        return next;
    }

    /** Whether it has so many values, and hardly any of them twice. */
    boolean hasUnique(int count) {
        return values.size() >= count && values.size() > 0.9 * (double) successes;
    }

    /** Adds a batch whose times lie in {@code span}. */
    void add(SampleBatch batch, Span span) {
        // Made no sooner, a table that one batch fills is young garbage, which never piles up.
        if (expectedValues > 0 && values.size() == 0) {
            values = new LongCounter(Math.max(expectedValues, batch.size()));
        }
        cover(span);
        for (int i = 0; i < batch.size(); i++) {
            add(batch, i);
        }
    }

    /** Adds one sample, whose time it covers already. */
    void add(SampleBatch batch, int index) {
        long outcome = batch.get(Column.OUTCOME, index);
        double value = batch.values()[index];
        if (outcome == 0) {
            values.add(Double.doubleToRawLongBits(value), 1);
            successes++;
        }
        int bucket = outcome == 0
                ? Digest.bucketOf(value * scale)
                : outcome == Column.SKIPPED ? Digest.SKIPPED : Digest.FAILED;
        cells.add(Digest.cell(batch.times()[index] >> shift, bucket), 1);
    }

    /** How many entries it holds in memory. */
    int size() {
        return values.size() + cells.size();
    }

    Digest finish() {
        long[] valueBits = values.sortedKeys();
        double[] distinct = new double[valueBits.length];
        Arrays.setAll(distinct, i -> Double.longBitsToDouble(valueBits[i]));
        long[] keys = cells.sortedKeys();
        return new Digest(
                new ValueCounts(distinct, values.countsOf(valueBits)), scale, shift, keys, cells.countsOf(keys));
    }

    void cover(Span span) {
        first = Math.min(first, span.start());
        last = Math.max(last, span.end());
        int coarser = Digest.shiftFor(first, last) - shift;
        if (coarser > 0) {
            cells = cells.rekeyed(cell -> Digest.cell(Digest.slice(cell) >> coarser, Digest.bucket(cell)));
            shift += coarser;
        }
    }
}
