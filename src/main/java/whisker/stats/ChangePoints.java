package whisker.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Splits a sequence into levels that last, and tells them from single odd values.
 *
 * <p>The split is the one with the least squared error plus a price for each shift. No value costs more than a cap, so a
 * few odd ones never pay for a shift. Each shift must then pass a t test. docs/statistics.md has the measured rates.
 *
 * @param shifts the first value of each new level
 * @param pending the first of the newest values, if they all left the last level but are too few to confirm; otherwise -1
 * @param odd values far from their level
 */
public record ChangePoints(List<Integer> shifts, int pending, List<Integer> odd) {
    /** A level takes this many values. */
    public static final int SHORTEST_LEVEL = 3;

    private static final int LONGEST_PENDING = 4;

    /** In standard deviations. */
    private static final double FAR = 3.5;

    /** The chance of a false shift anywhere in a sequence of normal values, at most. */
    private static final double FALSE_SHIFTS = 0.02;

    /**
     * Takes values on a scale where noise adds, such as logarithms.
     *
     * @param errors the least standard error of each value, from its own runs; a noisy value counts for less
     * @param expected the standard deviation to assume where the values are too few to show theirs, or NaN
     * @param smallest a smaller difference is never a shift, nor odd
     */
    public static ChangePoints of(double[] values, double[] errors, double expected, double smallest) {
        boolean enough = values.length >= 2 * SHORTEST_LEVEL;
        double noise = Math.max(enough ? noise(values) : expected, Math.max(1e-9, smallest / FAR));
        if (values.length < 2 || Double.isNaN(noise)) {
            return new ChangePoints(List.of(), -1, List.of());
        }
        Sequence sequence = new Sequence(
                values,
                Arrays.stream(errors).map(error -> Math.max(noise, error)).toArray());
        List<Integer> bounds = enough ? sequence.cheapestSplit() : new ArrayList<>(List.of(0, values.length));
        List<int[]> levels = sequence.confirmed(bounds, smallest);
        int pending = sequence.pending(bounds.get(bounds.size() - 2));
        int settled = pending < 0 ? values.length : pending;
        levels.set(levels.size() - 1, sequence.near(bounds.get(bounds.size() - 2), settled));
        BitSet near = new BitSet();
        levels.forEach(level -> Arrays.stream(level).forEach(near::set));
        return new ChangePoints(
                levels.stream().skip(1).map(level -> level[0]).toList(),
                pending,
                IntStream.range(0, settled).filter(i -> !near.get(i)).boxed().toList());
    }

    /** From the steps between neighbours, without those that a shift or an odd value made. */
    private static double noise(double[] values) {
        double[] steps = IntStream.range(1, values.length)
                .mapToDouble(i -> values[i] - values[i - 1])
                .toArray();
        double limit = 3 * Describe.robustDeviation(steps);
        return Math.sqrt(Arrays.stream(steps)
                        .filter(step -> Math.abs(step) <= limit)
                        .map(step -> step * step)
                        .average()
                        .orElseThrow()
                / 2);
    }

    /** Values, each with its standard deviation. Bounds are where the levels start, and then the end. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Sequence(double[] values, double[] deviations) {
        /** Exact, over the levels that the values themselves suggest: at each value a level goes on, or follows the best so far. */
        List<Integer> cheapestSplit() {
            double price = 2 * Math.log(values.length) + 6;
            double cap = price / (SHORTEST_LEVEL - 0.95);
            double[] levels = candidates();
            double[] costs = new double[levels.length];
            int[] starts = new int[levels.length];
            int[] lastStart = new int[values.length + 1];
            int best = 0;
            for (int i = 0; i < values.length; i++) {
                double fresh = costs[best] + price;
                for (int k = 0; k < levels.length; k++) {
                    if (fresh < costs[k]) {
                        costs[k] = fresh;
                        starts[k] = i;
                    }
                    double distance = (values[i] - levels[k]) / deviations[i];
                    costs[k] += Math.min(cap, distance * distance);
                }
                for (int k = 0; k < levels.length; k++) {
                    best = costs[k] < costs[best] ? k : best;
                }
                lastStart[i + 1] = starts[best];
            }
            List<Integer> bounds = new ArrayList<>(List.of(values.length));
            while (bounds.getFirst() > 0) {
                bounds.addFirst(lastStart[bounds.getFirst()]);
            }
            return bounds;
        }

