package whisker.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogReader;
import org.HdrHistogram.HistogramLogWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.analysis.Options;
import whisker.analysis.SeriesSummary;
import whisker.analysis.Study;
import whisker.ingest.Fixtures;
import whisker.ingest.ImportPlan;
import whisker.ingest.Imported;
import whisker.ingest.PlannedBuild;
import whisker.model.Build;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.FileReceipt;
import whisker.model.Progress;
import whisker.model.Run;
import whisker.model.Statistic;
import whisker.model.Unit;

/** What the benchmark tools' readers say beyond the numbers that {@link RecordedOutputTest} holds. */
class BenchmarkToolsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[INFO] ",
                "[info] ",
                "     [java] ",
                "2027-01-02T17:42:43.1234567Z [INFO] ",
                "17:42:43.123 [QUIET] [system.out] ",
                "bench-1  | ",
                "\u001b[0m[\u001b[0minfo\u001b[0m] "
            })
    void jmhsLogReadsTheSameBehindABuildToolsPrefix(String prefix) {
        Path log = Fixtures.recorded("jmh-console");
        String downloads = "Downloading a dependency of the build\n".repeat(3000);
        Fixtures.write(
                folder,
                "build.log",
                downloads
                        + Fixtures.text(Fixtures.filesIn(log).getFirst())
                                .lines()
                                .map(line -> prefix + line + "\n")
                                .collect(joining()));

        assertThat(Imported.from(folder).figures()).isEqualTo(Imported.from(log).figures());
    }

    @Test
    void jmhsLogKeepsWarmUpOutOfTheIterations() {
        Run fork = Imported.from(Fixtures.recorded("jmh-console"))
                .series("demo.Sort.ints [avgt]")
                .series()
                .runs()
                .getFirst();

        assertThat(((Evidence.Iterations) fork.evidence()).values()).containsExactly(31.899, 28.146, 39.165);
        assertThat(fork.reported().get(Figures.LAST_WARM_UP)).isEqualTo(67.340);
    }

    @Test
    void aBenchmarkThatOnlyTheLogShowsFailingIsAnUnfinishedSeries() {
        Imported run = Imported.from(Fixtures.recorded("jmh-throws"));

        assertThat(run.series("demo.Flaky.throwsAtOnce [avgt]").series().runs())
                .singleElement()
                .matches(fork -> !fork.finished());
        assertThat(run.series("demo.Flaky.fine [avgt]").series().runs())
                .singleElement()
                .matches(Run::finished);
    }

    @Test
    void pastedJmhRowsNeedNoHeaderAndMayHaveDecimalCommas() {
        Fixtures.write(
                folder,
                "rows.txt",
                "Sort.ints  thrpt       2319,365          ops/s\nSort.longs  thrpt  5  10,500 ? 0,250  ops/s\n");

        Imported rows = Imported.from(folder);

        assertThat(List.of(
                        rows.value("Sort.ints [thrpt]", Statistic.MEAN),
                        rows.value("Sort.longs [thrpt]", Statistic.MEAN),
                        rows.series("Sort.longs [thrpt]").count()))
                .containsExactly(2319.365, 10.5, 5.0);
    }

    @Test
    void aJmhTableWithShortenedNamesMatchesAnotherBuildsJson() {
        Fixtures.write(
                folder,
                "a/result.json",
                "[" + Fixtures.jmhEntry("com.shop.Sort.ints", "avgt", "{\"n\":\"1\"}", 1, 2) + ","
                        + Fixtures.jmhEntry("com.shop.Sort.ints", "avgt", "{\"n\":\"2\"}", 3, 4) + "]");
        Fixtures.write(
                folder,
                "b/result.txt",
                "Benchmark      (n)  Mode  Cnt  Score   Error  Units\nc.s.Sort.ints    2  avgt    5  7.000 ± 1.000  us/op\n");

        assertThat(compare("a", "b"))
                .filteredOn(row -> row.candidate() != null)
                .singleElement()
                .satisfies(row -> assertThat(row.change().value()).isCloseTo(1, within(1e-9)));
    }

    @Test
    void criterionsNamedBaselinesAreBuildsAndNewIsOnlyACopy() {
        ImportPlan plan = ImportPlan.propose(List.of(Fixtures.written("criterion")), new Progress());

        assertThat(plan.builds()).extracting(PlannedBuild::name).containsExactly("faster-parser", "main");
        Imported faster = Imported.of(plan.builds().getFirst());
        assertThat(faster.labels()).containsExactly("checksum/std::iter/1024", "checksum/std::iter/1024:B/s", "sum");
        assertThat(List.of(faster.series("sum").count(), faster.value("sum", Statistic.MEAN)))
                .containsExactly(4.0, 50.0);
        assertThat(faster.value("checksum/std::iter/1024:B/s", Statistic.P50)).isCloseTo(4e9, within(1e-3));
        assertThat(faster.file("sum/new/sample.json").status()).isEqualTo(FileReceipt.Status.DUPLICATE);
    }

    @Test
    void criterionsOwnFolderIsOneBuildWhateverItsBenchmarksAreCalled() {
        for (String benchmark : List.of("parse/old/1024", "parse/new/1024")) {
            Fixtures.write(
                    folder,
                    benchmark + "/new/sample.json",
                    Fixtures.bytes(Fixtures.written("criterion/sum/main/sample.json")));
        }

        assertThat(ImportPlan.propose(List.of(folder), new Progress()).builds())
                .singleElement()
                .satisfies(build ->
                        assertThat(Imported.of(build).labels()).containsExactly("parse/new/1024", "parse/old/1024"));
    }

    @Test
    void criterionsConsoleAloneGivesEstimatesAndBesideItsTreeAddsNothing() {
        Imported console = Imported.from(Fixtures.written("criterion-console.txt"));
        assertThat(List.of(
                        console.value("sum", Statistic.MEAN),
                        console.series("sum").count(),
                        console.series("checksum/std::iter/1024").count()))
                .containsExactly(47.917, 100.0, 50.0);

        for (String benchmark : List.of("sum", "checksum/std__iter/1024")) {
            for (String baseline : List.of("/base", "/new")) {
                Fixtures.copy(
                        Fixtures.written("criterion/" + benchmark + "/new"),
                        folder,
                        "criterion/" + benchmark + baseline);
            }
        }
        Fixtures.write(folder, "bench.log", Fixtures.text(Fixtures.written("criterion-console.txt")));
        assertThat(Imported.from(folder).all()).hasSize(3).allMatch(one -> one.runs() == 1 && one.count() == 4);
    }

    @Test
    void hyperfinesThreeFormsAreOneRunAndEachAloneGivesItsMean() {
        Path forms = Fixtures.ROOT.resolve("hyperfine-three-forms");

        assertThat(Imported.from(forms).all())
                .extracting(one -> one.series().label(), SeriesSummary::count)
                .containsExactly(tuple("sleep 0.02", 8.0), tuple("sleep 0.05", 8.0));
        assertThat(Fixtures.filesIn(forms))
                .hasSize(3)
                .allSatisfy(file -> assertThat(Imported.from(file).value("sleep 0.05", Statistic.MEAN))
                        .isCloseTo(0.052678503, within(5e-5)));
    }

    @Test
    void goShowsMegabytesPerSecondAndGivesItNoSecondVerdict() {
        Fixtures.write(
                folder,
                "a/bench.txt",
                "BenchmarkHash-8 100 200 ns/op 500.00 MB/s\nBenchmarkHash-8 100 202 ns/op 495.05 MB/s\n");
        Fixtures.write(
                folder,
                "b/bench.txt",
                "BenchmarkHash-4 100 400 ns/op 250.00 MB/s\nBenchmarkHash-4 100 404 ns/op 247.52 MB/s\n");

        assertThat(Imported.from(folder.resolve("a")).labels())
                .containsExactly("BenchmarkHash-8", "BenchmarkHash-8:MB/s");
        assertThat(compare("a", "b"))
                .singleElement()
                .satisfies(row -> assertThat(row.change().value()).isCloseTo(1, within(1e-9)));
    }

    @Test
    void goReportsAFailedBenchmarkAndResultsThatOutputCutInTwo() {
        Imported run = Imported.from(Fixtures.recorded("go-noisy-failing"));

        assertThat(run.series("BenchmarkBroken-2").series().runs()).noneMatch(Run::finished);
        assertThat(run.diagnostic("bad-line").line()).isEqualTo(13);
        assertThat(run.file("bench.txt").rejected()).isEqualTo(2);
    }

    @Test
    void goTestJsonJoinsANameToItsNumbers() {
        Fixtures.write(folder, "events.json", """
                {"Action":"output","Output":"BenchmarkHash-8   \\t"}
                {"Action":"output","Output":" 100\\t 200.5 ns/op\\n"}
                """);

        assertThat(Imported.from(folder).value("BenchmarkHash-8", Statistic.MEAN))
                .isEqualTo(200.5);
    }

    @Test
    void aLongHistogramLogAgreesWithTheLibrarysOwnReader() throws IOException {
        Random random = new Random(3);
        Path log = folder.resolve("long.hlog");
        try (PrintStream out = new PrintStream(Files.newOutputStream(log), false, UTF_8)) {
            HistogramLogWriter writer = new HistogramLogWriter(out);
            for (int second = 0; second < 333; second++) {
                Histogram interval = new Histogram(3);
                random.longs(random.nextInt(50), 1, 1_000_000).forEach(interval::recordValue);
                writer.outputIntervalHistogram(second, second + 1, interval);
            }
        }
        Histogram total = new Histogram(3);
        try (HistogramLogReader reader = new HistogramLogReader(log.toFile())) {
            while (reader.nextIntervalHistogram() instanceof Histogram interval) {
                total.add(interval);
            }
        }

        Imported read = Imported.from(log);

        assertThat(read.series("latency").count()).isEqualTo((double) total.getTotalCount());
        assertThat(read.value("latency", Statistic.P99)).isEqualTo((double) total.getValueAtPercentile(99));
        assertThat(read.value("latency", Statistic.THROUGHPUT))
                .isCloseTo((double) total.getTotalCount() / 333, within(1e-9));
        assertThat(read.series("latency").unit()).isEqualTo(Unit.UNKNOWN);
        assertThat(read.diagnostic("unknown-unit").message()).contains("--unit");
    }

    @Test
    void aPercentileTableBesideItsLogCountsOnce() {
        Fixtures.copy(Fixtures.recorded("hdr-hlog-double"), folder, "");
        Fixtures.copy(Fixtures.recorded("hdr-hgrm"), folder, "");

        assertThat(Imported.from(folder).all()).singleElement().matches(one -> one.count() == 329);
    }

    private List<whisker.analysis.Row> compare(String baseline, String candidate) {
        List<Build> builds = List.of(
                Imported.from(folder.resolve(baseline)).build(),
                Imported.from(folder.resolve(candidate)).build());
        return Study.of(builds, Options.DEFAULT, new Progress())
                .comparisons()
                .getFirst()
                .rows();
    }
}
