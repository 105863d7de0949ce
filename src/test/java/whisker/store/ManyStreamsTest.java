package whisker.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import whisker.testing.Cli;
import whisker.testing.Made;

/** A log of several blocks, whose threads each see a few samples of many requests. */
class ManyStreamsTest {
    private static final int NAMES = 400;

    @TempDir
    Path folder;

    private final Map<String, List<Double>> written = new HashMap<>();
    private Path store;

    @BeforeEach
    void importThem() {
        Random random = new Random(3);
        StringBuilder log = new StringBuilder("timeStamp,elapsed,label,responseCode,threadName,success\n");
        for (int i = 0; i < 40_000; i++) {
            String name = "page " + (int) (NAMES * Math.pow(random.nextDouble(), 3)) + " of the shop".repeat(i % 2 * 3);
            int millis = random.nextInt(500);
            boolean succeeded = i < 30_000 || random.nextInt(10) > 0;
            log.append((Made.EPOCH * 1000 + i) + "," + millis + "," + name + ",200,Users 1-1," + succeeded + "\n");
            if (succeeded) {
                written.computeIfAbsent(name, _ -> new ArrayList<>()).add((double) millis);
            }
        }
        store = folder.resolve("store.db");
        Cli.json("import", Made.write(folder.resolve("a/results.jtl"), log).getParent(), "--store", store);
    }

    @Test
    void eachHasItsOwnSamples() {
        Map<String, List<Double>> found = new HashMap<>();
        for (JsonNode series : Cli.json("summary", "a", "--store", store).at("/builds/0/series")) {
            found.put(
                    series.get("name").asString(),
                    List.of(
                            series.get("count").asDouble(),
                            series.at("/statistics/p95/value").asDouble()));
        }

        assertThat(written)
                .hasSize(2 * NAMES)
                .allSatisfy((name, values) -> assertThat(found.get(name))
                        .containsExactly(
                                (double) values.size(),
                                Made.nearestRank(
                                        values.stream()
                                                .mapToDouble(Double::doubleValue)
                                                .toArray(),
                                        950)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DELETE FROM digest WHERE stream = 700",
                "DELETE FROM tally WHERE stream = 700",
                "UPDATE digest SET stream = 701 WHERE stream = 700",
                "UPDATE digest SET data = zeroblob(length(data)) WHERE stream = 700"
            })
    void damageToOneIsReported(String damage) {
        try (Database database = new Database(store)) {
            database.execute(damage);
        }

        assertThat(Cli.run("summary", "a", "--store", store).err()).contains("is damaged in build 'a'");
    }
}