        /** Takes the weakest shift out of the bounds until all pass, and returns the values near each level. */
        List<int[]> confirmed(List<Integer> bounds, double smallest) {
            while (true) {
                List<int[]> levels = IntStream.range(1, bounds.size())
                        .mapToObj(i -> near(bounds.get(i - 1), bounds.get(i)))
                        .collect(Collectors.toCollection(ArrayList::new));
                double[] p = chances(levels, smallest);
                OptionalInt weakest = IntStream.range(0, p.length)
                        .filter(i -> p[i] > FALSE_SHIFTS / values.length)
                        .reduce((a, b) -> p[b] > p[a] ? b : a);
                if (weakest.isEmpty()) {
                    return levels;
                }
                bounds.remove(/* index */ weakest.getAsInt() + 1);
            }
        }

        int pending(int from) {
            for (int start = Math.max(from + 1, values.length - LONGEST_PENDING); start < values.length; start++) {
                double level = middle(from, start);
                double reach = FAR * Math.sqrt(1 + 1.0 / (start - from));
                DoubleSummaryStatistics newest = IntStream.range(start, values.length)
                        .mapToDouble(i -> (values[i] - level) / deviations[i])
                        .summaryStatistics();
                // One value alone is a level only when it is all that came before.
                boolean hasLevel = start - from > 1 || values.length == 2;
                if (hasLevel && (newest.getMin() > reach || newest.getMax() < -reach)) {
                    return start;
                }
            }
            return -1;
        }

        int[] near(int from, int to) {
            double level = middle(from, to);
            return IntStream.range(from, to)
                    .filter(i -> Math.abs(values[i] - level) <= FAR * deviations[i])
                    .toArray();
        }

        /** The median, or where that falls into a gap, the value below it. */
        private double middle(int from, int to) {
            double[] sorted = Arrays.stream(values, from, to).sorted().toArray();
            double median = Describe.median(sorted);
            double lower = sorted[(sorted.length - 1) / 2];
            return median - lower > leastDeviation() ? lower : median;
        }

        /** The p of each shift, against the scatter around all the levels. */
        private double[] chances(List<int[]> levels, double smallest) {
            List<double[]> near = levels.stream()
                    .map(level ->
                            Arrays.stream(level).mapToDouble(i -> values[i]).toArray())
                    .toList();
            int degrees = near.stream().mapToInt(level -> level.length - 1).sum();
            double variance = Math.max(
                    near.stream().mapToDouble(Describe::sumOfSquares).sum() / degrees, Math.pow(leastDeviation(), 2));
            return IntStream.range(1, near.size())
                    .mapToDouble(i -> {
                        double[] before = near.get(i - 1);
                        double[] after = near.get(i);
                        double size = Math.abs(Describe.mean(after) - Describe.mean(before));
                        return size <= smallest || Math.min(before.length, after.length) < SHORTEST_LEVEL
                                ? 1
                                : StudentT.twoSidedP(
                                        size / Math.sqrt(variance * (1.0 / before.length + 1.0 / after.length)),
                                        degrees);
                    })
                    .toArray();
        }

        private double[] candidates() {
            double gap = leastDeviation() / 4;
            return Arrays.stream(values)
                    .map(value -> Math.rint(value / gap) * gap)
                    .distinct()
                    .toArray();
        }

        private double leastDeviation() {
            return Arrays.stream(deviations).min().orElseThrow();
        }
    }
}
