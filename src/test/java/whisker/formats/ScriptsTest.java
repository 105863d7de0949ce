package whisker.formats;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.analysis.SeriesSummary;
import whisker.ingest.Fixtures;
import whisker.ingest.Imported;
import whisker.model.Evidence;
import whisker.model.ReadHints;
import whisker.model.Secrets;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.WhiskerException;

/** CSV and JSON from people's own scripts. */
class ScriptsTest {
    @TempDir
    Path folder;

    @Test
    void aTableOfRequestsGivesNamesFailuresAndThroughput() {
        Imported run = Imported.from(Fixtures.written("script/requests.csv"));

        assertThat(run.labels()).containsExactly("all", "/cart", "/search");
        assertThat(List.of(run.series("all").count(), run.series("all").failed(), run.value("/search", Statistic.P50)))
                .containsExactly(4.0, 1.0, 20.0);
        assertThat(run.value("all", Statistic.THROUGHPUT)).isCloseTo(1, within(1e-12));
    }

    @Test
    void jsonLinesFoldIdsAndKeepNoCredentials() {
        Imported run = Imported.from(Fixtures.written("script/requests.jsonl"));

        assertThat(run.labels()).containsExactly("all", "/items/{id}");
        assertThat(List.of(run.series("all").failed(), run.value("all", Statistic.MEAN)))
                .containsExactly(1.0, 15.25);
    }

    @ParameterizedTest
    @CsvSource({"100, false", "600, true"})
    void hundredsOfNamesThatTakeTurnsAreEachASeries(int names, boolean atRandom) {
        Random random = new Random(2);
        String rows = IntStream.range(0, 20_000)
                .mapToObj(i -> "op " + (atRandom ? random.nextInt(names) : i % names) + "," + (1 + i % 97) + "\n")
                .collect(joining());

        assertThat(read("a.csv", "name,latency_ms\n" + rows, ReadHints.NONE).labels())
                .hasSize(names);
    }

    @Test
    void namesThatLookLikeIdsAreNotPassedOverInSilence() {
        String rows = IntStream.range(0, 5000)
                .mapToObj(i -> "op " + i % 1000 + "," + (1 + i % 97) + "\n")
                .collect(joining());

        assertThat(read("a.csv", "Name,latency_ms\n" + rows, ReadHints.NONE)
                        .diagnostic("unused-names")
                        .message())
                .contains("'Name'", "--name-column");
    }

    @Test
    void aBadFirstLineOfJsonDoesNotHideTheColumn() {
        Imported run =
                read("a.jsonl", "{\"latency_ms\":\"n/a\"}\n{\"latency_ms\":2}\n{\"latency_ms\":4}\n", ReadHints.NONE);

        assertThat(run.value("latency", Statistic.MEAN)).isEqualTo(3);
        assertThat(run.diagnostic("bad-line").line()).isEqualTo(1);
    }

    @Test
    void jsonLinesGiveWhatTheSameObjectsInAListGive() {
        Random random = new Random(11);
        List<String> shapes = List.of(
                "{\"op\":\"a\",\"latency_ms\":%s,\"error\":null}",
                " { \"op\": \"b\", \"latency_ms\": %s }",
                "{\"latency_ms\":%s,\"op\":\"\\u0061\"}",
                "{\"op\":\"b\",\"latency_ms\":%s,\"error\":\"a \\\"b\\\", c\"}",
                "{\"op\":\"c\",\"latency_ms\":\"%s\",\"tags\":{\"x\":[1]}}");
        List<String> objects = random.ints(3000, 0, shapes.size())
                .mapToObj(shape -> shapes.get(shape).formatted(random.nextDouble() * 50))
                .toList();

        Imported lines = read(
                "a.jsonl", String.join("\r\n", objects) + "\n{\"op\":\"a\",\"latency_ms\":\"slow\"}\n", ReadHints.NONE);

        assertThat(lines.figures())
                .hasSize(3)
                .isEqualTo(read("a.json", objects.toString(), ReadHints.NONE).figures());
        assertThat(lines.diagnostic("bad-line").line()).isEqualTo(3001);
    }

    @ParameterizedTest
    @ValueSource(strings = {"summary.csv", "summary.json"})
    void aSummaryIsReportedEvidence(String name) {
        Imported run = Imported.from(Fixtures.written("script/" + name));

        assertThat(run.all())
                .hasSize(2)
                .allMatch(one -> one.series().evidence() == Evidence.Kind.REPORTED
                        && one.unit().equals(Unit.US));
        assertThat(Stream.of(Statistic.MEAN, Statistic.P99, Statistic.THROUGHPUT)
                        .map(statistic -> run.value("put", statistic)))
                .containsExactly(1125.5, 1800.0, 900.0);
    }

