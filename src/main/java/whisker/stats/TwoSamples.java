package whisker.stats;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.inference.TTest;
import org.apache.commons.math3.stat.ranking.NaturalRanking;

/** The textbook tests of two small sets of run values. */
public final class TwoSamples {
    /** Past this many pairs of values, the normal approximation is as good as counting. */
    private static final int MOST_PAIRS_COUNTED = 2500;

    private TwoSamples() {}

    /** Welch's two-sided p, or NaN without two values a side and some spread. */
    public static double welchP(double[] a, double[] b) {
        boolean testable = a.length > 1 && b.length > 1 && Describe.deviation(a) + Describe.deviation(b) > 0;
        return testable ? new TTest().tTest(a, b) : Double.NaN;
    }

    /** The share of pairs in which b is larger, less the share in which it is smaller. */
    public static double cliffsDelta(double[] a, double[] b) {
        return 2 * largerPairs(a, b) / ((double) a.length * b.length) - 1;
    }

    /**
     * The two-sided p of the Mann-Whitney test, by counting every way to split the values, ties included. Commons Math
     * always approximates, with no correction for ties, and gives 0.0495 for 3 against 3 where the least possible is 0.1.
     */
    public static double mannWhitneyP(double[] a, double[] b) {
        double[] ranks = new NaturalRanking()
                .rank(DoubleStream.concat(Arrays.stream(a), Arrays.stream(b)).toArray());
        double pairs = (double) a.length * b.length;
        double distance = Math.abs(largerPairs(a, b) - pairs / 2);
        if (pairs > MOST_PAIRS_COUNTED || ranks.length > 200) {
            double deviation = Math.sqrt(pairs * Describe.sumOfSquares(ranks) / (ranks.length * (ranks.length - 1.0)));
            return deviation == 0 ? 1 : NormalMixture.normalTail(Math.max(0, distance - 0.5) / deviation);
        }
        int size = Math.min(a.length, b.length);
        double[] ways = waysToReachRankSums(ranks, size);
        double extreme = 0;
        for (int doubled = 0; doubled < ways.length; doubled++) {
            extreme += Math.abs(doubled - size * (ranks.length + 1)) >= 2 * distance ? ways[doubled] : 0;
        }
        return extreme / Describe.sum(ways);
    }

    /** How many picks of {@code size} ranks have each sum. Sums are doubled, since tied ranks end in a half. */
    private static double[] waysToReachRankSums(double[] ranks, int size) {
        double[][] ways = new double[size + 1][2 * size * ranks.length + 1];
        ways[0][0] = 1;
        for (double rank : ranks) {
            int doubled = (int) (2 * rank);
            for (int picked = size; picked > 0; picked--) {
                for (int sum = doubled; sum < ways[picked].length; sum++) {
                    ways[picked][sum] += ways[picked - 1][sum - doubled];
                }
            }
        }
        return ways[size];
    }

    private static double largerPairs(double[] a, double[] b) {
        double larger = 0;
        for (double x : a) {
            for (double y : b) {
                larger += y > x ? 1 : y == x ? 0.5 : 0;
            }
        }
        return larger;
    }
}
