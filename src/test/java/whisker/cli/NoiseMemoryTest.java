package whisker.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import whisker.testing.Cli;
import whisker.testing.Made;

class NoiseMemoryTest {
    private final Random random = new Random(11);

    @TempDir
    private Path folder;

    @Test
    void oneRunASideBecomesSharpAndNamesItsSource() {
        past(10, "", _ -> 10);
        pair("", 10.6);
        JsonNode row = compared();
        assertThat(Cli.verdict(row)).isEqualTo("worse");
        assertThat(row.at("/test/noiseSource").asString()).isEqualTo("memory");
        assertThat(row.at("/test/remembered/runs").asInt()).isEqualTo(10);
        assertThat(Cli.run("compare", "a", "b", "--explain", "--store", store()).out())
                .contains("remembered from 10 runs in 10 other stored builds");

        JsonNode ofPaths = Cli.rows(folder.resolve("a"), folder.resolve("b")).getFirst();
        assertThat(Cli.verdict(ofPaths)).isEqualTo("inconclusive");
        assertThat(compared("--no-noise-memory")).isEqualTo(ofPaths);
        assertThat(compared("--run-noise", "4%").at("/test/noiseSource").asString())
                .isEqualTo("stated");
        assertThat(Cli.rows("b", "a", "--store", store()).getFirst().get("p").asDouble())
                .isCloseTo(row.get("p").asDouble(), within(1e-9));
    }

    @Test
    void anotherMachineTeachesNothing() {
        past(10, "machine: quiet", _ -> 10);
        pair("machine: busy", 10.6);
        assertThat(compared().at("/test/noiseSource").asString()).isEqualTo("typical");
    }

    @Test
    void runsStoredTwiceAreNoRepeats() throws IOException {
        pair("", 10.6);
        past(1, "", _ -> 10);
        for (int copy = 0; copy < 9; copy++) {
            Path original =
                    folder.resolve(List.of("a", "b", "past-0").get(copy % 3)).resolve("jmh.json");
            Path again = Made.write(folder.resolve("copy-" + copy).resolve("jmh.json"), Files.readString(original));
            Cli.json("import", again.getParent(), "--store", store());
        }
        assertThat(compared().at("/test/noiseSource").asString()).isEqualTo("typical");
    }

    @Test
    void realChangesInThePastHideNoNewOne() {
        past(12, "", build -> build < 4 ? 20 : build < 8 ? 14 : 10);
        pair("", 11);
        assertThat(Cli.verdict(compared())).isEqualTo("worse");
    }

    @Test
    void forksThatAgreeDoNotHideTheDriftBetweenBuilds() {
        for (int build = 0; build < 12; build++) {
            keep("past-" + build, "", Made.forks(random, 5, 10 * Math.exp(0.06 * random.nextGaussian()), 0.003));
        }
        keep("a", "", Made.forks(random, 5, 10, 0.003));
        keep("b", "", Made.forks(random, 5, 10.6, 0.003));
        assertThat(Cli.verdict(compared("--no-noise-memory"))).isEqualTo("worse");
        assertThat(Cli.verdict(compared())).isEqualTo("inconclusive");
    }

    @Test
    void aBundleKeepsItAlsoWhereANameIsRedacted() {
        past(10, "", _ -> 10);
        pair("", 10.6);
        Path bundle = folder.resolve("review.zip");
        assertThat(Cli.run("report", "a", "b", "-o", bundle, "--store", store()).exitCode())
                .isZero();
        assertThat(Cli.run("verify", bundle).exitCode()).isZero();
        JsonNode row = Cli.rows(bundle).getFirst();
        assertThat(row.get("series").asString()).doesNotContain("/home/ann");
        assertThat(row.get("test")).isEqualTo(compared().get("test"));
    }

    @Test
    void aDamagedBuildStopsNeitherAComparisonNorAHistory() throws SQLException {
        past(10, "", _ -> 10);
        pair("", 10.6);
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + store());
                Statement damage = database.createStatement()) {
            damage.executeUpdate("UPDATE run SET data = zeroblob(9) WHERE build = 3");
        }
        assertThat(compared().at("/test/remembered/builds").asInt()).isEqualTo(9);
        assertThat(Cli.run("history", "--store", store()).err()).contains("past-2 is not in the history");
    }

    private void past(int builds, String facts, IntToDoubleFunction level) {
        IntStream.range(0, builds)
                .forEach(build ->
                        keep("past-" + build, facts, Made.forks(random, 1, level.applyAsDouble(build), 0.005)));
    }

    private void pair(String facts, double candidate) {
        keep("a", facts, Made.forks(random, 1, 10, 0));
        keep("b", facts, Made.forks(random, 1, candidate, 0));
    }

    private void keep(String name, String facts, double[][] forks) {
        Path results = Made.jmh(
                folder.resolve(name),
                List.of(Made.benchmark("a.B.run", Map.of("input", "/home/ann/data/in.txt"), "ms/op", forks)));
        Made.write(results.resolve("whisker.yaml"), facts);
        Cli.json("import", results, "--store", store());
    }

    private JsonNode compared(Object... options) {
        return Cli.rows(Stream.concat(Stream.of("a", "b", "--store", store()), Arrays.stream(options))
                        .toArray())
                .getFirst();
    }

    private Path store() {
        return folder.resolve("store.db");
    }
}
