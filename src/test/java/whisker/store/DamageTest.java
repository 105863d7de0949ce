package whisker.store;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.model.WhiskerException;
import whisker.testing.Cli;
import whisker.testing.Made;

class DamageTest {
    private static final int PAGE = 16_384;

    @TempDir
    Path folder;

    private final Random random = new Random(9);
    private Path store;
    private Map<String, String> intact;

    @BeforeEach
    void storeTwoBuilds() {
        store = folder.resolve("store.db");
        for (String name : List.of("a", "b")) {
            Cli.json(
                    "import",
                    Made.pgbench(folder.resolve(name), 1, 0, 400, _ -> random.nextInt(1_000_000)),
                    "--store",
                    store);
        }
        intact = Contents.ofSound(store);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE digest SET data = zeroblob(length(data)) WHERE build = 1",
                "UPDATE chunk SET data = x'' WHERE id = 2",
                "DELETE FROM chunk WHERE id = 2",
                "DELETE FROM digest WHERE build = 1",
                "UPDATE chunk SET last_us = last_us - 1 WHERE id = 1",
                "UPDATE run SET data = x'00' WHERE build = 1",
                "UPDATE run SET unit = 'ms' WHERE build = 1",
                "UPDATE run SET reported = '{\"mean\":1}' WHERE build = 1",
                "DELETE FROM run WHERE build = 1",
                "UPDATE invocation SET activity = x'ffffffff' WHERE build = 1",
                "UPDATE series SET better = 'HIGHER' WHERE build = 1",
                "UPDATE build SET facts = '{\"commi', tools = '[?' WHERE id = 1",
                "INSERT INTO left_out VALUES (1, 'run-1/pgbench_log.4001', 0, '', 'x')"
            })
    void aDamagedBuildIsNamedAndCanBeReplaced(String damage) {
        try (Database database = new Database(store)) {
            database.execute(damage);
        }
        assertOnlyAIsDamagedAndCanBeReplaced();
    }

    @Test
    void soCanOneWithPagesThatSqliteCannotRead() throws IOException {
        long page;
        try (Database database = new Database(store)) {
            page = database.number("SELECT min(pageno) FROM dbstat WHERE name = 'digest' AND pagetype = 'overflow'");
        }
        byte[] bytes = Files.readAllBytes(store);
        Arrays.fill(bytes, (int) (page - 1) * PAGE, (int) page * PAGE, (byte) 0x55);
        Files.write(store, bytes);
        assertOnlyAIsDamagedAndCanBeReplaced();
    }

    @Test
    void theOtherBuildsAreStillComparedAndFollowed() {
        Cli.json("import", Made.pgbench(folder.resolve("c"), 1, 400, 10, _ -> 100), "--store", store);
        try (Database database = new Database(store)) {
            database.execute("DELETE FROM digest WHERE build = 1");
        }
        assertThat(Cli.rows("b", "c", "--store", store)).isNotEmpty();
        assertThat(Cli.json("history", "--store", store).get("diagnostics").toString())
                .contains("is damaged in build 'a'");
    }

    @Test
    void aFileThatWasCutShortKeepsItsEarlierBuilds() throws IOException {
        Files.write(store, Arrays.copyOf(Files.readAllBytes(store), (int) Files.size(store) - 2 * PAGE));
        assertThat(Contents.of(store)).containsEntry("a", intact.get("a"));
        assertThat(Contents.of(store).get("b")).contains("is damaged in build 'b'");
    }

    @Test
    void noChangedByteGivesOtherNumbers() throws IOException {
        byte[] bytes = Files.readAllBytes(store);
        int[] written =
                IntStream.range(PAGE, bytes.length).filter(at -> bytes[at] != 0).toArray();
        Map<Integer, List<Integer>> byPage = Arrays.stream(written).boxed().collect(groupingBy(at -> at / PAGE));
        int reported = 0;
        for (int trial = 0; trial < Integer.getInteger("whisker.flips", 200); trial++) {
            List<Integer> places = byPage.getOrDefault(1 + trial % byPage.size(), List.of(PAGE));
            int at = places.get(random.nextInt(places.size()));
            byte[] damaged = bytes.clone();
            damaged[at] ^= (byte) (1 << random.nextInt(8));
            Files.write(store, damaged);
            try {
                for (String content : Contents.of(store).values()) {
                    if (!intact.containsValue(content)) {
                        assertThat(content).as("byte " + at).contains("is damaged");
                        reported++;
                    }
                }
            } catch (WhiskerException wholeStore) {
                assertThat(wholeStore).as("byte " + at).hasMessageContaining("is damaged");
            }
        }
        assertThat(reported).isGreaterThan(50);
    }

    private void assertOnlyAIsDamagedAndCanBeReplaced() {
        assertThat(Contents.of(store).get("a")).contains("is damaged in build 'a'");
        assertThat(Contents.of(store)).containsEntry("b", intact.get("b"));
        assertThat(Cli.json("list", "--store", store).get("builds")).hasSize(2);
        assertThat(Cli.run("remove", "a", "--store", store).err()).isEmpty();
        Cli.json("import", folder.resolve("a"), "--store", store);
        assertThat(Contents.of(store)).isEqualTo(intact);
    }
}
