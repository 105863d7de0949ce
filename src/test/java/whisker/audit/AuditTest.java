package whisker.audit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import whisker.analysis.Settling;
import whisker.ingest.ImportPlan;
import whisker.model.BuildInfo;
import whisker.model.Progress;
import whisker.testing.Cli;
import whisker.testing.Made;
import whisker.workspace.Workspace;

/** Each check fires on its fault, and stays silent on a round that was run well. */
class AuditTest {

    @TempDir
    Path folder;

    private final Random random = new Random(12);

    private double steady() {
        return 9500 * Math.exp(0.05 * random.nextGaussian());
    }

    /** Three interleaved minutes a side of one client that is always busy, documented. */
    private void goodRound(DoubleUnaryOperator candidate) {
        for (String build : List.of("a", "b")) {
            StringBuilder runs = new StringBuilder("runs:\n");
            for (int run = 1; run <= 3; run++) {
                Made.pgbench(
                        folder.resolve(build),
                        run,
                        200L * run + (build.equals("a") ? 0 : 100),
                        60,
                        build.equals("a") ? _ -> steady() : candidate);
                summary(build, run, 1, 10, "");
                runs.append("  run-" + run + ": {load: 0.02, disk: 1000}\n");
            }
            Made.write(
                    folder.resolve(build).resolve("whisker.yaml"),
                    "commit: " + build + "\nbinary: hash-" + build + "\nmachine: bench-1\nversions: PostgreSQL 15\n"
                            + runs);
        }
    }

    private void summary(String build, int run, int clients, int scale, String more) {
        Made.write(
                folder.resolve(build).resolve("run-" + run).resolve("summary.txt"),
                "transaction type: <builtin: TPC-B (sort of)>\nscaling factor: " + scale + "\nnumber of clients: "
                        + clients
                        + "\nduration: 60 s\nnumber of transactions actually processed: 6000\ninitial connection time = "
                        + run + " ms\n" + more);
    }

    private void edit(String file, String from, String to) throws IOException {
        Files.writeString(
                folder.resolve(file), Files.readString(folder.resolve(file)).replaceFirst(from, to));
    }

    private JsonNode audit(Object... more) {
        return Cli.json(Stream.concat(Stream.of("audit", folder.resolve("a"), folder.resolve("b")), Arrays.stream(more))
                .toArray());
    }

    private static List<String> warnings(JsonNode audit) {
        return audit.get("diagnostics")
                .valueStream()
                .filter(note -> note.get("severity").asString().equals("warning"))
                .map(note -> note.get("code").asString())
                .toList();
    }

    private static List<String> withOutcome(JsonNode audit, String outcome) {
        return audit.get("checks")
                .valueStream()
                .filter(check -> check.get("outcome").asString().equals(outcome))
                .map(check -> check.get("code").asString())
                .toList();
    }

    private List<String> latencyVerdicts() {
        return Cli.rows(folder.resolve("a"), folder.resolve("b")).stream()
                .filter(row -> row.get("statistic").asString().equals("p50"))
                .map(Cli::verdict)
                .toList();
    }

    @Test
    void aGoodRoundPassesEveryCheckThatApplies() {
        goodRound(_ -> steady());
        JsonNode audit = audit("--control", "all");
        assertThat(warnings(audit)).isEmpty();
        assertThat(withOutcome(audit, "does-not-apply")).containsExactly("saturated");
        assertThat(withOutcome(audit, "passes")).hasSize(22);
    }

    @Test
    void whatCannotBeToldIsOneLineAndNeverAPass() {
        Stream.of("a", "b")
                .forEach(build -> Made.jmh(
                        folder.resolve(build), List.of(Made.benchmark("B.run", Made.forks(random, 3, 10, 0.01)))));
        JsonNode audit = audit();
        assertThat(warnings(audit)).containsExactly("undocumented");
        assertThat(withOutcome(audit, "cannot-tell"))
                .contains("binary-identity", "different-setup", "not-interleaved", "different-rounds", "busy-machine");
        assertThat(audit.get("diagnostics").findValuesAsString("code")).containsOnlyOnce("cannot-tell");
    }

    @Test
    void tooLittleWasMeasured() {
        Made.pgbench(folder.resolve("a"), 1, 0, 5, _ -> steady());
        assertThat(warnings(Cli.json("audit", folder.resolve("a")))).contains("short-run", "single-run", "thin-tail");
    }

