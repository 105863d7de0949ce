package whisker.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import whisker.testing.Cli;
import whisker.testing.Made;

/** Inputs that mislead the usual methods, from files to verdicts. */
class VerdictsTest {
    @TempDir
    Path folder;

    private final Random random = new Random(3);

    @ParameterizedTest
    @CsvSource({
        "96, 100, 104, 100, 104, 108",
        "100, 104, 108, 102, 98, 94",
        "100, 104, 100.2, 104, 108, 104.3",
        "104, 100, 96, 96, 100, 92"
    })
    void tightRunsThatStandApartAreNoChange(double a, double b, double c, double d, double e, double f) {
        double[][] forks = DoubleStream.of(a, b, c, d, e, f)
                .mapToObj(level -> Made.noisy(random, 10, level, 0.002))
                .toArray(double[][]::new);
        assertThat(Cli.verdict(compareOne(Arrays.copyOf(forks, 3), Arrays.copyOfRange(forks, 3, 6))))
                .isNotIn("worse", "better");
    }

    @Test
    void oneClearSlowdownAmongTwoHundredIsWorseAndFirst() {
        List<JsonNode> rows = Cli.rows(suite("a", 201, 5, 0.03, 1), suite("b", 201, 5, 0.03, 1.3));
        assertThat(rows.getFirst().get("series").asString()).startsWith("Suite.case7 ");
        assertThat(rows)
                .map(Cli::verdict)
                .startsWith("worse")
                .containsOnlyOnce("worse")
                .doesNotContain("better");
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 10})
    void withOneSteadyForkASideALargeSlowdownAmongThreeHundredIsWorse(double factor) {
        JsonNode first = Cli.rows(suite("a", 300, 1, 0.01, 1), suite("b", 300, 1, 0.01, factor))
                .getFirst();
        assertThat(first.get("series").asString()).startsWith("Suite.case7 ");
        assertThat(Cli.verdict(first)).isEqualTo("worse");
        assertThat(first.at("/test/noiseSource").asString()).isEqualTo("suite");
        assertThat(first.at("/test/withinRuns/low").asDouble()).isCloseTo(factor - 1, withinPercentage(15));
    }

    @Test
    void statedNoiseSharpensOneRunASide() {
        double[][] before = Made.forks(random, 1, 100, 0);
        double[][] after = Made.forks(random, 1, 106, 0);
        assertThat(Cli.verdict(compareOne(before, after))).isEqualTo("inconclusive");
        assertThat(Cli.run("compare", folder.resolve("a"), folder.resolve("b")).out())
                .contains("With one run a side, intervals rest on assumed noise.");
        JsonNode stated = Cli.rows(folder.resolve("a"), folder.resolve("b"), "--run-noise", "1%")
                .getFirst();
        assertThat(Cli.verdict(stated)).isEqualTo("worse");
        assertThat(stated.at("/test/noiseSource").asString()).isEqualTo("stated");
    }

    @Test
    void aPlannedRampIsNoNoise() {
        for (int run = 1; run <= 3; run++) {
            ramp("a", run, 200 * run, 1);
            ramp("b", run, 200 * run + 100, 0.5);
        }
        JsonNode row = Cli.row(Cli.rows(folder.resolve("a"), folder.resolve("b")), "all", "throughput");
        assertThat(Cli.verdict(row)).isEqualTo("worse");
        assertThat(row.at("/change/value").asDouble()).isCloseTo(-0.5, within(0.03));
        assertThat(Cli.run("summary", folder.resolve("a")).err())
                .contains(
                        "10 users, from the start to 9 s; 50 users, from 10 s to 19 s; 200 users, from 20 s to 29 s; 200 to 0 users, from 29 s to the end.");
    }

    @Test
    void aBenchmarkOnOneSideIsListedAndInNoOverallFigure() {
        Map<String, Object> steady = Made.benchmark("B.steady", Made.forks(random, 3, 10, 0.001));
        Path before = Made.jmh(
                folder.resolve("a"),
                List.of(
                        steady,
                        Made.benchmark("B.slowed", Made.forks(random, 3, 10, 0.001)),
                        Made.benchmark("B.old", Made.forks(random, 3, 1, 0))));
        Path after = Made.jmh(
                folder.resolve("b"),
                List.of(
                        Made.benchmark("B.fresh", Made.forks(random, 3, 9000, 0)),
                        Made.benchmark("B.slowed", Made.forks(random, 3, 40, 0.001)),
                        steady));
        JsonNode comparison = Cli.json("compare", before, after).at("/comparisons/0");
        List<JsonNode> rows = comparison.get("rows").valueStream().toList();
        assertThat(Cli.verdict(Cli.row(rows, "B.old", "mean"))).isEqualTo("removed");
        assertThat(Cli.verdict(Cli.row(rows, "B.fresh", "mean"))).isEqualTo("added");
        assertThat(comparison.at("/geometricMean/series").asInt()).isEqualTo(2);
        assertThat(comparison.at("/geometricMean/slowdown").asDouble()).isCloseTo(1, within(0.02));
        assertThat(comparison.get("headline").asString()).contains("1 of 2 measurements");
    }

    @Test
    void fasterByFailingIsNotBetter() {
        List<JsonNode> rows = interleaved(
                3,
                _ -> 2000 * Math.exp(0.2 * random.nextGaussian()),
                _ -> random.nextDouble() < 0.3 ? -1 : 1000 * Math.exp(0.2 * random.nextGaussian()));
        assertThat(rows).map(Cli::verdict).doesNotContain("better");
        assertThat(Cli.verdict(Cli.row(rows, "all", "errors"))).isEqualTo("worse");
        assertThat(Cli.row(rows, "all", "errors").at("/change/value").asDouble())
                .isCloseTo(0.3, within(0.03));
    }

    @Test
    void oneRunInWhichEverythingFailedIsNeverPassedOver() {
        interleaved(3, _ -> 2000 + random.nextInt(100), _ -> 1000 + random.nextInt(100));
        Made.pgbench(folder.resolve("b"), 2, 250, 10, _ -> -1);
        JsonNode comparison =
                Cli.json("compare", folder.resolve("a"), folder.resolve("b")).at("/comparisons/0");
        List<JsonNode> rows = comparison.get("rows").valueStream().toList();
        assertThat(Cli.verdict(Cli.row(rows, "all", "errors"))).isEqualTo("possibly-worse");
        assertThat(Cli.row(rows, "all", "errors").at("/candidate/wide").asBoolean())
                .isTrue();
        assertThat(rows).map(Cli::verdict).doesNotContain("better");
        assertThat(comparison.get("headline").asString()).contains("Errors of pgbench all rose from 0% to 33.3%.");
    }

    @Test
    void aRangeHoldsNothingThatWasNotMeasured() {
        Path few = Made.write(
                folder.resolve("few.json"),
                Made.k6Request("home", 1, 37) + Made.k6Request("home", 20, 51) + Made.k6Request("home", 40, 86));
        assertThat(Cli.json("summary", few)
                        .at("/builds/0/series/0/statistics/p99/runMax")
                        .asDouble())
                .isEqualTo(86);
        assertThat(Cli.json("summary", few)
                        .at("/builds/0/series/0/statistics/throughput/wide")
                        .asBoolean())
                .isFalse();
        Path steps = Made.pgbench(folder.resolve("a"), 1, 0, 20, seconds -> seconds < 10 ? 37_003 : 86_001);
        JsonNode p50 = Cli.json("summary", steps).at("/builds/0/series/0/statistics/p50");
        assertThat(List.of(p50.get("runMin").asDouble(), p50.get("runMax").asDouble()))
                .allMatch(end -> end >= 37_003 && end <= 86_001);
    }

    @Test
    void forksThatDisagreeAreARangeAndNoMean() {
        Path build = Made.jmh(folder.resolve("a"), List.of(Made.benchmark("B.split", new double[][] {
            {2, 2, 2}, {2, 2, 2}, {12, 12, 12}
        })));
        assertThat(Cli.run("summary", build).out()).contains("2.00–12.0 ms").doesNotContain("5.33");
        assertThat(Cli.run("compare", build, build, "--format", "markdown").out())
                .contains("2.00–12.0 ms")
                .doesNotContain("5.33");
        JsonNode mean = Cli.json("summary", build).at("/builds/0/series/0/statistics/mean");
        assertThat(List.of(
                        mean.get("wide").asBoolean(),
                        mean.get("runMin").asDouble(),
                        mean.get("runMax").asDouble()))
                .isEqualTo(List.of(true, 2.0, 12.0));
    }

    @Test
    void aMeanBetweenTwoModesGivesWayToTheMiddleNinety() {
        Path build = Made.pgbench(
                folder.resolve("a"), 1, 0, 20, seconds -> Math.round(seconds * 100) % 4 == 0 ? 9000 : 1000);
        assertThat(Cli.run("summary", build).out())
                .contains("1.00–9.00 ms (p5–p95)")
                .doesNotContain("3.00 ms");
        assertThat(Cli.json("summary", build)
                        .at("/builds/0/series/0/shape/modes")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void outliersAreCountedAndStayIn() {
        Path build = Made.pgbench(
                folder.resolve("a"),
                1,
                0,
                1,
                seconds -> seconds == 0 ? 1160 : seconds == 0.01 ? 5000 : 1000 + seconds * 100);
        JsonNode series = Cli.json("summary", build).at("/builds/0/series/0");
        assertThat(List.of(
                        series.at("/shape/mildOutliers").asInt(),
                        series.at("/shape/severeOutliers").asInt(),
                        series.at("/statistics/max/value").asInt()))
                .containsExactly(1, 1, 5000);
        assertThat(series.at("/statistics/p95/thin").asBoolean()).isTrue();
        assertThat(series.at("/statistics/p50/thin").asBoolean()).isFalse();
    }

    @Test
    void oneTickOfTheClockIsNoEvidence() {
        assertThat(Cli.verdict(Cli.row(interleaved(5, _ -> 12, _ -> 13), "all", "p50")))
                .isEqualTo("inconclusive");
    }

    @Test
    void latenciesOfZeroAreReal() {
        assertThat(Cli.row(interleaved(3, _ -> 0, _ -> 0), "all", "p50")
                        .at("/change/value")
                        .asDouble())
                .isZero();
        assertThat(Cli.verdict(Cli.row(interleaved(3, _ -> 0, _ -> 40), "all", "p50")))
                .isEqualTo("worse");
    }

    @Test
    void aCandidateWithNoSuccessFailedAndGetsNoTime() {
        JsonNode row = interleaved(2, _ -> 1000, _ -> -1).getFirst();
        assertThat(Cli.verdict(row)).isEqualTo("failed");
        assertThat(row.get("candidate").isNull()).isTrue();
        assertThat(Cli.rows(folder.resolve("b"), folder.resolve("a")))
                .map(Cli::verdict)
                .containsExactly("better", "untested");
    }

    @Test
    void twoBuildsThatBothFailedHaveNoRiseToReport() {
        Made.write(
                folder.resolve("a/k6.json"),
                Made.k6Point("http_req_duration", 1, 0, Map.of("name", "home", "expected_response", "false")));
        assertThat(Cli.json("compare", folder.resolve("a"), folder.resolve("a"))
                        .at("/comparisons/0/headline")
                        .asString())
                .startsWith("a failed in ")
                .doesNotContain("rose");
        assertThat(Cli.json("audit", folder.resolve("a"), folder.resolve("a"))
                        .get("diagnostics")
                        .findValuesAsString("code"))
                .doesNotContain("errors-rose");
    }

    @Test
    void moreOperationsASecondIsBetter() {
        Path before = Made.jmh(
                folder.resolve("a"),
                List.of(Made.benchmark("B.run", Map.of(), "ops/ms", Made.forks(random, 4, 1, 0.01))));
        Path after = Made.jmh(
                folder.resolve("b"),
                List.of(Made.benchmark("B.run", Map.of(), "ops/s", Made.forks(random, 4, 1500, 0.01))));
        assertThat(Cli.rows(before, after)).map(Cli::verdict).containsExactly("better");
    }

    @Test
    void allocationMayRiseFromZero() {
        List<Path> builds = Stream.of(0.0, 16.0)
                .map(bytes -> {
                    Map<String, Object> benchmark = Made.benchmark("B.run", Made.forks(random, 1, 10, 0));
                    benchmark.put("secondaryMetrics", Map.of("gc.alloc.rate.norm", Made.metric("B/op", new double[][] {
                        Made.noisy(random, 10, bytes + 1e-5, 1e-7)
                    })));
                    return Made.jmh(folder.resolve("b" + bytes), List.of(benchmark));
                })
                .toList();
        assertThat(Cli.verdict(Cli.row(Cli.rows(builds.toArray()), "B.run:gc.alloc.rate.norm", "mean")))
                .isEqualTo("worse");
    }

    @Test
    void oneRunCanFaceMany() {
        JsonNode row = compareOne(Made.forks(random, 8, 100, 0.01), Made.forks(random, 1, 125, 0));
        assertThat(Cli.verdict(row)).isEqualTo("worse");
        assertThat(row.at("/secondOpinions/welchP").isNull()).isTrue();
        assertThat(row.at("/secondOpinions/mannWhitneyP").asDouble()).isCloseTo(2.0 / 9, within(1e-12));
    }

    @Test
    void runsMadeBackToBackGetAWiderIntervalAndAdvice() {
        Map<Boolean, JsonNode> results = new HashMap<>();
        for (boolean backToBack : List.of(false, true)) {
            Random same = new Random(5);
            Path home = folder.resolve("order-" + backToBack);
            for (int run = 1; run <= 5; run++) {
                Made.pgbench(home.resolve("a"), run, 100L * run, 5, _ -> 1000 * Math.exp(0.3 * same.nextGaussian()));
                Made.pgbench(
                        home.resolve("b"),
                        run,
                        100 * run + (backToBack ? 1000 : 50),
                        5,
                        _ -> 1000 * Math.exp(0.3 * same.nextGaussian()));
            }
            results.put(backToBack, Cli.json("compare", home.resolve("a"), home.resolve("b")));
        }
        ToDoubleFunction<JsonNode> width = result -> {
            JsonNode change = Cli.row(
                            result.at("/comparisons/0/rows").valueStream().toList(), "all", "p50")
                    .get("change");
            return Math.log1p(change.get("high").asDouble())
                    - Math.log1p(change.get("low").asDouble());
        };
        assertThat(width.applyAsDouble(results.get(true)) / width.applyAsDouble(results.get(false)))
                .isCloseTo(Math.sqrt(5), withinPercentage(5));
        assertThat(results.get(true).get("diagnostics").findValuesAsString("code"))
                .contains("not-interleaved");
        assertThat(results.get(false).get("diagnostics").findValuesAsString("code"))
                .doesNotContain("not-interleaved");
    }

    @Test
    void pairingSeesThroughADriftThatNeighboursShare() {
        double[] machine = {1, 1.5, 0.8, 1.9, 1.2, 0.7};
        for (int run = 0; run < machine.length; run++) {
            double level = 1000 * machine[run];
            Made.pgbench(
                    folder.resolve("a"), run + 1, 100L * run, 10, _ -> level * Math.exp(0.1 * random.nextGaussian()));
            Made.pgbench(
                    folder.resolve("b"),
                    run + 1,
                    100 * run + 50,
                    10,
                    _ -> 1.1 * level * Math.exp(0.1 * random.nextGaussian()));
        }
        JsonNode row = Cli.row(Cli.rows(folder.resolve("a"), folder.resolve("b")), "all", "mean");
        assertThat(row.at("/test/schedule").asString()).isEqualTo("paired");
        assertThat(Cli.verdict(row)).isEqualTo("worse");
        assertThat(row.at("/secondOpinions/welchP").asDouble()).isGreaterThan(0.5);
    }

    @Test
    void anOpenRowSaysHowManyRunsWouldSettleIt() {
        JsonNode row = compareOne(Made.forks(random, 3, 100, 0.06), Made.forks(random, 3, 100, 0.06));
        double noise = row.at("/test/runNoise").asDouble();
        assertThat(Cli.verdict(row)).isEqualTo("inconclusive");
        // The textbook size of each of two samples, for a power of 80% at a level of 5%.
        assertThat(row.at("/test/runsNeeded").asDouble())
                .isCloseTo(15.7 * Math.pow(noise / Math.log(1.05), 2) + 1, withinPercentage(25));
        assertThat(row.get("explanation").asString())
                .contains("any slowdown is under", "can detect a change of", "runs a side would settle one of 5%");
        assertThat(Cli.run("compare", folder.resolve("a"), folder.resolve("b"), "--explain")
                        .out())
                .contains(
                        "Two-level bootstrap: ",
                        "Welch's t: p = ",
                        "Exact Mann-Whitney: p = ",
                        "Cliff's delta: ",
                        "independent and normal");
    }

    private JsonNode compareOne(double[][] before, double[][] after) {
        return Cli.rows(
                        Made.jmh(folder.resolve("a"), List.of(Made.benchmark("B.run", before))),
                        Made.jmh(folder.resolve("b"), List.of(Made.benchmark("B.run", after))))
                .getFirst();
    }

    private Path suite(String name, int size, int forks, double noise, double seventhSlowedBy) {
        return Made.jmh(
                folder.resolve(name),
                IntStream.range(0, size)
                        .mapToObj(i -> Made.benchmark(
                                "Suite.case" + i,
                                Made.forks(random, forks, (10 + i) * (i == 7 ? seventhSlowedBy : 1), noise)))
                        .toList());
    }

    private List<JsonNode> interleaved(int runs, DoubleUnaryOperator before, DoubleUnaryOperator after) {
        for (int run = 1; run <= runs; run++) {
            Made.pgbench(folder.resolve("a"), run, 100L * run, 10, before);
            Made.pgbench(folder.resolve("b"), run, 100L * run + 50, 10, after);
        }
        return Cli.rows(folder.resolve("a"), folder.resolve("b"));
    }

    /** Ten seconds each at 10, 50 and 200 users, and then down to none. */
    private void ramp(String build, int run, int start, double requestsAUser) {
        StringBuilder lines = new StringBuilder();
        for (int second = 0; second < 40; second++) {
            int users = second < 10 ? 10 : second < 20 ? 50 : second < 30 ? 200 : 20 * (39 - second);
            lines.append(Made.k6Point("vus", start + second, users, Map.of()));
            for (long left = Math.round(users * requestsAUser * (1 + 0.03 * random.nextGaussian())); left > 0; left--) {
                lines.append(Made.k6Request(
                        "home", start + second + random.nextDouble(), 20 * Math.exp(0.2 * random.nextGaussian())));
            }
        }
        Made.write(folder.resolve(build).resolve("run-" + run + ".json"), lines);
    }
}