    @Test
    void rowsOfStatisticsOrOfBucketsAreNotTakenForSamples() {
        Imported transposed = Imported.from(Fixtures.written("script/transposed.csv"));
        Imported histogram = Imported.from(Fixtures.written("script/histogram.csv"));

        assertThat(List.of(transposed.series("latency").count(), transposed.value("latency", Statistic.P95)))
                .containsExactly(90.0, 40.0);
        assertThat(List.of(histogram.series("latency").count(), histogram.value("latency", Statistic.P99)))
                .containsExactly(100.0, 500.0);
    }

    @Test
    void aListTakesTheNameAndUnitThatFollowIt() {
        assertThat(Imported.from(Fixtures.written("script/lists.json")).all())
                .extracting(one -> one.series().label(), SeriesSummary::unit, SeriesSummary::count)
                .containsExactly(tuple("get", Unit.MS, 3.0), tuple("put", Unit.US, 2.0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "latency_ms|ms",
                "duration (us)|us",
                "Latency_Microseconds|us",
                "Response Time [s]|s",
                "elapsedNanos|ns",
                "time_ms|ms",
                "rtt (µs)|us",
                "latency|unknown"
            })
    void theHeaderGivesTheUnit(String heading, String unit) {
        SeriesSummary series = read("a.csv", "id," + heading + "\n1,7\n2,3\n3,5\n", ReadHints.NONE)
                .series("latency");

        assertThat(series.unit()).isEqualTo(Unit.of(unit));
        assertThat(Imported.value(series, Statistic.P50)).isEqualTo(5);
    }

    @Test
    void cellsMayEachCarryAUnit() {
        Imported run = read("a.csv", "took\n1.5ms\n500µs\n1m2s\n", ReadHints.NONE);

        assertThat(List.of(run.value("latency", Statistic.MIN), run.value("latency", Statistic.MAX)))
                .containsExactly(0.5, 62_000.0);
    }

    @Test
    void runsAndSettingsInColumnsAreNotPooled() {
        String rows = IntStream.range(0, 60)
                .mapToObj(i -> i / 20 + ",sort," + (i % 2 == 0 ? 10 : 1000) + "," + (1 + i % 2 * 99) + "\n")
                .collect(joining());

        assertThat(read("a.csv", "run,op,size,time_ms\n" + rows, ReadHints.NONE).all())
                .extracting(one -> one.series().label(), SeriesSummary::runs, one -> Imported.value(one, Statistic.MAX))
                .containsExactly(tuple("sort [size=10]", 3, 1.0), tuple("sort [size=1000]", 3, 100.0));
    }

    @Test
    void aTableWithNoLatencySaysHowToNameOneAndThenIsRead() {
        String table = "what,cost\nget,3\nput,9\nget,5\n";

        assertThatThrownBy(() -> read("a.csv", table, ReadHints.NONE))
                .isInstanceOf(WhiskerException.class)
                .hasMessageContaining("--value-column")
                .hasMessageContaining("cost");
        Imported run = read("a.csv", table, new ReadHints("us", "cost", "what", ""));
        assertThat(run.series("get").unit()).isEqualTo(Unit.US);
        assertThat(run.value("get", Statistic.MEAN)).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"name\":\"app\",\"timeout_ms\":30,\"duration_s\":60}",
                "elapsed_s,cpu\n0,5\n1,7\n2,6\n3,9\n4,5\n5,7\n6,8\n",
                "4242\n"
            })
    void settingsAndMonitoringAreNoResults(String content) {
        assertThatThrownBy(() -> read("a.out", content, ReadHints.NONE)).isInstanceOf(WhiskerException.class);
    }

    @Test
    void hintsThatLeaveNoLatencyGetAMessage() {
        assertThatThrownBy(() -> read("a.csv", "latency_ms\n1\n2\n", new ReadHints("", "", "1", "")))
                .isInstanceOf(WhiskerException.class)
                .hasMessageContaining("none for the latency");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "curl https://bob:hunter2@shop.example/a?key=hunter2|curl https://shop.example/a",
                "curl -u bob:hunter2 localhost:80/a?key=hunter2|curl -u … localhost:80/a",
                "curl -H 'Authorization: Bearer hunter2' host|curl -H 'Authorization: …' host",
                "PGPASSWORD=hunter2 psql -c x|PGPASSWORD=… psql -c x",
                "tool --api-key hunter2 --fast|tool --api-key … --fast",
                "mysql -uroot -phunter2 shop|mysql -uroot -p… shop",
                "grep -u 'a?b' -p file|grep -u 'a?b' -p file"
            })
    void namesKeepNoSecrets(String command, String name) {
        assertThat(Secrets.removedFrom(command)).isEqualTo(name);
    }

    private Imported read(String path, String text, ReadHints hints) {
        return Imported.from(Fixtures.write(folder, path, text), hints);
    }
}
