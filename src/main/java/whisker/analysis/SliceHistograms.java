package whisker.analysis;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramIterationValue;
import whisker.model.Digest;
import whisker.model.Unit;
import whisker.model.ValueCounts;

/** One HdrHistogram for each slice of a run. They are held for one run at a time, and leave as sparse counts. */
final class SliceHistograms {
    /** Two digits give 128 buckets to a doubling, the same edges as the stored index has. */
    private static final int DIGITS = 2;

    private static final int BITS_BELOW_SMALLEST = 8;
    private static final double WIDEST_RATIO = 0x1p40;

    private final List<Histogram> slices;
    private final double ticksPerValue;
    private final long highest;

    /** Ticks are a power of two of nanoseconds, so that buckets line up across runs and units. */
    SliceHistograms(int count, ExactValues values, Unit unit) {
        double scale = Digest.scaleFor(unit);
        double largest = values.max() > 0 ? Math.clamp(values.max(), 1e-100, 1e100) : 1;
        double smallest = Math.clamp(values.smallestPositive(), largest / WIDEST_RATIO, largest);
        ticksPerValue = Math.scalb(scale, BITS_BELOW_SMALLEST - Math.getExponent(smallest * scale));
        highest = (long) (largest * ticksPerValue * 1.01);
        slices = Stream.generate(() -> new Histogram(highest, DIGITS))
                .limit(count)
                .toList();
    }

    void record(int slice, double value, long count) {
        slices.get(slice).recordValueWithCount(Math.clamp((long) (value * ticksPerValue), 0, highest), count);
    }

    /** Each slice's buckets, rising, by their middles. */
    List<ValueCounts> bySlice() {
        return slices.stream().map(this::sparse).toList();
    }

    ValueCounts whole() {
        Histogram all = new Histogram(highest, DIGITS);
        slices.forEach(all::add);
        return sparse(all);
    }

    private ValueCounts sparse(Histogram histogram) {
        DoubleStream.Builder values = DoubleStream.builder();
        LongStream.Builder counts = LongStream.builder();
        for (HistogramIterationValue bucket : histogram.recordedValues()) {
            values.add((double) histogram.medianEquivalentValue(bucket.getValueIteratedTo()) / ticksPerValue);
            counts.add(bucket.getCountAddedInThisIterationStep());
        }
        return new ValueCounts(values.build().toArray(), counts.build().toArray());
    }
}
