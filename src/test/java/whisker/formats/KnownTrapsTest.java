package whisker.formats;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whisker.analysis.Estimate;
import whisker.analysis.SeriesSummary;
import whisker.ingest.Fixtures;
import whisker.ingest.Imported;
import whisker.model.Figures;
import whisker.model.Statistic;

/** Inputs that have broken other tools. */
class KnownTrapsTest {
    private static final long START = 1_790_000_000_000L;

    @TempDir
    Path folder;

    @Test
    void aPercentileIsASampleAndNeverAValueInTheGap() {
        long[] latencies =
                LongStream.range(0, 102).map(i -> i < 96 ? 1 + i % 7 : 1502).toArray();

        assertThat(read("a.jtl", Fixtures.jmeter("home", START, 10, latencies)).value("all", Statistic.P95))
                .isEqualTo(1502);
    }

    @Test
    void slowRowsBeforeJmetersWindowOfTwentyThousandCount() {
        long[] latencies =
                LongStream.range(0, 25_000).map(i -> i < 5000 ? 900 : 5).toArray();

        assertThat(read("a.jtl", Fixtures.jmeter("home", START, 1, latencies)).value("all", Statistic.P95))
                .isEqualTo(900);
    }

    @Test
    void oneJmhMethodInFourModesIsFourSeries() {
        assertThat(Imported.from(Fixtures.recorded("jmh-console")).labels())
                .containsExactly(
                        "demo.Sort.ints [avgt]",
                        "demo.Sort.ints [sample]",
                        "demo.Sort.ints [ss]",
                        "demo.Sort.ints [thrpt]");
    }

    @Test
    void jmhParametersInAnotherOrderAreTheSameSeries() {
        Fixtures.write(
                folder,
                "run-1.json",
                "[" + Fixtures.jmhEntry("a.B.c", "avgt", "{\"x\":\"1\",\"y\":\"2\"}", 1, 2) + "]");

        Imported both =
                read("run-2.json", "[" + Fixtures.jmhEntry("a.B.c", "avgt", "{\"y\":\"2\",\"x\":\"1\"}", 3, 4) + "]");

        assertThat(both.labels()).containsExactly("a.B.c [avgt, x=1, y=2]");
        assertThat(both.all().getFirst().runs()).isEqualTo(2);
    }

    @Test
    void parameterValuesSortAsNumbers() {
        String entries = Stream.of("100", "2", "10")
                .map(n -> Fixtures.jmhEntry("a.B.c", "avgt", "{\"n\":\"" + n + "\"}", 1))
                .collect(joining(","));

        assertThat(read("a.json", "[" + entries + "]").labels())
                .containsExactly("a.B.c [avgt, n=2]", "a.B.c [avgt, n=10]", "a.B.c [avgt, n=100]");
    }

    @Test
    void aBlankErrorInAJmhTableIsUnknownAndNotZero() {
        SeriesSummary series = read("a.txt", """
                Benchmark  Mode  Cnt   Score   Error  Units
                Sort.ints  avgt    2  33.841          us/op
                """).series("Sort.ints [avgt]");

        assertThat(series.count()).isEqualTo(2);
        assertThat(Imported.value(series, Statistic.MEAN)).isEqualTo(33.841);
        assertThat(series.series().runs().getFirst().reported().get(Figures.ITERATION_DEVIATION))
                .isNaN();
        assertThat(series.estimate(Statistic.MEAN).orElseThrow().interval().isKnown())
                .isFalse();
    }

    @Test
    void k6RequestsThatNeverConnectedAreFailuresAndNotSamplesOfZero() {

        Imported run = read(
                "a.json",
                IntStream.range(0, 69)
                        .mapToObj(i -> """
                {"metric":"http_req_duration","type":"Point","data":{"time":"2027-01-02T10:00:%02d.5Z","value":%d,"tags":{"expected_response":"%b","name":"home","status":"%d"}}}
                """.formatted(i % 60, i < 64 ? 3 + i : 0, i < 64, i < 64 ? 200 : 0))
                        .collect(joining()));

        assertThat(List.of(run.series("all").count(), run.series("all").failed(), run.value("all", Statistic.MIN)))
                .containsExactly(64.0, 5.0, 3.0);
    }

    @Test
    void allCountsNeitherJmeterTransactionsNorSubResults() {
        for (String name : List.of("jmeter-csv-transactions", "jmeter-xml-transactions")) {
            SeriesSummary all = Imported.from(Fixtures.recorded(name)).series("all");

            assertThat(all.count() + all.failed()).isEqualTo(420);
        }
    }

    @Test
    void rowsOutOfTimeOrderGiveTheSameResult() {
        List<String> lines = Fixtures.jmeter(
                        "home", START, 37, new Random(1).longs(3000, 1, 400).toArray())
                .lines()
                .toList();
        List<String> shuffled = new ArrayList<>(lines);
        Collections.shuffle(shuffled.subList(1, shuffled.size()), new Random(2));

        Imported sorted = Imported.from(Fixtures.write(folder, "sorted.jtl", String.join("\n", lines)));
        Imported mixed = Imported.from(Fixtures.write(folder, "mixed.jtl", String.join("\n", shuffled)));

        assertThat(mixed.figures()).isEqualTo(sorted.figures());
        assertThat(mixed.series("all").statistics().values().stream().map(Estimate::fullText))
                .containsExactlyElementsOf(sorted.series("all").statistics().values().stream()
                        .map(Estimate::fullText)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"load-1.jtl,load-2.jtl", "load1.jtl,load2.jtl", "a.jtl,b.jtl"})
    void loadFilesAMinuteApartAreTwoRuns(String first, String second) {
        Fixtures.write(folder, first, thirtySeconds(START, 20));

        Imported both = read(second, thirtySeconds(START + 90_000, 30));

        assertThat(both.series("all").runs()).isEqualTo(2);
        assertThat(both.value("all", Statistic.THROUGHPUT)).isCloseTo(10, withinPercentage(1));
    }

    @ParameterizedTest
    @CsvSource({"load-1.jtl,load-2.jtl", "eu/results.jtl,us/results.jtl", "gen-a.jtl,gen-b.jtl"})
    void loadFilesThatOverlapAreOneRunWithTheSummedRate(String first, String second) {
        Fixtures.write(folder, first, thirtySeconds(START, 20));

        Imported both = read(second, thirtySeconds(START + 50, 30));

        assertThat(both.labels()).containsExactly("all", "home");
        assertThat(both.series("all").runs()).isEqualTo(1);
        assertThat(both.value("all", Statistic.THROUGHPUT)).isCloseTo(20, withinPercentage(1));
    }

    @Test
    void generatorsWithEqualLatenciesThatOverlapByHalfAreOneRunAndNoCopies() {
        Fixtures.write(folder, "load-1.jtl", thirtySeconds(START, 20));

        SeriesSummary all =
                read("load-2.jtl", thirtySeconds(START + 15_000, 20)).series("all");

        assertThat(all).extracting(SeriesSummary::runs, SeriesSummary::count).containsExactly(1, 600.0);
    }

    private static String thirtySeconds(long start, long latency) {
        return Fixtures.jmeter(
                "home", start, 100, LongStream.range(0, 300).map(_ -> latency).toArray());
    }

    private Imported read(String path, String text) {
        Fixtures.write(folder, path, text);
        return Imported.from(folder);
    }
}