    @Test
    void aCauseIsReportedOnceHoweverManySeriesItTouches() {
        Made.jmh(
                folder.resolve("a"),
                IntStream.range(0, 50)
                        .mapToObj(i -> Made.benchmark("B.case" + i, Made.forks(random, 1, 10, 0)))
                        .toList());
        JsonNode audit = Cli.json("audit", folder.resolve("a"));
        assertThat(warnings(audit)).containsOnlyOnce("single-run");
        assertThat(audit.at("/findings/0/series")).hasSize(50);
    }

    @Test
    void aSummaryHidesStallsAndDropsButStatesItsLength() {
        Path report = Made.write(folder.resolve("wrk.txt"), """
   Running 6s test @ http://localhost/
     1 threads and 2 connections
     Thread Stats   Avg      Stdev     Max   +/- Stdev
       Latency     2.00ms  100.00us   3.00ms   70.00%
     6000 requests in 6.00s, 1.00MB read
   Requests/sec:   1000.00
   """);
        JsonNode audit = Cli.json("audit", report);
        assertThat(warnings(audit)).contains("short-run");
        assertThat(withOutcome(audit, "cannot-tell")).contains("coordinated-omission");
        assertThat(Cli.run("check", report, "--require", "drops<1%").exitCode()).isEqualTo(3);
    }

    @Test
    void twoHumps() {
        goodRound(_ -> steady() * (random.nextInt(5) == 0 ? 0.3 : 1));
        assertThat(warnings(audit())).containsExactly("several-modes");
    }

    @Test
    void wideSpreadWithNoCauseIsCalledThat() {
        Made.jmh(
                folder.resolve("a"),
                List.of(Made.benchmark(
                        "B.run",
                        Stream.of(10.0, 11.0, 12.5)
                                .map(level -> Made.noisy(random, 10, level, 0.06))
                                .toArray(double[][]::new))));
        assertThat(warnings(Cli.json("audit", folder.resolve("a")))).containsExactly("wide-spread", "undocumented");
    }

    @Test
    void aSlowStartIsFoundAndTrimmed() {
        Made.pgbench(
                folder.resolve("a"),
                1,
                0,
                60,
                seconds -> (seconds < 10 ? 5000 : 1000) * Math.exp(0.3 * random.nextGaussian()));
        JsonNode audit = Cli.json("audit", folder.resolve("a"));
        assertThat(warnings(audit)).contains("warm-up").doesNotContain("drift");
        JsonNode trimmed = Cli.json("audit", folder.resolve("a"), "--from", "auto");
        assertThat(withOutcome(trimmed, "passes")).contains("warm-up");
        assertThat(Cli.json("summary", folder.resolve("a"), "--from", "auto")
                        .at("/settings/from")
                        .asDouble())
                .isBetween(10.0, 12.0);
    }

    @Test
    void iterationsThatStillSpeedUpAreWarmUp() {
        double[][] forks = Made.forks(random, 3, 10, 0.01);
        Arrays.stream(forks).forEach(fork -> IntStream.range(0, 2).forEach(i -> fork[i] *= 2));
        assertThat(Cli.run("audit", Made.jmh(folder, List.of(Made.benchmark("B.run", forks))))
                        .out())
                .contains("(warm-up)", "up to iteration 2");
    }

    @Test
    void aLevelThatKeepsRising() {
        goodRound(seconds -> steady() * (0.8 + seconds / 200));
        assertThat(warnings(audit())).containsExactly("drift");
    }

    @Test
    void aPlannedRampIsNeitherWarmUpNorDrift() {
        for (boolean planned : List.of(true, false)) {
            Path file = Made.write(
                    folder.resolve(planned + ".json"),
                    IntStream.range(0, 6000)
                            .mapToObj(i -> (i % 100 == 0
                                            ? Made.k6Point("vus", i / 100.0, planned ? 1 + i / 100.0 : 20, Map.of())
                                            : "")
                                    + Made.k6Request("home", i / 100.0, 10 + i / 100.0 + random.nextDouble()))
                            .collect(joining()));
            assertThat(warnings(Cli.json("audit", file)).contains("drift")).isEqualTo(!planned);
        }
    }

