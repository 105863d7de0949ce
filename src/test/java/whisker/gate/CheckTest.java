package whisker.gate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import whisker.testing.Cli;
import whisker.testing.Made;
import whisker.text.Names;

class CheckTest {
    @TempDir
    Path folder;

    private final Random random = new Random(6);

    @Test
    void oneOfThreeHundredAtTwiceTheTimeDoesNotPass() {
        Path before = suite("before", 300, 1, 1);
        Cli doubled = Cli.run("check", before, suite("after", 300, 1, 2));
        assertThat(doubled.exitCode()).isIn(1, 3);
        assertThat(doubled.out()).contains("Bench.b0 ");
        assertThat(Cli.run("check", before, suite("again", 300, 1, 1)).exitCode())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"/home/builder/secret/bin/sort: mean<1s, 0", "/home/builder/*: mean<1ms, 1"})
    void askingForMarkdownChangesNoRulingOnANameThatItHides(String limit, int exitCode) throws IOException {
        Path results = Made.write(folder.resolve("hyperfine.json"), """
     {"results": [{"command": "/home/builder/secret/bin/sort", "mean": 0.1, "stddev": 0.01, "median": 0.1, "user": 0.1,
       "system": 0, "min": 0.09, "max": 0.11, "times": [0.09, 0.1, 0.11], "exit_codes": [0, 0, 0]}]}""");
        Path markdown = folder.resolve("comment.md");

        assertThat(Cli.run("check", results, "--require", limit).exitCode()).isEqualTo(exitCode);
        assertThat(Cli.run("check", results, "--require", limit, "--markdown", markdown)
                        .exitCode())
                .isEqualTo(exitCode);
        assertThat(Files.readString(markdown)).contains("bin/sort").doesNotContain("builder");
    }

    @Test
    void aDoublingInNoisyRunsDoesNotPass() {
        Path before =
                Made.jmh(folder.resolve("a"), List.of(Made.benchmark("B.x", new double[][] {{5, 5.1}, {15, 15.1}})));
        Path after =
                Made.jmh(folder.resolve("b"), List.of(Made.benchmark("B.x", new double[][] {{10, 10.2}, {30, 30.2}})));
        assertThat(Cli.verdict(Cli.rows(before, after).getFirst())).isEqualTo("inconclusive");
        assertThat(Cli.run("check", before, after).exitCode()).isEqualTo(3);
        assertThat(Cli.run("check", after, before).exitCode()).isZero();
    }

    @Test
    void aSlowdownThatCannotBeTestedDoesNotHideBehindRowsThatCan() {
        Path before = suite("before", 2, 3, 1);
        Path after = suite("after", 2, 3, 1);
        Made.write(before.resolve("summary.csv"), "name,mean_ms\nload,10\n");
        Made.write(after.resolve("summary.csv"), "name,mean_ms\nload,20\n");
        assertThat(Cli.run("check", before, after).exitCode()).isEqualTo(3);
        Cli nothing = Cli.run("check", after.resolve("summary.csv"), before.resolve("summary.csv"));
        assertThat(nothing.exitCode()).isEqualTo(3);
        assertThat(nothing.out()).contains("could be tested");
    }

    @Test
    void anErrorRateAloneIsNoTestOfSpeed() {
        Path summary = Made.write(folder.resolve("summary.csv"), "name,mean_ms,count,failed\nload,10,5000,0\n");
        assertThat(Cli.verdict(Cli.row(
                        Cli.rows(
                                Made.pgbench(folder.resolve("a"), 1, 0, 2, _ -> -1),
                                Made.pgbench(folder.resolve("b"), 1, 9, 2, _ -> 1000)),
                        "all",
                        "errors")))
                .isEqualTo("better");
        assertThat(Cli.run("check", folder.resolve("a"), folder.resolve("b")).exitCode())
                .isEqualTo(3);
        assertThat(Cli.run("check", summary, summary).exitCode()).isEqualTo(3);
    }

    @Test
    void aRegressionFailsUnlessItIsAllowed() {
        Path before = suite("before", 3, 5, 1);
        Path after = suite("after", 3, 5, 1.2);
        assertThat(Cli.run("check", before, after).exitCode()).isEqualTo(1);
        assertThat(Cli.run("check", before, after, "--max-regression", "10%").exitCode())
                .isEqualTo(1);
        assertThat(Cli.run("check", before, after, "--fail-on", "removed").exitCode())
                .isEqualTo(1);
        assertThat(Cli.run("check", before, after, "--max-regression", "30%").exitCode())
                .isZero();
        assertThat(Cli.run("check", after, before).exitCode()).isZero();
    }

    @Test
    void aNewBenchmarkPassesAndALostOneDoesNot() {
        Path three = suite("three", 3, 3, 1);
        Path four = suite("four", 4, 3, 1);
        assertThat(Cli.run("check", three, four).exitCode()).isZero();
        assertThat(Cli.run("check", four, three).exitCode()).isEqualTo(3);
        assertThat(Cli.run("check", four, three, "--fail-on", "possibly-worse,removed")
                        .exitCode())
                .isEqualTo(1);
    }

    @Test
    void aRoundsWallTimeCountsUnlessThereIsMoreToRun() {
        Path three = suite("three", 3, 3, 1);
        Path slower = suite("slower", 3, 3, 1);
        Path four = suite("four", 4, 3, 1);
        for (int run = 1; run <= 3; run++) {
            for (Path build : List.of(three, slower, four)) {
                Made.write(
                        build.resolve("run-" + run + "/time.csv"),
                        "name,mean_s\nwall time," + (build.equals(three) ? 30 : 40) + "." + run + "\n");
            }
        }
        assertThat(Cli.run("check", three, slower).exitCode()).isEqualTo(1);
        assertThat(Cli.run("check", three, four).exitCode()).isZero();
    }

    @Test
    void anAllowanceForSlownessIsNoneForErrors() {
        Path before = Made.pgbench(folder.resolve("a"), 1, 0, 20, _ -> 1000);
        Path after = Made.pgbench(folder.resolve("b"), 1, 30, 20, at -> Math.round(at * 100) % 5 == 0 ? -1 : 1000);
        assertThat(Cli.run("check", before, after, "--max-regression", "90%").exitCode())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "p(95)<2ms, 0",
        "p(95)<1ms, 1",
        "p(99.95)<2ms, 1",
        "errors<1%, 0",
        "throughput>90/s, 0",
        "throughput>1000/s, 1",
        "all: max<1s, 0",
        "checkout: max<1s, 3",
        "p(95)<2000, 3",
        "p(95)<2mss, 3",
        "p(95)<, 2"
    })
    void aLimitNeedsNoBaseline(String limit, int exitCode) {
        Path build = Made.pgbench(folder, 1, 0, 10, at -> at == 5 ? 9000 : 1000);
        assertThat(Cli.run("check", build, "--require", limit).exitCode()).isEqualTo(exitCode);
    }

    @Test
    void whatTheEvidenceCannotGiveIsNoPass() {
        Path summary = Made.write(folder.resolve("summary.csv"), "name,mean_ms\nload,10\n");
        Path jmh = suite("jmh", 1, 1, 1);
        assertThat(Cli.run("check", summary, "--require", "p(99)<1s").exitCode())
                .isEqualTo(3);
        assertThat(Cli.run("check", jmh, "--require", "p(99)<1s").exitCode()).isEqualTo(3);
        assertThat(Cli.run("check", jmh, "--require", "errors<1%").exitCode()).isEqualTo(3);
        assertThat(Cli.run("check", jmh).exitCode()).isEqualTo(3);
        assertThat(Cli.run("check", jmh, "--require", "avg<1s").exitCode()).isZero();
    }

    @Test
    void aBenchmarksRateIsItsThroughput() {
        Made.jmh(folder, List.of(Made.benchmark("B.x", Map.of(), "ops/ms", Made.forks(random, 2, 2, 0.01))));
        assertThat(Cli.run("check", folder, "--require", "throughput>1500/s").exitCode())
                .isZero();
        assertThat(Cli.run("check", folder, "--require", "throughput>2500/s").exitCode())
                .isEqualTo(1);
    }

    @Test
    void failedAndUnfinishedRunsKeepNoLimit() {
        Path failing = Made.pgbench(folder.resolve("a"), 1, 0, 2, _ -> -1);
        assertThat(Cli.run("check", failing, "--require", "p95<1s").exitCode()).isEqualTo(1);
        Path killed = Made.pgbench(folder.resolve("b"), 1, 0, 2, _ -> 1000);
        Made.write(killed.resolve("whisker.yaml"), "runs:\n  run-1: {exit: 137}\n");
        assertThat(Cli.run("check", killed, "--require", "p95<1s").exitCode()).isEqualTo(1);
        Made.pgbench(killed, 2, 10, 2, _ -> 1001);
        assertThat(Cli.run("check", killed, "--require", "p95<1s").exitCode()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"true, 0", "false, 1"})
    void k6sOwnThresholdsCount(boolean ok, int exitCode) {
        Path summary = Made.write(folder.resolve("summary.json"), """
                {"root_group": {"checks": []}, "metrics": {"http_req_duration": {"type": "trend", "contains": "time",
                 "values": {"avg": 9, "min": 1, "med": 8, "max": 30, "p(90)": 15, "p(95)": 20},
                 "thresholds": {"p(99)<25": {"ok": %s}}}}}
                """.formatted(ok));
        Cli checked = Cli.run("check", summary);
        assertThat(checked.exitCode()).as(checked.err()).isEqualTo(exitCode);
        assertThat(checked.out()).contains("http_req_duration: p(99)<25");
        assertThat(Cli.run("check", summary, "--no-k6-thresholds", "--require", "p95<1s")
                        .exitCode())
                .isZero();
    }

    @Test
    void namesStayTextInEveryReport() throws Exception {
        String name = "<b>|\"]]>&\u001b[31m";
        Path before = Made.jmh(folder.resolve("a"), List.of(Made.benchmark(name, Made.forks(random, 3, 10, 0.01))));
        Path after = Made.jmh(folder.resolve("b"), List.of(Made.benchmark(name, Made.forks(random, 3, 20, 0.01))));
        Path junit = folder.resolve("junit.xml");
        Path markdown = folder.resolve("comment.md");
        Cli checked = Cli.run(
                "check",
                before,
                after,
                "--require",
                "mean<1s",
                "--require",
                "errors<1%",
                "--junit",
                junit,
                "--markdown",
                markdown,
                "--format",
                "json");
        JsonNode json = JsonMapper.shared().readTree(checked.out());
        assertThat(json.get("exitCode").asInt()).isEqualTo(checked.exitCode()).isEqualTo(1);
        assertThat(json.get("checks")
                        .valueStream()
                        .map(check -> check.get("result").asString()))
                .containsExactly("failed", "cannot-tell", "passed");
        assertThat(json.at("/comparisons/0/rows/0/verdict").asString()).isEqualTo("worse");
        assertThat(Files.readString(markdown))
                .startsWith("### Failed")
                .contains("\\<b\\>\\|")
                .doesNotContain("<b>", "\u001b");
        Element suites = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(junit.toFile())
                .getDocumentElement();
        assertThat(Stream.of("tests", "failures", "errors").map(suites::getAttribute))
                .containsExactly("3", "1", "1");
        assertThat(((Element) suites.getElementsByTagName("failure").item(0).getParentNode()).getAttribute("name"))
                .isEqualTo(Names.printable(name) + " [avgt] mean");
    }

    @Test
    void wrongUsageOverwritesNothing() throws IOException {
        Path build = suite("a", 1, 2, 1);
        String results = Files.readString(build.resolve("jmh.json"));
        assertThat(Cli.run("check", build, "--junit", build.resolve("jmh.json")).exitCode())
                .isEqualTo(2);
        assertThat(Cli.run("check", build, build, "--fail-on", "bad").exitCode())
                .isEqualTo(2);
        assertThat(Cli.run("check", build, "--max-regression", "5%").exitCode()).isEqualTo(2);
        assertThat(build.resolve("jmh.json")).hasContent(results);
    }

    /** The first benchmark takes {@code factor} times as long as the others. */
    private Path suite(String name, int benchmarks, int forks, double factor) {
        return Made.jmh(
                folder.resolve(name),
                IntStream.range(0, benchmarks)
                        .mapToObj(i -> Made.benchmark(
                                "shop.Bench.b" + i, Made.forks(random, forks, i == 0 ? 10 * factor : 10, 0.005)))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"5, 1", "50, 0"})
    void aThresholdDeclaredInRawK6OutputIsJudged(int bound, int exitCode, @TempDir Path home) {
        String declared =
                "{\"type\":\"Metric\",\"metric\":\"http_req_duration\",\"data\":{\"type\":\"trend\",\"contains\":\"time\",\"thresholds\":[\"p(95)<"
                        + bound + "\"]}}\n";
        Path file = Made.write(
                home.resolve("k6.json"),
                IntStream.range(0, 300)
                        .mapToObj(i -> Made.k6Request("home", i / 10.0, 10 + i % 3))
                        .collect(joining("", declared, "")));
        assertThat(Cli.run("check", file).exitCode()).isEqualTo(exitCode);
    }
}
