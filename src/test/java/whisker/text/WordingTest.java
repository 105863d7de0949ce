package whisker.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whisker.model.Statistic;
import whisker.model.Unit;

class WordingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4777      | us    | 4.78 ms
            999.7     | us    | 1.00 ms
            0.5       | ns    | 0.500 ns
            0         | ms    | 0 ms
            1840      | ops/s | 1,840/s
            2.5       | ops/us| 2.50 M/s
            0.3       | share | 30.0%
            123456    | B/op  | 123,000 B/op
            NaN       | ms    | –
            """)
    void valuesHaveThreeDigitsInAFittingUnit(double value, String unit, String text) {
        assertThat(Quantities.of(value, Unit.of(unit))).isEqualTo(text);
    }

    @Test
    void aRangeSharesItsUnitWhereOneSuitsBothEnds() {
        assertThat(Quantities.range(412, 655, Unit.US)).isEqualTo("412–655 µs");
        assertThat(Quantities.range(41, 12_000, Unit.US)).isEqualTo("41.0 µs–12.0 ms");
    }

    @ParameterizedTest
    @CsvSource({"0.38, +38%", "-0.024, −2.4%", "0.0001, 0.0%", "Infinity, +∞", "-0.9998, −99.98%", "-1, −100%"})
    void changesCarryTheirSign(double change, String text) {
        assertThat(Quantities.change(change, Statistic.P99)).isEqualTo(text);
    }

    @Test
    void settingsAreReadAsPeopleTypeThem() {
        assertThat(Stream.of("5%", "0.05", "5", " 5,0 % ").map(Typed::share)).containsOnly(0.05);
        assertThat(Stream.of("90s", "1.5m", "90", "90000 MS").map(Typed::seconds))
                .containsOnly(90.0);
        assertThat(Stream.of("p99.9", "P99,9", "99.9", "p(99.9)")
                        .map(Typed::percentile)
                        .map(Statistic::key))
                .containsOnly("p99.9");
        Stream.of("p100", "0", "fast")
                .forEach(wrong ->
                        assertThatThrownBy(() -> Typed.percentile(wrong)).hasMessageContaining("such as p99.9"));
    }

    @Test
    void aPackageStaysWhereNamesWouldClashWithoutIt() {
        List<String> labels = List.of("org.a.Parse.run", "org.b.Parse.run", "org.a.Print.run");
        assertThat(labels.stream().map(Names.briefAmong(labels.stream())))
                .containsExactly("org.a.Parse.run", "org.b.Parse.run", "Print.run");
    }
}
