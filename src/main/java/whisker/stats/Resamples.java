package whisker.stats;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Seeded bootstrap draws. Each row says how often each unit was drawn. */
public final class Resamples {
    public static final int COUNT = 400;

    public static final long SEED = 0x5768_6973_6b65_72L;
    private static final int MOST_CACHED_UNITS = 64;
    private static final Map<List<Integer>, double[][]> CACHE = new ConcurrentHashMap<>();

    private Resamples() {}

    /** Draws of {@code drawn} from {@code units}, balanced so that every unit is drawn equally often in all. */
    public static double[][] of(int units, int drawn) {
        return units > MOST_CACHED_UNITS
                ? balanced(units, drawn)
                : CACHE.computeIfAbsent(List.of(units, drawn), _ -> balanced(units, drawn));
    }

    /** Draws of runs, and then of the slices of each run drawn. A row has every slice of every run in turn. */
    public static double[][] twoLevel(int[] slicesOfRuns) {
        List<Integer> key = IntStream.concat(IntStream.of(-1), Arrays.stream(slicesOfRuns))
                .boxed()
                .toList();
        boolean regular = Arrays.stream(slicesOfRuns).distinct().count() == 1 && slicesOfRuns.length <= 16;
        return regular ? CACHE.computeIfAbsent(key, _ -> drawTwoLevel(slicesOfRuns)) : drawTwoLevel(slicesOfRuns);
    }

    private static double[][] drawTwoLevel(int[] slicesOfRuns) {
        int[] starts = new int[slicesOfRuns.length + 1];
        for (int run = 0; run < slicesOfRuns.length; run++) {
            starts[run + 1] = starts[run] + slicesOfRuns[run];
        }
        SplittableRandom random = new SplittableRandom(SEED);
        double[][] weights = new double[COUNT][starts[slicesOfRuns.length]];
        for (double[] row : weights) {
            for (int draw = 0; draw < slicesOfRuns.length; draw++) {
                int run = random.nextInt(slicesOfRuns.length);
                for (int slice = 0; slice < slicesOfRuns[run]; slice++) {
                    row[starts[run] + random.nextInt(slicesOfRuns[run])]++;
                }
            }
        }
        return weights;
    }

    private static double[][] balanced(int units, int drawn) {
        int[] deck = IntStream.range(0, COUNT * drawn).map(card -> card % units).toArray();
        SplittableRandom random = new SplittableRandom(SEED);
        double[][] weights = new double[COUNT][units];
        for (int left = deck.length; left > 0; left--) {
            int pick = random.nextInt(left);
            weights[(left - 1) / drawn][deck[pick]]++;
            deck[pick] = deck[left - 1];
        }
        return weights;
    }
}
