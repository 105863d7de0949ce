package whisker.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import whisker.model.Unit;
import whisker.testing.Cli;
import whisker.testing.Made;

/** What must not change a result. */
class InvarianceTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void percentilesEqualThoseOfASortedArray(int seed) {
        Random random = new Random(seed);
        DoubleStream.Builder all = DoubleStream.builder();
        for (int run = 1; run <= 1 + seed % 3; run++) {
            Made.pgbench(folder, run, 1000L * run, 1 + random.nextInt(seed * 40), _ -> {
                double micros = Math.rint(300 * Math.exp(0.4 * seed * random.nextGaussian()));
                if (random.nextInt(50) == 0) {
                    return -1;
                }
                all.add(Math.min(micros, 5e7));
                return Math.min(micros, 5e7);
            });
        }
        double[] values = all.build().toArray();
        JsonNode statistics =
                Cli.json("summary", folder, "--percentile", "p99.9,p0.1").at("/builds/0/series/0/statistics");
        Map.of("min", 0, "p0.1", 1, "p50", 500, "p95", 950, "p99", 990, "p99.9", 999, "max", 1000)
                .forEach((key, permille) -> assertThat(
                                statistics.get(key).get("value").asDouble())
                        .as(key)
                        .isEqualTo(Made.nearestRank(values, permille)));
        assertThat(statistics.at("/mean/value").asDouble())
                .isCloseTo(Arrays.stream(values).average().orElseThrow(), withinPercentage(1e-9));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void swappingTheBuildsMirrorsEveryRow(int runs) {
        Random random = new Random(runs);
        for (String build : List.of("a", "b")) {
            Made.jmh(
                    folder.resolve(build),
                    IntStream.range(0, 40)
                            .mapToObj(i -> Made.benchmark(
                                    "B.case" + i,
                                    Made.forks(random, runs, build.equals("a") ? 100 : 100 + i % 4 * i, 0.02)))
                            .toList());
            for (int run = 1; run <= runs; run++) {
                Made.pgbench(
                        folder.resolve(build),
                        run,
                        100L * run + (build.equals("a") ? 0 : 50),
                        5,
                        _ -> random.nextInt(60) == 0
                                ? -1
                                : (build.equals("a") ? 900 : 1000) * Math.exp(0.3 * random.nextGaussian()));
            }
        }
        List<JsonNode> backwards = Cli.rows(folder.resolve("b"), folder.resolve("a"));
        assertThat(Cli.rows(folder.resolve("a"), folder.resolve("b")))
                .hasSize(46)
                .allSatisfy(row -> {
                    String statistic = row.get("statistic").asString();
                    JsonNode mirrored = Cli.row(backwards, row.get("series").asString(), statistic);
                    DoubleUnaryOperator mirror = change -> statistic.equals("errors") ? -change : 1 / (1 + change) - 1;
                    Map.of("value", "value", "low", "high", "high", "low")
                            .forEach((key, opposite) -> assertThat(
                                            mirrored.get("change").get(opposite).asDouble())
                                    .isCloseTo(
                                            mirror.applyAsDouble(
                                                    row.get("change").get(key).asDouble()),
                                            within(1e-7)));
                    assertThat(mirrored.get("q").asDouble())
                            .isCloseTo(row.get("q").asDouble(), within(1e-9));
                    assertThat(Cli.verdict(mirrored))
                            .isEqualTo(Pattern.compile("worse|better")
                                    .matcher(Cli.verdict(row))
                                    .replaceAll(word -> word.group().equals("worse") ? "better" : "worse"));
                });
    }

    @Test
    void theUnitChangesNothing() {
        Random random = new Random(8);
        List<double[][]> forks = Stream.generate(() -> Made.forks(random, 3, 100, 0.05))
                .limit(40)
                .toList();
        BiFunction<String, Integer, Path> saved = (unit, first) -> Made.jmh(
                folder.resolve(unit + first),
                IntStream.range(0, 20)
                        .mapToObj(i -> Made.benchmark(
                                "B.case" + i,
                                Map.of(),
                                unit + "/op",
                                Arrays.stream(forks.get(first + i))
                                        .map(fork -> Arrays.stream(fork)
                                                .map(value -> value * Unit.US.factorTo(Unit.of(unit)))
                                                .toArray())
                                        .toArray(double[][]::new)))
                        .toList());
        assertSameFindings(
                Cli.rows(saved.apply("ns", 0), saved.apply("s", 20)),
                Cli.rows(saved.apply("us", 0), saved.apply("us", 20)));
    }

    @Test
    void theOrderOfFilesAndLinesChangesNothing() {
        for (boolean shuffled : List.of(false, true)) {
            Random random = new Random(9);
            for (int run = 0; run < 8; run++) {
                int start = 100 * run;
                List<String> lines = new ArrayList<>(IntStream.range(0, 900)
                        .mapToObj(i -> Made.k6Request(
                                "route" + i % 2, start + i / 50.0, 20 * Math.exp(0.4 * random.nextGaussian())))
                        .toList());
                if (shuffled) {
                    Collections.shuffle(lines, new Random(run));
                }
                Made.write(
                        folder.resolve(shuffled + "-" + run % 2)
                                .resolve("run-" + (shuffled ? 4 - run / 2 : 1 + run / 2) + ".json"),
                        String.join("", lines));
            }
        }
        assertSameFindings(
                Cli.rows(folder.resolve("true-0"), folder.resolve("true-1")),
                Cli.rows(folder.resolve("false-0"), folder.resolve("false-1")));
    }

    @Test
    void theNumberOfThreadsChangesNothing() throws Exception {
        Random random = new Random(10);
        for (String build : List.of("a", "b")) {
            Made.pgbench(folder.resolve(build), 1, 0, 900, _ -> 1000 * Math.exp(random.nextGaussian()));
            Made.jmh(
                    folder.resolve(build),
                    IntStream.range(0, 30)
                            .mapToObj(i -> Made.benchmark("B.case" + i, Made.forks(random, 3, 100, 0.03)))
                            .toList());
        }
        assertThat(comparedOn(1)).contains("\"verdict\"").isEqualTo(comparedOn(5));
    }

    private String comparedOn(int processors) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:ActiveProcessorCount=" + processors,
                        "-XX:TieredStopAtLevel=1",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "whisker.app.Main",
                        "compare",
                        folder.resolve("a").toString(),
                        folder.resolve("b").toString(),
                        "--format",
                        "json")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).isZero();
        return out;
    }

    private static void assertSameFindings(List<JsonNode> actual, List<JsonNode> expected) {
        assertThat(actual).isNotEmpty().hasSameSizeAs(expected).allSatisfy(row -> {
            JsonNode twin = Cli.row(
                    expected, row.get("series").asString(), row.get("statistic").asString());
            assertThat(Cli.verdict(row)).isEqualTo(Cli.verdict(twin));
            Stream.of("/change/value", "/change/low", "/change/high", "/p", "/q")
                    .forEach(key -> assertThat(row.at(key).asDouble())
                            .as(key)
                            .isCloseTo(twin.at(key).asDouble(), within(1e-7)));
        });
    }
}
