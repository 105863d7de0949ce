package whisker.stats;

import java.util.Arrays;

/** The Benjamini-Hochberg adjustment for testing many rows at once. */
public final class FalseDiscovery {
    private FalseDiscovery() {}

    /** Returns each p's q. A NaN is no test, and stays NaN. */
    public static double[] adjust(double[] p) {
        double[] tested =
                Arrays.stream(p).filter(own -> !Double.isNaN(own)).sorted().toArray();
        double[] adjusted = new double[tested.length];
        double lowest = 1;
        for (int rank = tested.length; rank > 0; rank--) {
            lowest = Math.min(lowest, tested[rank - 1] * tested.length / rank);
            adjusted[rank - 1] = lowest;
        }
        return Arrays.stream(p)
                .map(own -> Double.isNaN(own) ? own : adjusted[Arrays.binarySearch(tested, own)])
                .toArray();
    }
}
