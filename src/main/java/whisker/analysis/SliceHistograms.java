package whisker.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import whisker.model.Digest;
import whisker.model.Unit;
import whisker.model.ValueCounts;

/** One HdrHistogram for each slice of a run. They are held for one run at a time, and leave as sparse counts. */
final class SliceHistograms {
    /** Two digits give 128 buckets to a doubling, the same edges as the stored index has. */
    private static final int DIGITS = 2;

    private static final int BITS_BELOW_SMALLEST = 8;
    private static final double WIDEST_RATIO = 0x1p40;

    private final List<Slice> slices;
    private final double ticksPerValue;
    private final long highest;

    /** Ticks are a power of two of nanoseconds, so that buckets line up across runs and units. */
    SliceHistograms(int count, ExactValues values, Unit unit) {
        double scale = Digest.scaleFor(unit);
        double largest = values.max() > 0 ? Math.clamp(values.max(), 1e-100, 1e100) : 1;
        double smallest = Math.clamp(values.smallestPositive(), largest / WIDEST_RATIO, largest);
        ticksPerValue = Math.scalb(scale, BITS_BELOW_SMALLEST - Math.getExponent(smallest * scale));
        highest = (long) (largest * ticksPerValue * 1.01);
        slices = Stream.generate(Slice::new).limit(count).toList();
    }

    void record(int slice, double value, long count) {
        slices.get(slice).record(Math.clamp((long) (value * ticksPerValue), 0, highest), count);
    }

    /** Each slice's buckets, rising, by their middles. */
    List<ValueCounts> bySlice() {
        return slices.stream().map(Slice::sparse).toList();
    }

    ValueCounts whole() {
        Slice all = new Slice();
        for (Slice slice : slices) {
            for (int i = 0; i < slice.buckets; i++) {
                all.record(slice.filled[i], slice.histogram.getCountAtValue(slice.filled[i]));
            }
        }
        return all.sparse();
    }
    /** Notes a value of each bucket that it fills, since a short series fills few and the library would walk them all. */
    private final class Slice {
        final Histogram histogram = new Histogram(highest, DIGITS);
        long[] filled = new long[8];
        int buckets;

        void record(long ticks, long count) {
            if (count > 0 && histogram.getCountAtValue(ticks) == 0) {
                filled = buckets < filled.length ? filled : Arrays.copyOf(filled, 4 * buckets);
                filled[buckets++] = ticks;
            }
            histogram.recordValueWithCount(ticks, count);
        }

        ValueCounts sparse() {
            Arrays.sort(filled, 0, buckets);
            double[] values = new double[buckets];
            long[] counts = new long[buckets];
            for (int i = 0; i < buckets; i++) {
                values[i] = (double) histogram.medianEquivalentValue(filled[i]) / ticksPerValue;
                counts[i] = histogram.getCountAtValue(filled[i]);
            }
            return new ValueCounts(values, counts);
        }
    }
}
