package whisker.analysis;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import whisker.model.LeftOut;
import whisker.model.Series;
import whisker.testing.Cli;
import whisker.testing.Made;
import whisker.workspace.Workspace;

/** Windows of time, runs that are left out, and comparisons inside a build. */
class ScopeTest {
    @TempDir
    Path folder;

    private final Random random = new Random(11);

    @ParameterizedTest
    @CsvSource({"30s, 0, 30, 200", "0, -10s, 0, 190", "12.5, 1m, 12.5, 60", "-20s, -500ms, 180, 199.5"})
    void aWindowGivesTheExactNumbersOfItsSamples(String from, String to, double start, double end) {
        List<double[]> samples = new ArrayList<>();
        StringBuilder lines = new StringBuilder(Made.k6Request("home", 0.001, 1) + Made.k6Request("home", 200, 1));
        samples.addAll(List.of(new double[] {0.001, 1}, new double[] {200, 1}));
        for (int i = 0; i < 20_000; i++) {
            double seconds = 1 + Math.rint(random.nextDouble() * 198e6) / 1e6;
            samples.add(new double[] {seconds, (5 + seconds) * Math.exp(0.2 * random.nextGaussian())});
            lines.append(Made.k6Request("home", seconds, samples.getLast()[1]));
        }
        double[] kept = samples.stream()
                .filter(sample -> sample[0] >= start && (sample[0] < end || end == 200))
                .mapToDouble(sample -> sample[1])
                .toArray();
        JsonNode result = Cli.json("summary", Made.write(folder.resolve("k6.json"), lines), "--from", from, "--to", to);
        JsonNode series = result.at("/builds/0/series/0");
        assertThat(series.get("count").asInt()).isEqualTo(kept.length);
        assertThat(series.at("/statistics/p99/value").asDouble()).isEqualTo(Made.nearestRank(kept, 990));
        assertThat(series.at("/statistics/throughput/value").asDouble())
                .isCloseTo(kept.length / (end - start), withinPercentage(0.001));
        assertThat(result.at("/caveats/0").asString()).startsWith("Each run counts from ");
    }

    @Test
    void aWindowThatLeavesNothingIsRefused() {
        Cli refused = Cli.run("summary", Made.pgbench(folder, 1, 0, 5, _ -> 100), "--from", "30s");
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains("leaves nothing of run-1/pgbench_log.4001 in ", ", which lasted 4.99 s");
    }

    @Test
    void aWindowSaysWhenItChangesNothing() {
        Path build = Made.jmh(folder, List.of(Made.benchmark("B.run", Made.forks(random, 2, 1, 0))));
        assertThat(Cli.run("summary", build, "--from", "5s").out())
                .contains("changes nothing, since these results have no clock");
    }

    @Test
    void aRunThatIsLeftOutIsOutOfTheNumbersAndInTheCaveats() {
        Path store = folder.resolve("store.db");
        Path build = Made.jmh(
                folder.resolve("a"),
                List.of(
                        Made.benchmark("B.one", new double[][] {{2, 2}, {2, 2}, {12, 12}}),
                        Made.benchmark("B.two", new double[][] {{1, 1}, {2, 2}, {3, 3}})));
        Cli.json("import", build, "--store", store);
        try (Workspace workspace = Workspace.open(store)) {
            Series series = workspace.load(workspace.named("a")).series().getFirst();
            assertThatThrownBy(() -> LeftOut.of(series, series.runs().getLast(), " "))
                    .hasMessageContaining("needs a written reason");
            workspace.leaveOut(
                    workspace.named("a"), LeftOut.of(series, series.runs().getLast(), "a backup ran"));
        }
        JsonNode result = Cli.json("summary", "a", "--store", store);
        assertThat(result.at("/builds/0/series/0/statistics/mean/value").asDouble())
                .isEqualTo(2);
        assertThat(result.at("/builds/0/series/1/runs").asInt()).isEqualTo(3);
        assertThat(result.at("/caveats/0").asString()).contains("fork 3 of B.one", "a backup ran");
    }

    @Test
    void theValuesOfAParameterAreComparedInsideABuild() {
        Path build = Made.jmh(
                folder,
                Stream.of("a", "b")
                        .flatMap(engine -> Stream.of(2, 10)
                                .map(size -> Made.benchmark(
                                        "B.run",
                                        Map.of("engine", engine, "size", "" + size),
                                        "ms/op",
                                        Made.forks(random, 4, size * (engine.equals("a") ? 1 : 1.5), 0.002))))
                        .toList());
        JsonNode result = Cli.json("compare", build, "--along", "engine");
        assertThat(result.get("baseline").asString()).isEqualTo("engine=a");
        List<JsonNode> rows = result.at("/comparisons/0/rows").valueStream().toList();
        assertThat(rows).map(Cli::verdict).containsExactly("worse", "worse");
        assertThat(Cli.row(rows, "B.run [avgt, size=10]", "mean")
                        .get("difference")
                        .asDouble())
                .isCloseTo(5, within(0.1));
        assertThat(Cli.run("compare", build, "--along", "colour").err()).contains("It varies engine, size.");
    }

    @Test
    void twoSeriesOfDifferentToolsGiveTheirOverhead() {
        Made.pgbench(folder, 1, 0, 10, _ -> 2000);
        Made.write(
                folder.resolve("k6.json"),
                IntStream.range(0, 500)
                        .mapToObj(i -> Made.k6Request("query", i / 50.0, 5))
                        .collect(joining()));
        JsonNode row = Cli.row(Cli.rows(folder, "--pair", "pgbench:all", "query"), "query against pgbench all", "p50");
        assertThat(List.of(
                        row.get("difference").asDouble(),
                        row.at("/change/value").asDouble()))
                .containsExactly(3000.0, 1.5);
        assertThat(Cli.run("compare", folder, "--pair", "pgbench:all", "query").out())
                .contains("+3.00 ms", "+150%");
        assertThat(Cli.run("compare", folder, "--pair", "all", "query").err())
                .contains("matches several series", "k6:all", "pgbench:all");
    }
}
