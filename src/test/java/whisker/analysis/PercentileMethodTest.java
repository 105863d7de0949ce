package whisker.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whisker.model.Statistic;
import whisker.model.ValueCounts;
import whisker.text.Typed;

class PercentileMethodTest {
    /** The expected values are NumPy's percentile() with the methods inverted_cdf, linear and weibull. */
    @ParameterizedTest
    @CsvSource({"NEAREST_RANK, 16, 22, 30, 45", "LINEAR, 16, 20.5, 30, 43.5", "WEIBULL, 16, 22, 42, 45"})
    void agreesWithNumpy(PercentileMethod method, double p50, double p75, double p90, double p99) {
        ExactValues values =
                ExactValues.of(List.of(ValueCounts.once(new double[] {12, 15, 11, 19, 30, 14, 13, 22, 17, 16, 45})));
        List<Statistic> wanted =
                Stream.of("50", "75", "90", "99").map(Typed::percentile).toList();
        Map<Statistic, Double> found = values.order(new Wanted(wanted, method));
        assertThat(wanted.stream().mapToDouble(found::get).toArray())
                .containsExactly(new double[] {p50, p75, p90, p99}, within(1e-9));
    }
}
