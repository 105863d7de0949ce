package whisker.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChangePointsTest {
    private static final int HISTORIES = 200;
    private static final int BUILDS = 50;

    private final Random random = new Random(1);

    @Test
    void fewFlatHistoriesShowAShift() {
        long shifted = IntStream.range(0, HISTORIES)
                .filter(_ -> !find(history(BUILDS, _ -> 0)).shifts().isEmpty())
                .count();
        assertThat(shifted).isLessThanOrEqualTo(HISTORIES * 5 / 100);
    }

    @Test
    void aStepOfATenthIsPlacedWithinOneBuild() {
        long placed = IntStream.range(0, HISTORIES)
                .filter(_ -> {
                    int at = random.nextInt(5, BUILDS - 4);
                    double step = Math.log(random.nextBoolean() ? 1.1 : 0.9);
                    List<Integer> shifts =
                            find(history(BUILDS, i -> i < at ? 0 : step)).shifts();
                    return shifts.size() == 1 && Math.abs(shifts.getFirst() - at) <= 1;
                })
                .count();
        assertThat(placed).isGreaterThanOrEqualTo(HISTORIES * 90 / 100);
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 8, 12, 20, 1000})
    void flatHistoriesOfOtherLengthsStayFlat(int builds) {
        long shifted = IntStream.range(0, HISTORIES)
                .filter(_ -> !find(history(builds, _ -> 0)).shifts().isEmpty())
                .count();
        assertThat(shifted).isLessThanOrEqualTo(HISTORIES * 5 / 100);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            000000111111222222 | [6, 12] | -1 | []
            000000111111000000 | [6, 12] | -1 | []
            000000100000       | []      | -1 | [6]
            000001100000       | []      | -1 | [5, 6]
            100000000000       | []      | -1 | [0]
            000000000001       | []      | 11 | []
            000000000011       | []      | 10 | []
            000000000111       | [9]     | -1 | []
            000000111110       | [6]     | 11 | []
            000111             | [3]     | -1 | []
            00111              | []      | 2  | []
            01                 | []      | 1  | []
            0                  | []      | -1 | []
            """)
    void aShiftLastsAndAnOddBuildDoesNot(String levels, String shifts, int pending, String odd) {
        ChangePoints found = find(IntStream.range(0, levels.length())
                .mapToDouble(i -> (levels.charAt(i) - '0') * 0.5 + 0.01 * Math.sin(2.0 * i))
                .toArray());
        assertThat(found.shifts()).hasToString(shifts);
        assertThat(found.pending()).isEqualTo(pending);
        assertThat(found.odd()).hasToString(odd);
    }

    @Test
    void buildsWhoseOwnRunsDisagreeShiftNothing() {
        double[] values = IntStream.range(0, 20)
                .mapToDouble(i -> (i < 16 ? 0 : 0.2) + 0.01 * Math.sin(2.0 * i))
                .toArray();
        double[] errors =
                IntStream.range(0, 20).mapToDouble(i -> i < 16 ? 0 : 0.3).toArray();
        assertThat(find(values).shifts()).containsExactly(16);
        assertThat(ChangePoints.of(values, errors, Double.NaN, 0.01))
                .isEqualTo(new ChangePoints(List.of(), -1, List.of()));
    }

    @Test
    void valuesThatRepeatExactlyShiftOnlyBeyondTheSmallestChange() {
        assertThat(find(new double[] {0, 0, 0, 0, 0.005, 0.005, 0.005, 0.005}).shifts())
                .isEmpty();
        assertThat(find(new double[] {0, 0, 0, 0, 0.03, 0.03, 0.03, 0.03}).shifts())
                .containsExactly(4);
        assertThat(find(new double[0]).shifts()).isEmpty();
    }

    private static ChangePoints find(double[] logs) {
        return ChangePoints.of(logs, new double[logs.length], 0.03, 0.01);
    }

    /** Noise of 3%, and one build in 25 is slower by 10 to 50%. */
    private double[] history(int builds, IntToDoubleFunction level) {
        return IntStream.range(0, builds)
                .mapToDouble(i -> level.applyAsDouble(i)
                        + 0.03 * random.nextGaussian()
                        + (random.nextInt(25) == 0 ? Math.log(random.nextDouble(1.1, 1.5)) : 0))
                .toArray();
    }
}
