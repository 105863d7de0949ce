package whisker.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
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

    /** Holds the widest ratio above the smallest tick. */
    private static final long MOST_TICKS = 1L << 50;

    /** Emptied ones are used again, since making them takes longer than filling those of a short series. */
    private static final Queue<Slice> SPARE = new ConcurrentLinkedQueue<>();

    private final List<Slice> slices;
    private final double ticksPerValue;
    private final long highest;

    /** Ticks are a power of two of nanoseconds, so that buckets line up across runs and units. */
    SliceHistograms(int count, ExactValues values, Unit unit) {
        double scale = Digest.scaleFor(unit);
        double largest = values.max() > 0 ? Math.clamp(values.max(), 1e-100, 1e100) : 1;
        double smallest = Math.clamp(values.smallestPositive(), largest / WIDEST_RATIO, largest);
        ticksPerValue = Math.scalb(scale, BITS_BELOW_SMALLEST - Math.getExponent(smallest * scale));
        highest = Math.min(MOST_TICKS, (long) (largest * ticksPerValue * 1.01));
        slices = Stream.generate(SliceHistograms::emptySlice).limit(count).toList();
    }

    void record(int slice, double value, long count) {
        slices.get(slice).record(Math.clamp((long) (value * ticksPerValue), 0, highest), count);
    }

    /** The run's and each slice's buckets, rising, by their middles. Nothing can be recorded afterwards. */
    RunData.Histograms finish() {
        Slice all = emptySlice();
        for (Slice slice : slices) {
            for (int i = 0; i < slice.buckets; i++) {
                all.record(slice.filled[i], slice.histogram.getCountAtValue(slice.filled[i]));
            }
        }
        return new RunData.Histograms(
                all.release(ticksPerValue), Each.map(slices, slice -> slice.release(ticksPerValue)));
    }

    private static Slice emptySlice() {
        return Objects.requireNonNullElseGet(SPARE.poll(), Slice::new);
    }

    /** Notes a value of each bucket that it fills, since a short series fills few and the library would walk them all. */
    private static final class Slice {
        final Histogram histogram = new Histogram(MOST_TICKS, DIGITS);
        long[] filled = new long[8];
        int buckets;

        void record(long ticks, long count) {
            if (count > 0 && histogram.getCountAtValue(ticks) == 0) {
                filled = buckets < filled.length ? filled : Arrays.copyOf(filled, 4 * buckets);
                filled[buckets++] = ticks;
            }
            histogram.recordValueWithCount(ticks, count);
        }

        ValueCounts release(double ticksPerValue) {
            Arrays.sort(filled, 0, buckets);
            double[] values = new double[buckets];
            long[] counts = new long[buckets];
            for (int i = 0; i < buckets; i++) {
                values[i] = (double) histogram.medianEquivalentValue(filled[i]) / ticksPerValue;
                counts[i] = histogram.getCountAtValue(filled[i]);
                histogram.recordValueWithCount(filled[i], -counts[i]);
            }
            buckets = 0;
            SPARE.add(this);
            return new ValueCounts(values, counts);
        }
    }
}
