package whisker.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import whisker.model.Column;
import whisker.model.Evidence;
import whisker.model.WhiskerException;
import whisker.testing.Cli;
import whisker.testing.Made;

class StoreTest {
    @TempDir
    Path folder;

    private final Random random = new Random(2);

    private final List<Long> backedUp = new ArrayList<>();

    private Path store() {
        return folder.resolve("data ?#").resolve("store.db");
    }

    @Test
    void everySampleIsKeptAfterItsSourceIsGone() throws IOException {
        Path source =
                Made.pgbench(folder.resolve("a"), 1, 0, 300, _ -> random.nextInt(100) == 0 ? -1 : random.nextInt(9000));
        Path log = source.resolve("run-1/pgbench_log.4001");
        List<String> written = Files.readAllLines(log).stream()
                .map(line -> line.split(" ", -1))
                .map(fields -> Long.parseLong(fields[4]) * 1_000_000 + Long.parseLong(fields[5]) + " " + fields[2])
                .sorted()
                .toList();
        JsonNode direct = Cli.json("summary", source);
        Cli.json("import", source, "--store", store());
        Files.delete(log);
        assertThat(Cli.json("summary", "a", "--store", store())).isEqualTo(direct);
        List<String> stored = new ArrayList<>();
        try (Store store = Store.open(store())) {
            Evidence.Samples samples =
                    (Evidence.Samples) store.load(store.builds().getFirst())
                            .series()
                            .getFirst()
                            .runs()
                            .getFirst()
                            .evidence();
            samples.streams()
                    .forEach(stream -> stream.forEachBatch(batch -> {
                        long[] outcomes = batch.column(Column.OUTCOME);
                        IntStream.range(0, batch.size())
                                .forEach(i -> stored.add(batch.times()[i] + " "
                                        + (outcomes.length > 0 && outcomes[i] != 0
                                                ? "failed"
                                                : (long) batch.values()[i])));
                    }));
        }
        assertThat(stored.stream().sorted().toList()).isEqualTo(written);
    }

    @Test
    void importingTheSameFilesAgainChangesNothing() {
        Cli.json("import", Made.SAMPLES, "--store", store());
        JsonNode before = Cli.json("list", "--store", store());
        assertThat(Cli.json("import", Made.SAMPLES, "--store", store()).findValues("new"))
                .map(JsonNode::asBoolean)
                .containsExactly(false, false);
        assertThat(Cli.json("list", "--store", store())).isEqualTo(before);
    }

    @Test
    void changedFilesNeverReplaceAStoredBuild() {
        for (int micros : List.of(100, 200)) {
            Cli.json("import", Made.pgbench(folder.resolve("a"), 1, 0, 1, _ -> micros), "--store", store());
        }
        assertThat(Cli.row(Cli.rows("a", "a (2)", "--store", store()), "all", "p50")
                        .at("/change/value")
                        .asDouble())
                .isEqualTo(1);
    }

    @Test
    void anImportThatFailsStoresNothing() {
        Path good = Made.pgbench(folder.resolve("a"), 1, 0, 1, _ -> 100);
        Made.write(folder.resolve("b/jmh.json"), "[{\"jmhVersion\": \"1.37\", \"benchmark\": \"B.run\"}]");
        assertThat(Cli.run("import", good, folder.resolve("b"), "--store", store())
                        .exitCode())
                .isEqualTo(2);
        assertThat(Cli.json("list", "--store", store()).get("builds")).isEmpty();
    }

    @Test
    void removingABuildGivesItsSpaceBack() throws IOException {
        Cli.json("import", Made.pgbench(folder.resolve("small"), 1, 0, 1, _ -> 100), "--store", store());
        long before = Files.size(store());
        Cli.json(
                "import",
                Made.pgbench(folder.resolve("large"), 1, 0, 2000, _ -> random.nextInt(100_000)),
                "--store",
                store());
        assertThat(Files.size(store())).isGreaterThan(before + 500_000);
        assertThat(Cli.run("remove", "large", "--store", store()).exitCode()).isZero();
        assertThat(Files.size(store())).isLessThan(before + 50_000);
        assertThat(Cli.json("summary", "small", "--store", store())
                        .at("/builds/0/series/0/count")
                        .asInt())
                .isEqualTo(100);
    }

    @Test
    void damageIsReportedAndNeverShownAsNumbers() {
        Cli.json(
                "import",
                Made.pgbench(folder.resolve("a"), 1, 0, 1, _ -> 100),
                Made.pgbench(folder.resolve("b"), 1, 9, 1, _ -> 200),
                "--store",
                store());
        try (Database database = new Database(store())) {
            database.update(
                    "UPDATE digest SET data = zeroblob(length(data)) WHERE build = (SELECT id FROM build WHERE name = 'a')");
        }
        Cli damaged = Cli.run("summary", "a", "--store", store());
        assertThat(damaged.err()).contains("is damaged in build 'a'");
        assertThat(damaged.out()).isEmpty();
        assertThat(Cli.run("summary", "b", "--store", store()).exitCode()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CREATE TABLE theirs (x)                                       | another program's database
            PRAGMA application_id = 1466463083; PRAGMA user_version = 999 | a newer Whisker
            """)
    void aForeignOrNewerDatabaseIsRefusedUntouched(String sql, String cause) throws IOException {
        Path file = folder.resolve("other.db");
        try (Database database = new Database(file)) {
            database.execute(sql);
        }
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(() -> Store.open(file)).hasMessageContaining(cause);
        assertThat(file).hasBinaryContent(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 99, 40_000})
    void aFileThatIsNoDatabaseIsRefusedUntouched(int length) {
        Path file = Made.write(folder.resolve("notes.txt"), "n".repeat(length));
        assertThatThrownBy(() -> Store.open(file)).hasMessageContaining("is not a Whisker store");
        assertThat(file).hasContent("n".repeat(length));
        assertThat(folder.toFile().list()).containsExactly("notes.txt");
    }

    @Test
    void migrationsRunOnceInOrderAndAllOrNothing() {
        try (Database database = new Database(folder.resolve("old.db"))) {
            List<String> first = List.of("CREATE TABLE kept (n); INSERT INTO kept VALUES (1)");
            upgrade(database, first);
            assertThatThrownBy(() -> upgrade(database, List.of(first.getFirst(), "UPDATE kept SET n = 0", "not SQL")))
                    .isInstanceOf(WhiskerException.class);
            for (int again = 0; again < 2; again++) {
                upgrade(database, List.of(first.getFirst(), "UPDATE kept SET n = n + 1", "UPDATE kept SET n = n * 10"));
            }
            assertThat(database.number("SELECT n FROM kept")).isEqualTo(20);
            assertThat(backedUp).containsExactly(1L, 1L);
        }
    }

    private void upgrade(Database database, List<String> migrations) {
        Schema.upgrade(database, migrations, backedUp::add, () -> {});
    }
}
