package whisker.store;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import whisker.ingest.Fixtures;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.LeftOut;
import whisker.model.Series;
import whisker.testing.Cli;
import whisker.testing.Made;
import whisker.workspace.Workspace;

/** A small store of each format version, with the numbers that the Whisker which wrote it read from it. */
class StoreVersionsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/stores");

    @TempDir
    Path folder;

    static IntStream versions() {
        return IntStream.rangeClosed(1, Schema.MIGRATIONS.size());
    }

    @ParameterizedTest
    @MethodSource("versions")
    void aStoreOfEachVersionGivesItsRecordedNumbers(int version) throws IOException {
        assertThat(fixture(version))
                .as("Make it with: ./mvnw test -Dtest='StoreVersionsTest#make*' -Dwhisker.makeFixture=true")
                .exists();
        Path store = unpack(version, folder.resolve("store.db"));
        assertThat(versionOf(store)).isEqualTo(version);

        assertThat(numbers(store)).isEqualTo(recorded(version));

        assertThat(versionOf(store)).isEqualTo(Schema.MIGRATIONS.size());
        Path backup = folder.resolve("store.db.v" + version + "-backup");
        if (version == Schema.MIGRATIONS.size()) {
            assertThat(backup).doesNotExist();
        } else {
            assertThat(versionOf(backup)).isEqualTo(version);
            assertThat(numbers(backup)).isEqualTo(recorded(version));
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "whisker.makeFixture", matches = "true")
    void makeTheFixtureOfTheCurrentVersion() throws IOException {
        int version = Schema.MIGRATIONS.size();
        Path store = folder.resolve("store.db");
        Random random = new Random(version);
        for (int run = 1; run <= 3; run++) {
            Made.pgbench(
                    folder.resolve("samples"),
                    run,
                    10L * run,
                    4,
                    _ -> random.nextInt(50) == 0 ? -1 : 500 + random.nextInt(900));
        }
        Made.jmh(
                folder.resolve("iterations"),
                List.of(Made.benchmark("shop.Cart.add", Made.forks(random, 3, 12, 0.02))));
        Cli.json("import", folder.resolve("samples"), "--name", "samples", "--store", store);
        Cli.json("import", folder.resolve("iterations"), "--name", "iterations", "--store", store);
        Cli.json("import", Fixtures.recorded("hdr-hlog-tagged"), "--name", "histogram", "--store", store);
        Cli.json("import", Fixtures.recorded("pgbench-aggregate"), "--name", "intervals", "--store", store);
        Cli.json("import", Fixtures.recorded("k6-summary-only"), "--name", "reported", "--store", store);
        try (Workspace workspace = Workspace.open(store)) {
            Build samples = workspace.load(workspace.named("samples"));
            Series series = samples.series().getFirst();
            workspace.describe(samples.info(), Map.of("commit", "4f2a9c1", "machine", "bench-2"));
            workspace.leaveOut(samples.info(), LeftOut.of(series, series.runs().get(1), "A backup ran."));
        }
        try (Database database = new Database(store)) {
            database.execute("UPDATE build SET source = '/results/' || name; VACUUM");
        }
        Files.createDirectories(FIXTURES);
        try (OutputStream out =
                new GZIPOutputStream(Files.newOutputStream(fixture(version), StandardOpenOption.CREATE_NEW))) {
            Files.copy(store, out);
        }
        Files.writeString(FIXTURES.resolve("v" + version + ".txt"), numbers(store));
        assertThat(numbers(unpack(version, folder.resolve("copy.db")))).isEqualTo(recorded(version));
    }

    static Path unpack(int version, Path target) throws IOException {
        return Files.write(target, Fixtures.bytes(fixture(version)));
    }

    static String recorded(int version) throws IOException {
        return Files.readString(FIXTURES.resolve("v" + version + ".txt"));
    }

    static long versionOf(Path store) {
        try (Database database = new Database(store)) {
            return database.number("PRAGMA user_version");
        }
    }

    /** Only what the stored evidence decides, so that a better analysis leaves the record true. */
    static String numbers(Path store) {
        StringBuilder text = new StringBuilder();
        try (Workspace workspace = Workspace.open(store)) {
            for (BuildInfo build : workspace.builds()) {
                text.append(build.name() + " " + new TreeMap<>(build.facts()) + "\n");
                workspace
                        .load(build)
                        .leftOut()
                        .forEach(run -> text.append("  without " + run.source() + ": " + run.reason() + "\n"));
                text.append(series(Cli.json("summary", build.name(), "--store", store)));
            }
        }
        return text + "samples from 1 s\n" + series(Cli.json("summary", "samples", "--from", "1s", "--store", store));
    }

    private static String series(JsonNode summary) {
        return summary.at("/builds/0/series")
                .valueStream()
                .map(series -> "  " + series.get("name").asString() + ": "
                        + series.get("evidence").asString()
                        + ", " + series.get("runs") + " runs, " + series.get("count") + " values"
                        + Stream.of("min", "p50", "p99", "max", "mean")
                                .filter(key -> series.at("/statistics/" + key + "/value")
                                        .isNumber())
                                .map(key -> String.format(
                                        Locale.ROOT,
                                        ", %s %.9g",
                                        key,
                                        series.at("/statistics/" + key + "/value")
                                                .asDouble()))
                                .collect(joining())
                        + "\n")
                .collect(joining());
    }

    private static Path fixture(int version) {
        return FIXTURES.resolve("v" + version + ".db.gz");
    }
}