    @Test
    void steadyRunsWithAutocorrelatedNoiseRarelyWarn() {
        List<Settling> courses = new ArrayList<>();
        for (int run = 0; run < 200; run++) {
            // The level wanders by 3 to 15%, and remembers 50 to 95% of itself from one second to the next.
            double wander = 0.03 + 0.03 * (run % 5);
            double memory = Math.pow(List.of(0.5, 0.8, 0.9, 0.95).get(run % 4), 0.01);
            double[] state = {random.nextGaussian()};
            Path build = Made.pgbench(folder.resolve("steady"), 1, 0, 60, _ -> {
                state[0] = memory * state[0] + Math.sqrt(1 - memory * memory) * random.nextGaussian();
                return 1000 * Math.exp(wander * state[0] + 0.3 * random.nextGaussian());
            });
            try (Workspace workspace = Workspace.temporary()) {
                BuildInfo stored = workspace
                        .importAll(
                                ImportPlan.oneBuildEach(List.of(build), new Progress())
                                        .builds(),
                                new Progress())
                        .getFirst()
                        .build();
                courses.add(
                        Settling.of(workspace.load(stored).series().getFirst()).orElseThrow());
            }
        }
        assertThat(courses.stream().filter(course -> course.settled() > 0).count())
                .isLessThanOrEqualTo(10);
        assertThat(courses.stream().filter(course -> course.drift() != 1).count())
                .isLessThanOrEqualTo(10);
    }

    @Test
    void aStallInAClosedLoopIsCorrectedBesideTheMeasuredFigures() {
        Path build = Made.pgbench(folder.resolve("a"), 1, 0, 101, seconds -> seconds == 100 ? 100e6 : 1000);
        keepLines(build.resolve("run-1/pgbench_log.4001"), 10_001);
        JsonNode series = Cli.json("summary", build, "--percentile", "p75").at("/builds/0/series/0");
        assertThat(series.at("/statistics/p99/value").asDouble()).isEqualTo(1000);
        Map.of("expectedInterval", 1e4, "p50", 1e3, "p75", 50e6, "p99", 98e6)
                .forEach((key, micros) -> assertThat(
                                series.get("corrected").get(key).asDouble())
                        .as(key)
                        .isCloseTo(micros, withinPercentage(0.5)));
        assertThat(Cli.run("summary", build).out())
                .contains("Derived, as if each client had gone on sending every 10.0 ms");
        assertThat(warnings(Cli.json("audit", build))).contains("coordinated-omission");
        assertThat(Cli.json("summary", build, "--expected-interval", "1s")
                        .at("/builds/0/series/0/corrected/p95")
                        .asDouble())
                .isCloseTo(1000, withinPercentage(0.5));
    }

    @Test
    void anOpenLoopIsNeverCorrectedAndItsBacklogIsSaturation() throws IOException {
        for (int run = 1; run <= 3; run++) {
            withLag("a", run, 0, _ -> 20, 90_000);
            withLag("b", run, 100, seconds -> 20 + seconds * 1000, 500);
        }
        withLag("stalled", 1, 0, seconds -> seconds == 30 ? 5e6 : 20, 500);
        assertThat(withOutcome(Cli.json("audit", folder.resolve("stalled")), "passes"))
                .contains("saturated", "coordinated-omission");
        assertThat(Cli.json("summary", folder.resolve("stalled"), "--expected-interval", "10ms")
                        .at("/builds/0/series/0/corrected")
                        .isNull())
                .isTrue();
        assertThat(warnings(audit())).contains("saturated");
        assertThat(latencyVerdicts()).containsExactly("possibly-better");
    }

    @Test
    void droppedIterationsAreSaturation() {
        Path file = Made.write(
                folder.resolve("k6.json"),
                IntStream.range(0, 500)
                        .mapToObj(i -> i % 10 == 0
                                ? Made.k6Point("dropped_iterations", i / 10.0, 1, Map.of())
                                : Made.k6Request("home", i / 10.0, 10 + random.nextDouble()))
                        .collect(joining()));
        assertThat(warnings(Cli.json("audit", file))).contains("saturated");
    }

    @Test
    void aClientThatIsMostlyIdle() {
        goodRound(_ -> steady() / 4);
        assertThat(warnings(audit())).containsExactly("littles-law");
        assertThat(latencyVerdicts()).containsExactly("better");
    }

