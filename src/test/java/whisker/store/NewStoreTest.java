package whisker.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import whisker.model.WhiskerException;
import whisker.testing.Cli;
import whisker.testing.Made;

class NewStoreTest {
    @TempDir
    Path folder;

    private Path store;
    private Path results;

    @BeforeEach
    void writeResults() throws IOException {
        store = Files.createDirectory(folder.resolve("kept")).resolve("store.db");
        results = Made.pgbench(folder.resolve("a"), 1, 0, 20, seconds -> 100 + seconds);
    }

    @Test
    void aFirstImportGivesTheStoreThatAnyOtherDoesAndNoFurtherFile() {
        Path ordinary = folder.resolve("ordinary.db");
        Store.open(ordinary).close();
        Cli.json("import", results, "--store", ordinary);

        Cli.json("import", results, "--store", store);

        assertThat(folder.resolve("kept").toFile().list()).containsExactly("store.db");
        assertThat(Contents.ofSound(store)).isEqualTo(Contents.ofSound(ordinary));
        try (Database made = new Database(store)) {
            assertThat(made.query(
                            "SELECT * FROM pragma_journal_mode, pragma_page_size, pragma_auto_vacuum",
                            row -> row.getString(1) + " " + row.getInt(2) + " " + row.getInt(3)))
                    .containsExactly("wal 16384 2");
        }
    }

    @Test
    void aStoreThatAnotherMadeMeanwhileIsKept() {
        Optional<String> made = NewStore.from(
                store,
                _ -> Cli.json("import", results, "--name", "other", "--store", store)
                        .toString());

        assertThat(made).isEmpty();
        assertThat(Contents.ofSound(store)).containsOnlyKeys("other");
        assertThat(folder.resolve("kept").toFile().list()).containsExactly("store.db");
    }

    @Test
    void firstImportsThatRaceAreAllStored() {
        List<String> names = List.of("a", "b", "c", "d");
        names.forEach(name -> Made.pgbench(folder.resolve(name), 1, 0, 100, _ -> name.charAt(0)));

        names.stream()
                .map(name -> CompletableFuture.supplyAsync(
                        () -> Cli.json("import", folder.resolve(name), "--store", store), Thread.ofPlatform()::start))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(Contents.ofSound(store)).containsOnlyKeys(names);
    }

    @Test
    void aFailedFirstImportLeavesNothing() {
        assertThatThrownBy(() -> NewStore.from(store, _ -> {
                    throw new WhiskerException("No.");
                }))
                .hasMessage("No.");

        assertThat(folder.resolve("kept")).isEmptyDirectory();
    }

    @Test
    void theLogOfADeletedStoreDoesNotEnterTheNewOne() throws IOException {
        Path old = folder.resolve("old.db");
        Cli.json("import", results, "--name", "old", "--store", old);
        try (Database database = new Database(old)) {
            database.execute("DELETE FROM chunk; UPDATE build SET name = 'stale'");
            Files.copy(Path.of(old + "-wal"), Path.of(store + "-wal"));
        }

        Cli.json("import", results, "--store", store);

        assertThat(Contents.ofSound(store)).containsOnlyKeys("a");
    }

    @Test
    void whatAKilledImportLeftIsClearedOnceItIsOld() throws IOException {
        Path abandoned = Made.write(Path.of(store + ".1f.whisker-draft"), "x");
        Path inUse = Made.write(Path.of(store + ".2f.whisker-draft"), "x");
        Path users = Made.write(Path.of(store + ".draft"), "x");
        for (Path file : List.of(abandoned, users)) {
            Files.setLastModifiedTime(file, FileTime.from(Instant.EPOCH));
        }

        Cli.json("import", results, "--store", store);

        assertThat(abandoned).doesNotExist();
        assertThat(inUse).exists();
        assertThat(users).exists();
    }

    @Test
    void aLinkToNowhereIsNamedAsOne() throws IOException {
        Files.createSymbolicLink(store, folder.resolve("gone.db"));

        assertThat(Cli.run("import", results, "--store", store).err()).contains("a link to a file that is not there");
    }
}
