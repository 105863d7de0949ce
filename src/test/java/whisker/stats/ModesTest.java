package whisker.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.model.ValueCounts;
import whisker.testing.Made;

class ModesTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(ints = {40, 300, 20_000})
    void aSkewedHumpIsOneMode(int size) {
        for (int trial = 0; trial < 20; trial++) {
            assertThat(modes(Made.noisy(random, size, 100, 0.6), 0)).isEqualTo(1);
        }
    }

    @Test
    void hitsAndMissesOfACacheAreTwo() {
        assertThat(modes(joined(Made.noisy(random, 800, 1, 0.2), Made.noisy(random, 200, 20, 0.2)), 0))
                .isEqualTo(2);
    }

    @Test
    void aFewOutliersAreNoMode() {
        assertThat(modes(joined(Made.noisy(random, 990, 1, 0.2), Made.noisy(random, 10, 20, 0.01)), 0))
                .isEqualTo(1);
    }

    @Test
    void theTicksOfACoarseClockAreNoModes() {
        assertThat(modes(
                        Arrays.stream(Made.noisy(random, 50_000, 3, 0.3))
                                .map(Math::rint)
                                .toArray(),
                        1))
                .isEqualTo(1);
    }

    private static int modes(double[] values, double tick) {
        return Modes.count(values, ValueCounts.once(values).counts(), tick);
    }

    private static double[] joined(double[] first, double[] second) {
        return DoubleStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
    }
}