    @Test
    void differentLoadLowersBetterButNeverWorse() {
        goodRound(_ -> steady() / 2);
        IntStream.rangeClosed(1, 3).forEach(run -> summary("b", run, 20, 10, ""));
        assertThat(warnings(audit())).contains("different-setup", "scale-below-clients");
        assertThat(Cli.run("audit", folder.resolve("a"), folder.resolve("b")).out())
                .containsPattern("pgbench clients +1 +20");
        assertThat(latencyVerdicts()).containsExactly("possibly-better");
        assertThat(Cli.verdict(Cli.row(Cli.rows(folder.resolve("b"), folder.resolve("a")), "all", "p50")))
                .isEqualTo("worse");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            different-setup | machine: bench-1 | machine: bench-2
            binary-identity | hash-b           | hash-a
            binary-identity | load: 0.02       | binary: other, load: 0.02
            undocumented    | commit: b        | notes: none
            busy-machine    | load: 0.02       | load: 0.6
            busy-machine    | disk: 1000       | disk: 90000000
            did-not-finish  | load: 0.02       | check: failed, exit: 0, load: 0.02
            """)
    void aFaultThatTheRoundRecorded(String code, String from, String to) throws IOException {
        goodRound(_ -> steady());
        edit("b/whisker.yaml", from, to);
        assertThat(warnings(audit())).containsExactly(code);
    }

    @Test
    void settingsOfOneBinaryMaySayThatTheyShareIt() throws IOException {
        goodRound(_ -> steady());
        edit("b/whisker.yaml", "hash-b", "hash-a\nshared-binary: yes");
        assertThat(withOutcome(audit(), "passes")).contains("binary-identity");
    }

    @Test
    void figuresThatWereNotMeasured() {
        summary("a", 1, 1, 10, "latency average = 10.0 ms\ntps = 100.0 (without initial connection time)\n");
        Made.pgbench(folder.resolve("b"), 1, 0, 6, _ -> steady());
        summary("b", 1, 1, 10, "");
        assertThat(warnings(audit())).contains("derived-figure", "sampled-log");
    }

    @ParameterizedTest
    @CsvSource({"1000, not-interleaved", "200000, not-interleaved different-rounds"})
    void oneBuildAfterTheOther(long later, String codes) {
        goodRound(_ -> steady());
        IntStream.rangeClosed(1, 3)
                .forEach(run -> Made.pgbench(folder.resolve("b"), run, later + 100L * run, 60, _ -> steady()));
        assertThat(warnings(audit())).containsExactly(codes.split(" ", -1));
    }

    @Test
    void errorsThatRose() {
        goodRound(_ -> random.nextInt(30) == 0 ? -1 : steady());
        assertThat(warnings(audit())).containsExactly("errors-rose");
    }

    @Test
    void aGapInTheRunsNumbers() throws IOException {
        goodRound(_ -> steady());
        Files.move(folder.resolve("b/run-3"), folder.resolve("b/run-7"));
        assertThat(warnings(audit())).containsExactly("runs-left-out");
    }

    @Test
    void changesAreShownAgainstAControlThatMoved() {
        for (String build : List.of("a", "b")) {
            double machine = build.equals("a") ? 1 : 1.3;
            Made.jmh(
                    folder.resolve(build),
                    List.of(
                            Made.benchmark("B.library", Made.forks(random, 5, 10 * machine, 0.001)),
                            Made.benchmark(
                                    "B.ours",
                                    Made.forks(random, 5, 10 * machine * (build.equals("a") ? 1 : 1.1), 0.001))));
        }
        assertThat(warnings(audit("--control", "library"))).contains("control-moved");
        assertThat(Cli.row(Cli.rows(folder.resolve("a"), folder.resolve("b"), "--control", "library"), "B.ours", "mean")
                        .get("againstControl")
                        .asDouble())
                .isCloseTo(0.1, within(0.01));
    }

    /** A rate-limited run, whose time includes its lag. */
    private void withLag(String build, int run, int offset, DoubleUnaryOperator lag, double service)
            throws IOException {
        Path log = Made.pgbench(
                        folder.resolve(build),
                        run,
                        200L * run + offset,
                        60,
                        seconds -> lag.applyAsDouble(seconds) + service * (1 + random.nextDouble() / 10))
                .resolve("run-" + run)
                .resolve("pgbench_log." + (4000 + run));
        List<String> lines = Files.readAllLines(log);
        Files.write(
                log,
                IntStream.range(0, lines.size())
                        .mapToObj(i -> lines.get(i) + " " + Math.round(lag.applyAsDouble(i / 100.0)))
                        .toList());
    }

    private static void keepLines(Path file, int count) {
        try {
            Files.write(file, Files.readAllLines(file).subList(0, count));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
