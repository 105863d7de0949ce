package whisker.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every expected value here was computed with SciPy 1.18.1. */
class AgainstScipyTest {
    /** ttest_ind(equal_var=False), a permutation_test of mannwhitneyu's statistic over every split, and that statistic. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            1 2 3, 4 5 6, 0.0213116411288, 0.1, 1
            10.1 10.4 9.8 10.0 10.3, 10.9 11.5 10.2 11.1 12.0, 0.0242252029031, 0.031746031746, 0.84
            1 2 2 3 5, 2 3 3 4 6 6, 0.1801812321, 0.168831168831, 0.533333333333
            5 7, 6 9 11 12 15 20 21, 0.0155600779387, 0.111111111111, 0.857142857143
            3 3 3, 3 3 4, 0.42264973081, 1, 0.333333333333
            """)
    void twoSampleTestsAgree(String first, String second, double welch, double mannWhitney, double cliff) {
        double[] a = numbers(first);
        double[] b = numbers(second);
        assertThat(TwoSamples.welchP(a, b)).isCloseTo(welch, within(1e-9));
        assertThat(TwoSamples.mannWhitneyP(a, b)).isCloseTo(mannWhitney, within(1e-9));
        assertThat(TwoSamples.cliffsDelta(a, b)).isCloseTo(cliff, within(1e-9));
    }

    @Test
    void mannWhitneyOfManyRunsAgreesWithTheCorrectedApproximation() {
        double[] a = IntStream.range(0, 60).asDoubleStream().toArray();
        double[] b = Arrays.stream(a).map(i -> Math.floor(i * 1.2 + 3)).toArray();
        assertThat(TwoSamples.mannWhitneyP(a, b)).isCloseTo(0.026572925, withinPercentage(0.05));
    }

    @Test
    void welchNeedsTwoRunsASide() {
        assertThat(TwoSamples.welchP(new double[] {1}, new double[] {2, 3})).isNaN();
    }

    @Test
    void benjaminiHochbergAgreesAndPassesOverUntestedRows() {
        double[] q = FalseDiscovery.adjust(new double[] {0.01, 0.04, 0.03, 0.005, 0.5, 0.2, 0.041, Double.NaN});
        assertThat(Arrays.copyOf(q, 7))
                .containsExactly(
                        new double[] {0.035, 0.0574, 0.0574, 0.035, 0.5, 0.233333333333, 0.0574}, within(1e-9));
        assertThat(q[7]).isNaN();
    }

    @ParameterizedTest
    @CsvSource({
        "1, 12.7062047362, 0.242237883182",
        "2, 4.30265272975, 0.129611720222",
        "4, 2.7764451052, 0.066766544812",
        "9, 2.2621571628, 0.033861827683",
        "58, 2.00171748415, 0.0152692296224"
    })
    void studentsTAgrees(double degrees, double quantile, double pOfTwoAndAHalf) {
        assertThat(StudentT.quantile(0.975, degrees)).isCloseTo(quantile, within(1e-8));
        assertThat(StudentT.twoSidedP(-2.5, degrees)).isCloseTo(pOfTwoAndAHalf, within(1e-10));
    }

    @ParameterizedTest
    @CsvSource({
        "0.13, 0.8965664267",
        "1.0, 0.3173105079",
        "1.959964, 0.04999999819",
        "4.7, 2.601614908e-06",
        "11.3, 1.312179988e-29"
    })
    void theNormalTailAgrees(double z, double twoSided) {
        assertThat(NormalMixture.normalTail(z)).isCloseTo(twoSided, withinPercentage(0.02));
    }

    @Test
    void aMixtureOfNormalsAgrees() {
        NormalMixture mixture = new NormalMixture(new double[] {0.7, 0.3}, new double[] {1, 3});
        assertThat(mixture.twoSidedP(2)).isCloseTo(0.18334571, withinPercentage(0.02));
        assertThat(mixture.halfWidth(0.95)).isCloseTo(4.1497424, withinPercentage(0.02));
    }

    private static double[] numbers(String text) {
        return Arrays.stream(text.split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
