package whisker.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Finds the values at given ranks exactly, in bounded memory.
 *
 * <p>Each pass over the pages narrows the range that holds a rank by {@value #BIN_BITS} bits, until the range is one
 * value or holds few enough entries to sort. Small inputs are sorted at once.
 */
public final class Ranks {
    private static final int BIN_BITS = 12;
    private static final int MOST_SORTED = 4096;
    private static final int MILLION = 1_000_000;

    private Ranks() {}

    /** The nearest rank of a percentile, from 1, in integer arithmetic: of 1,000 values, p99 is the 990th. */
    public static long nearest(long count, int millionths) {
        long rank = count / MILLION * millionths + Math.ceilDiv(count % MILLION * millionths, MILLION);
        return Math.max(1, rank);
    }

    /**
     * Returns the value at each rank, where rank 1 is the smallest.
     *
     * @param entries how many pairs of value and count there are
     */
    public static double[] select(CountedValues data, long entries, double min, double max, long[] ranks) {
        double[] found = new double[ranks.length];
        List<Range> open = List.of(new Range(
                key(min),
                key(max),
                0,
                entries,
                IntStream.range(0, ranks.length).boxed().toList()));
        while (!open.isEmpty()) {
            Range[] ranges = open.toArray(Range[]::new);
            long[] lows = open.stream().mapToLong(range -> range.low).toArray();
            data.forEachPage((values, counts) -> distribute(values, counts, ranges, lows));
            List<Range> narrower = new ArrayList<>();
            open.forEach(range -> range.resolve(ranks, found, narrower));
            open = narrower;
        }
        return found;
    }

    private static void distribute(double[] values, long[] counts, Range[] ranges, long[] lows) {
        for (int i = 0; i < values.length; i++) {
            long key = key(values[i]);
            int at = Arrays.binarySearch(lows, key);
            int index = at >= 0 ? at : -at - 2;
            if (index >= 0 && key <= ranges[index].high) {
                ranges[index].add(key, counts[i]);
            }
        }
    }

    /** A long that orders as the double does, with -0.0 as 0.0. */
    private static long key(double value) {
        return flipNegative(Double.doubleToRawLongBits(value + 0.0));
    }

    private static long flipNegative(long bits) {
        return bits ^ (bits >> 63 & Long.MAX_VALUE);
    }

    /** Keys from low to high that hold some of the wanted ranks. It either gathers its entries or bins them. */
    private static final class Range {
        final long low;
        final long high;
        final long below;
        final List<Integer> wanted;
        final boolean gathers;
        final int shift;
        /** Gathering: each entry's key. Binning: each bin's number of entries. */
        final long[] slots;

        final long[] counts;
        int gathered;

        Range(long low, long high, long below, long entries, List<Integer> wanted) {
            this.low = low;
            this.high = high;
            this.below = below;
            this.wanted = wanted;
            gathers = entries <= MOST_SORTED;
            shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(high - low) - BIN_BITS);
            slots = new long[gathers ? (int) entries : 1 << BIN_BITS];
            counts = new long[slots.length];
        }

        void add(long key, long count) {
            if (gathers) {
                slots[gathered] = key;
                counts[gathered++] = count;
            } else {
                int bin = (int) ((key - low) >>> shift);
                slots[bin]++;
                counts[bin] += count;
            }
        }

        void resolve(long[] ranks, double[] found, List<Range> narrower) {
            long[] sorted = slots.clone();
            long[] upTo = gathers ? new long[slots.length] : counts;
            if (gathers) {
                Arrays.sort(sorted);
                for (int i = 0; i < gathered; i++) {
                    upTo[Arrays.binarySearch(sorted, slots[i])] += counts[i];
                }
            }
            upTo[0] += below;
            for (int i = 1; i < upTo.length; i++) {
                upTo[i] += upTo[i - 1];
            }
            Map<Integer, List<Integer>> byBin = new TreeMap<>();
            wanted.forEach(i -> byBin.computeIfAbsent(firstReaching(upTo, ranks[i]), _ -> new ArrayList<>())
                    .add(i));
            byBin.forEach((bin, inBin) -> {
                long start = gathers ? sorted[bin] : low + ((long) bin << shift);
                if (gathers || shift == 0) {
                    inBin.forEach(i -> found[i] = Double.longBitsToDouble(flipNegative(start)));
                } else {
                    long width = (1L << shift) - 1;
                    long end = Long.compareUnsigned(high - start, width) < 0 ? high : start + width;
                    narrower.add(new Range(start, end, bin == 0 ? below : upTo[bin - 1], slots[bin], inBin));
                }
            });
        }

        private static int firstReaching(long[] upTo, long rank) {
            int from = 0;
            int to = upTo.length - 1;
            while (from < to) {
                int middle = (from + to) >>> 1;
                if (upTo[middle] >= rank) {
                    to = middle;
                } else {
                    from = middle + 1;
                }
            }
            return from;
        }
    }
}
