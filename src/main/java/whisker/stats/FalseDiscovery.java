package whisker.stats;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.stream.IntStream;

/** The Benjamini-Hochberg adjustment for testing many rows at once. */
public final class FalseDiscovery {
    private FalseDiscovery() {}

    /** Returns each p's q. A NaN is no test, and stays NaN. */
    public static double[] adjust(double[] p) {
        List<Integer> tested = IntStream.range(0, p.length)
                .filter(i -> !Double.isNaN(p[i]))
                .boxed()
                .sorted(comparingDouble(i -> p[i]))
                .toList();
        double[] q = p.clone();
        double lowest = 1;
        for (int rank = tested.size(); rank > 0; rank--) {
            int row = tested.get(rank - 1);
            lowest = Math.min(lowest, p[row] * tested.size() / rank);
            q[row] = lowest;
        }
        return q;
    }
}
