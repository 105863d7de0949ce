package whisker.formats;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.analysis.SeriesSummary;
import whisker.ingest.Fixtures;
import whisker.ingest.Imported;
import whisker.model.Evidence;
import whisker.model.FileReceipt;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.WhiskerException;
import whisker.testing.Made;

/** What the load tools' readers say beyond the numbers that {@link RecordedOutputTest} holds. */
class LoadToolsTest {
    private static final long START = 1_790_000_000_000L;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "oha.json",
                "oha.txt",
                "vegeta-report.txt",
                "k6-before-1.0.txt",
                "k6-handle-summary.json",
                "sysbench-oltp.txt"
            })
    void summariesOfOneLoadAgreeWhicheverToolWroteThem(String name) {
        SeriesSummary all = Imported.from(Fixtures.written(name)).series("all");
        double toMillis = all.unit().factorTo(Unit.MS);

        assertThat(all.series().evidence()).isEqualTo(Evidence.Kind.REPORTED);
        assertThat(new double[] {
                    all.count(),
                    all.failed(),
                    Imported.value(all, Statistic.MEAN) * toMillis,
                    Imported.value(all, Statistic.P95) * toMillis,
                    Imported.value(all, Statistic.MAX) * toMillis,
                    Imported.value(all, Statistic.THROUGHPUT)
                })
                .containsExactly(new double[] {90, 10, 12, 40, 90, 45}, within(1e-9));
    }

    @Test
    void ohaCsvGivesSamplesAndARate() {
        Imported run = Imported.from(Fixtures.written("oha.csv"));

        assertThat(new double[] {
                    run.series("all").failed(), run.value("all", Statistic.P50), run.value("all", Statistic.THROUGHPUT)
                })
                .containsExactly(new double[] {1, 0.02, 1.5}, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2.1", "2.3", "3.3"})
    void olderGatlingLayoutsGiveTheSameRequestsAndGroups(String version) {
        Imported run = Imported.from(Fixtures.written("gatling-" + version + ".log"));

        assertThat(run.labels()).containsExactly("all", "cart (group)", "cart / home");
        assertThat(List.of(run.series("all").count(), run.series("all").failed(), run.value("all", Statistic.MAX)))
                .containsExactly(1.0, 1.0, 40.0);
        assertThat(run.codes()).isEmpty();
    }

    @Test
    void gatlingTextAndBinaryLogsNameTheSameSeries() {
        assertThat(Imported.from(Fixtures.recorded("gatling-binary-3.14.9")).labels())
                .isEqualTo(
                        Imported.from(Fixtures.recorded("gatling-text-3.11.5")).labels());
    }

    @Test
    void k6ThresholdsAreReadTheRightWayRoundInEachForm() {
        for (String name : List.of("summary.json", "console.txt")) {
            Imported run = Imported.from(Fixtures.recorded("k6-summary-only").resolve(name));

            assertThat(details(run))
                    .containsEntry("threshold checkout_flow p(95)<5000", "passed")
                    .containsEntry("threshold http_req_duration{scenario:buy} p(95)<5", "failed");
            assertThat(List.of(
                            run.series("all").count(),
                            run.series("all").failed(),
                            run.series("check: paid").failed()))
                    .containsExactly(750.0, 46.0, 15.0);
        }
        assertThat(details(Imported.from(Fixtures.written("k6-handle-summary.json"))))
                .containsEntry("threshold http_req_duration avg<50", "passed")
                .containsEntry("threshold http_req_duration p(95)<20", "failed");
    }

    @Test
    void aSummaryBesideRawSamplesGivesTheToolsOwnFigureAndItsCause() {
        Imported run = Imported.from(Fixtures.recorded("jmeter-csv-transactions"));

        assertThat(run.series("search").series().runs().getFirst().reported().get(Statistic.P50))
                .isEqualTo(14);
        assertThat(run.diagnostic("own-figure-differs").message()).contains("interpolates");
        assertThat(run.file("statistics.json").status()).isEqualTo(FileReceipt.Status.DUPLICATE);
    }

    @Test
    void jmetersWindowOfTwentyThousandIsNamedAsACause() {
        Fixtures.write(
                folder,
                "results.jtl",
                Fixtures.jmeter(
                        "home",
                        START,
                        1,
                        LongStream.range(0, 25_000).map(i -> i < 5000 ? 900 : 5).toArray()));
        Fixtures.write(
                folder,
                "report/statistics.json",
                "{\"Total\": {\"sampleCount\": 25000, \"errorCount\": 0, \"meanResTime\": 184, \"pct2ResTime\": 5}}");

        assertThat(Imported.from(folder).diagnostic("own-figure-differs").message())
                .contains("5.00 ms", "900 ms", "last 20,000 samples");
    }

    @Test
    void pgbenchsDerivedAverageIsLabelled() {
        assertThat(Imported.from(Fixtures.recorded("pgbench-summary-only")).codes())
                .contains("derived-figure");
        assertThat(Imported.from(Fixtures.recorded("pgbench-reconnect"))
                        .diagnostic("own-figure-differs")
                        .message())
                .contains("derived");
    }

    @Test
    void pgbenchProgressLinesAloneGiveIntervals() {
        Fixtures.write(folder, "stderr.txt", """
                progress: 2.0 s, 100.0 tps, lat 2.000 ms stddev 1.054, 3 failed
                progress: 4.0 s, 300.0 tps, lat 6.000 ms stddev 1.371, 0 failed
                """);

        Imported run = Imported.from(folder);

        assertThat(run.series("all").series().evidence()).isEqualTo(Evidence.Kind.INTERVALS);
        assertThat(List.of(
                        run.series("all").count(),
                        run.series("all").failed(),
                        run.value("all", Statistic.MEAN),
                        run.value("all", Statistic.THROUGHPUT)))
                .containsExactly(800.0, 3.0, 5.0, 200.0);
        assertThat(Imported.from(Fixtures.ROOT.resolve("pgbench-progress"))
                        .series("all")
                        .count())
                .isCloseTo(3649, within(5.0));
    }

    @Test
    void absFailuresComeFromItsConsoleAndStayAmongItsSamples() {
        Imported run = Imported.from(Fixtures.recorded("ab-gnuplot"));

        assertThat(List.of(run.series("all").count(), run.series("all").failed()))
                .containsExactly(800.0, 49.0);
        assertThat(run.value("all", Statistic.ERRORS)).isCloseTo(49.0 / 800, within(1e-12));
        assertThat(run.codes()).contains("unmarked-failures");
    }

    @Test
    void aPercentileTablesMeanIsTheOneItPrints() {
        assertThat(Imported.from(Fixtures.recorded("wrk2-latency")).value("all", Statistic.MEAN))
                .isCloseTo(40.668, within(1e-9));
    }

    @Test
    void locustsConsoleAloneGivesItsLastTables() {
        Imported run = Imported.from(Fixtures.recorded("locust-csv").resolve("console.txt"));

        assertThat(List.of(run.series("all").count(), run.series("all").failed(), run.value("/stall", Statistic.P99)))
                .containsExactly(813.0, 24.0, 440.0);
    }

    @Test
    void locustsJsonIsAHistogramThatIncludesItsFailures() {
        Imported run = Imported.from(Fixtures.written("locust.json"));

        assertThat(Stream.of(Statistic.P95, Statistic.P99, Statistic.MEAN, Statistic.THROUGHPUT, Statistic.ERRORS)
                        .mapToDouble(statistic -> run.value("/search", statistic))
                        .toArray())
                .containsExactly(new double[] {10, 100, 14.5, 45, 0.1}, within(1e-9));
    }

    @Test
    void vegetasBinaryOutputSaysHowToConvertIt() {
        assertThatThrownBy(() -> Imported.from(Fixtures.ROOT.resolve("unreadable")))
                .isInstanceOf(WhiskerException.class)
                .hasMessageContaining("vegeta encode");
    }

    @Test
    void runsThatJmeterAppendedAreTwoAndThePauseIsNoPartOfTheirRate() {
        Imported run = Imported.from(Fixtures.recorded("jmeter-csv-appended-runs"));

        assertThat(run.series("all").runs()).isEqualTo(2);
        assertThat(run.value("all", Statistic.THROUGHPUT)).isGreaterThan(105);
    }

    @Test
    void pausesOfOneThinkingUserAreNoSeams() {
        String rows = IntStream.range(0, 50)
                .mapToObj(i -> (START + 8000L * i) + ",20,home,true,1\n")
                .collect(joining());
        Fixtures.write(folder, "a.jtl", "timeStamp,elapsed,label,success,allThreads\n" + rows);

        assertThat(Imported.from(folder).series("all").runs()).isEqualTo(1);
    }

    @Test
    void aJmeterLabelThatOnlyLooksLikeASubResultIsCounted() {
        Imported run = Imported.from(Fixtures.recorded("jmeter-csv-multiline-failures"));

        assertThat(run.series("all").count())
                .isEqualTo(run.all().stream()
                        .skip(1)
                        .mapToDouble(SeriesSummary::count)
                        .sum());
    }

    @Test
    void wrkRunsInOneFileAreRepeatsUnlessTheirSettingsDiffer() {
        String run = Fixtures.text(Fixtures.recorded("wrk-latency/wrk.txt"));
        Fixtures.write(
                folder, "all.txt", run + run.replace("1038", "1040") + run.replace("4 connections", "8 connections"));

        assertThat(Imported.from(folder).all())
                .extracting(one -> one.series().label(), SeriesSummary::runs)
                .containsExactly(tuple("all [connections=4]", 2), tuple("all [connections=8]", 1));
    }

    private static Map<String, String> details(Imported run) {
        return run.series("all").series().runs().getFirst().invocation().details();
    }

    @Test
    void heyCsvWithItsOffsetsBlankedKeepsItsLatencies() {
        Imported run = Imported.from(Made.write(folder.resolve("hey.csv"), """
                response-time,DNS+dialup,DNS,Request-write,Response-delay,Response-read,status-code,offset
                0.0100,0,0,0,0.0100,0,200,
                0.0300,0,0,0,0.0300,0,200,
                0.0200,0,0,0,0.0200,0,200,
                """));

        assertThat(run.value("all", Statistic.P50)).isEqualTo(0.02);
        assertThat(run.series("all").estimate(Statistic.THROUGHPUT)).isEmpty();
        assertThat(run.codes()).contains("no-clock");
    }
}
