package whisker.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.testing.Made;

class QuantileTableTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void aMixHasThePercentileOfItsSamplesWrittenOut(long seed) {
        Random random = new Random(seed);
        int units = 1 + random.nextInt(10);
        List<double[]> values = Stream.generate(() -> random.ints(1 + random.nextInt(20), 0, 40)
                        .distinct()
                        .sorted()
                        .asDoubleStream()
                        .toArray())
                .limit(units)
                .toList();
        List<long[]> counts = values.stream()
                .map(own -> random.longs(own.length, 1, 5).toArray())
                .toList();
        double[][] mixes = Resamples.of(units, units);

        for (int permille : new int[] {1, 250, 500, 950, 990, 1000}) {
            double[] expected = Arrays.stream(mixes)
                    .mapToDouble(mix -> Made.nearestRank(writtenOut(values, counts, mix), permille))
                    .toArray();
            assertThat(new QuantileTable(values, counts).ofMixes(permille / 1000.0, mixes))
                    .isEqualTo(expected);
        }
    }

    @Test
    void anExactRankAmongBillionsIsNotPassed() {
        QuantileTable table = new QuantileTable(
                List.of(new double[] {1, 2}, new double[] {1, 3}),
                List.of(new long[] {990_000_000, 10_000_000}, new long[] {2_969_999_999L, 30_000_001}));

        assertThat(table.ofEachUnit(0.99)).containsExactly(1, 3);
        assertThat(table.ofMixes(0.99, new double[][] {{2, 0}, {1, 1}, {0, 2}})).containsExactly(1, 2, 3);
    }

    private static double[] writtenOut(List<double[]> values, List<long[]> counts, double[] mix) {
        DoubleStream.Builder all = DoubleStream.builder();
        for (int unit = 0; unit < mix.length; unit++) {
            for (int i = 0; i < values.get(unit).length; i++) {
                for (long copy = 0; copy < Math.round(mix[unit]) * counts.get(unit)[i]; copy++) {
                    all.add(values.get(unit)[i]);
                }
            }
        }
        return all.build().toArray();
    }
}
