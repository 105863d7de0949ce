package whisker.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import whisker.model.BuildInfo;
import whisker.model.Evidence;
import whisker.model.Progress;
import whisker.model.SampleStream;
import whisker.testing.Cli;
import whisker.testing.Made;
import whisker.workspace.SafeFile;
import whisker.workspace.Workspace;

/** Each open store has connections of its own, as another process would. */
class SharingTest {
    @TempDir
    Path folder;

    private Path store;

    @BeforeEach
    void storeABuild() {
        store = folder.resolve("data/store.db");
        importBuild("a");
    }

    @Test
    void duringAnImportReadersGoOnAndASecondWriterSaysThatItWaits() throws Exception {
        Map<String, String> before = Contents.of(store);
        CompletableFuture<String> notice = new CompletableFuture<>();
        try (Store importing = Store.open(store);
                Workspace second = Workspace.open(store)) {
            second.whenWaiting(notice::complete);
            importing
                    .write(new Progress(), writer -> {
                        writer.edit(importing.builds().getFirst()).describe(Map.of("notes", "x".repeat(8_000_000)));
                        assertThat(Contents.of(store)).isEqualTo(before);
                        CompletableFuture<Void> renaming =
                                CompletableFuture.runAsync(() -> second.rename(second.named("a"), "b"));
                        assertThat(notice.orTimeout(2, TimeUnit.MINUTES).join())
                                .startsWith("Waiting for another Whisker");
                        assertThat(renaming).isNotDone();
                        return renaming;
                    })
                    .join();
            assertThat(second.named("b").facts()).containsKey("notes");
        }
    }

    @Test
    void aWaitingImportCanBeCancelled() {
        Progress progress = new Progress();
        try (Store first = Store.open(store);
                Store second = Store.open(store)) {
            second.whenWaiting(_ -> progress.cancel());
            assertThatThrownBy(() -> first.write(new Progress(), _ -> second.write(progress, _ -> true)))
                    .isInstanceOf(CancellationException.class);
        }
    }

    @Test
    void aBuildThatIsRemovedWhileItIsReadGivesNoPartOfItsSamples() {
        try (Store reading = Store.open(store)) {
            BuildInfo info = reading.builds().getFirst();
            SampleStream stream = ((Evidence.Samples) reading.load(info)
                            .series()
                            .getFirst()
                            .runs()
                            .getFirst()
                            .evidence())
                    .streams()
                    .getFirst();
            assertThatThrownBy(() -> stream.forEachBatch(_ -> {
                        Cli.run("remove", "a", "--store", store);
                        importBuild("b");
                    }))
                    .hasMessageContaining("was removed");
            assertThatThrownBy(() -> stream.forEachDigest(_ -> {})).hasMessageContaining("was removed");
            assertThatThrownBy(() -> reading.load(info)).hasMessageContaining("was removed");
        }
    }

    @Test
    void aStoreThatANewerWhiskerHasUpgradedMeanwhileIsNotWritten() {
        try (Workspace older = Workspace.open(store);
                Database newer = new Database(store)) {
            newer.execute("PRAGMA user_version = 999");
            assertThatThrownBy(() -> older.rename(older.named("a"), "b")).hasMessageContaining("a newer Whisker");
        }
    }

    @Test
    void spaceComesBackWhileAWindowHasTheStoreOpen() {
        try (Workspace window = Workspace.open(store)) {
            assertThat(window.builds()).hasSize(1);
            long before = FileUtils.sizeOf(store.getParent().toFile());
            importBuild("b");
            assertThat(store.resolveSibling("store.db-wal")).isEmptyFile();
            assertThat(FileUtils.sizeOf(store.getParent().toFile())).isGreaterThan(before + 200_000);
            Cli.run("remove", "b", "--store", store);
            assertThat(FileUtils.sizeOf(store.getParent().toFile())).isLessThan(before + 50_000);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theStoreItsLogAndItsBackupArePrivate() throws IOException {
        Path old = StoreVersionsTest.unpack(1, store.resolveSibling("old.db"));
        Store.open(old).close();
        try (Store open = Store.open(store)) {
            assertThat(open.builds()).hasSize(1);
            for (String name : List.of(".", "store.db", "store.db-wal", "store.db-shm", "old.db.v1-backup")) {
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(store.resolveSibling(name))))
                        .as(name)
                        .endsWith("------");
            }
        }
    }

    @Test
    void onlyAbandonedTemporaryFilesAreCleared() throws IOException {
        Path exports = folder.resolve("exports");
        for (String name : List.of(".1f.whisker-part", "chart.png")) {
            Files.setLastModifiedTime(
                    Made.write(exports.resolve(name), "old"),
                    FileTime.from(Instant.now().minusSeconds(7200)));
        }
        Made.write(exports.resolve(".2e.whisker-part"), "being written");
        SafeFile.write(exports.resolve("new.txt"), out -> out.write(1));
        assertThat(exports.toFile().list()).containsExactlyInAnyOrder(".2e.whisker-part", "chart.png", "new.txt");
    }

    private void importBuild(String name) {
        Random random = new Random(3);
        Cli.json(
                "import",
                Made.pgbench(folder.resolve(name), 1, 0, 400, _ -> random.nextInt(1_000_000)),
                "--store",
                store);
    }
}
