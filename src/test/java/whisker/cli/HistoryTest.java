package whisker.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import whisker.testing.Cli;
import whisker.testing.Made;

class HistoryTest {
    private final Random random = new Random(5);

    @TempDir
    private Path folder;

    private int imports;

    @Test
    void aLastingShiftIsPlacedAcrossUnitsAndGaps() {
        for (int build = 1; build <= 16; build++) {
            double millis = build == 4 ? 16 : build < 10 ? 10 : 12;
            keep(
                    "v" + build,
                    "",
                    build == 7
                            ? List.of(steady())
                            : List.of(
                                    steady(),
                                    Made.benchmark(
                                            "a.B.run",
                                            Map.of(),
                                            build % 2 == 0 ? "us/op" : "ms/op",
                                            Made.forks(random, 2, build % 2 == 0 ? 1000 * millis : millis, 0.01))));
        }
        JsonNode first = history().get(0);
        assertThat(first.get("series").asString()).startsWith("a.B.run");
        assertThat(texts(first, "shifts", "build")).containsExactly("v10");
        assertThat(texts(first, "shifts", "previous")).containsExactly("v9");
        assertThat(first.at("/shifts/0/change").asDouble()).isCloseTo(0.2, within(0.02));
        assertThat(first.at("/shifts/0/verdict").asString()).isEqualTo("worse");
        assertThat(first.get("points")).hasSize(15);
        assertThat(first.at("/points/3/state").asString()).isEqualTo("odd");
        assertThat(history().at("/1/shifts")).isEmpty();
        assertThat(run("history", "run").out()).contains("at v10", "odd build").doesNotContain("steady");
        assertThat(run("history", "--format", "csv").out().lines()).hasSize(1 + 15 + 16);
        assertThat(run("history", "nothing").err()).contains("No series matches", "a.B.steady");
    }

    @Test
    void machinesAreNeverJoined() {
        for (int build = 0; build < 18; build++) {
            keep(
                    "v" + build,
                    List.of("machine: small", "machine: large", "").get(build / 6),
                    timed(30 - 10 * (build / 6)));
        }
        assertThat(history().valueStream().map(track -> track.get("machine").asString("")))
                .containsExactlyInAnyOrder("small", "large", "");
        assertThat(history())
                .allMatch(track ->
                        track.get("shifts").isEmpty() && track.get("points").size() == 6);
    }

    @Test
    void buildsLineUpByDateOrByVersion() {
        keep("1.10", "date: 2026-03-01", timed(1));
        keep("1.9", "date: 2026-04-01", timed(1));
        keep("1.10-rc1", "date: 2026-02-01T10:00:00+02:00", timed(1));
        keep("v1.10.1", "date: 2026-01-01", timed(1));
        assertThat(texts(history().get(0), "points", "build")).containsExactly("v1.10.1", "1.10-rc1", "1.10", "1.9");
        assertThat(texts(history("--by", "version").get(0), "points", "build"))
                .containsExactly("1.9", "1.10-rc1", "1.10", "v1.10.1");
    }

    @Test
    void aRerunSupersedesItsBuildAndBothStay() {
        for (int build = 1; build <= 8; build++) {
            keep("v" + build, "", timed(build == 3 ? 20 : 10));
        }
        assertThat(keep("v3", "", timed(10)).err()).contains("v3 (2) supersedes v3");
        keep("v8", "commit: another", timed(10));
        JsonNode track = history().get(0);
        assertThat(texts(track, "points", "build")).startsWith("v1", "v2", "v3", "v3 (2)", "v4");
        assertThat(texts(track, "points", "state"))
                .containsOnlyOnce("superseded")
                .doesNotContain("odd");
        assertThat(run("list").out())
                .contains("superseded by v3 (2)", "rerun of v3")
                .doesNotContain("rerun of v8");

        run("rename", "v3 (2)", "v9");
        assertThat(texts(history().get(0), "points", "state"))
                .containsOnlyOnce("odd")
                .doesNotContain("superseded");
    }

    @Test
    void aFailedBuildIsShownAndCountsForNothing() {
        for (int build = 0; build < 10; build++) {
            boolean fails = build == 5;
            Path results = Made.pgbench(
                    folder.resolve("v" + build), 1, 100L * build, 2, _ -> fails ? -1 : 900 + random.nextInt(200));
            run("import", results);
        }
        List<JsonNode> tracks = history().valueStream().toList();
        assertThat(Cli.row(tracks, "all", "p50").at("/points/5/state").asString())
                .isEqualTo("failed");
        assertThat(Cli.row(tracks, "all", "errors").at("/points/5/value").asDouble())
                .isEqualTo(1);
        assertThat(tracks).allMatch(track -> track.get("shifts").isEmpty());
        assertThat(run("chart", "history", "-o", folder.resolve("failed.png")).exitCode())
                .isZero();
    }

    @Test
    void aSeriesMayRiseFromZero() {
        for (int build = 0; build < 10; build++) {
            double bytes = build < 6 ? 0 : 48;
            keep("v" + build, "", List.of(Made.benchmark("a.B.run", Map.of(), "B/op", new double[][] {{bytes, bytes}
            })));
        }
        assertThat(run("history").out()).contains("+∞ at v6");
    }

    @Test
    void theChartStandsAloneAndNamesStayText() {
        assertThat(run("history").out()).contains("holds no results");
        for (int build = 1; build <= 8; build++) {
            keep("<b>|" + build, "machine: /home/ann/rack", List.of(Made.benchmark("a.B.run", new double[][] {
                {build < 5 ? 8 : 16}, {build < 5 ? 10 : 20}
            })));
        }
        assertThat(run("history", "run", "--format", "markdown").out())
                .contains("\\<b\\>\\|5", "16.0–20.0 ms")
                .doesNotContain("18.0 ms");
        Path chart = folder.resolve("history.svg");
        assertThat(run("chart", "history", "-o", chart).exitCode()).isZero();
        assertThat(chart)
                .content(UTF_8)
                .contains("shifted by +100% at &lt;b&gt;|5", "8 builds of 2 runs", "range of its runs")
                .doesNotContain("/home/ann");
    }

    private Map<String, Object> steady() {
        return Made.benchmark("a.B.steady", Made.forks(random, 2, 5, 0.01));
    }

    private List<Map<String, Object>> timed(double millis) {
        return List.of(Made.benchmark("a.B.run", Made.forks(random, 1, millis, 0.005)));
    }

    private Cli keep(String name, String facts, List<Map<String, Object>> benchmarks) {
        Path results = Made.jmh(folder.resolve("import-" + imports++), benchmarks);
        Made.write(results.resolve("whisker.yaml"), facts);
        return run("import", results, "--name", name);
    }

    private Cli run(Object... arguments) {
        return Cli.run(Stream.concat(Arrays.stream(arguments), Stream.of("--store", folder.resolve("store.db")))
                .toArray());
    }

    private JsonNode history(Object... options) {
        return Cli.json(Stream.concat(
                                Stream.of("history", "--store", folder.resolve("store.db")), Arrays.stream(options))
                        .toArray())
                .get("series");
    }

    private static List<String> texts(JsonNode track, String list, String key) {
        return track.get(list)
                .valueStream()
                .map(item -> item.get(key).asString())
                .toList();
    }
}
