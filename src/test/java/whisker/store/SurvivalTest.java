package whisker.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import whisker.testing.Children;
import whisker.testing.Cli;
import whisker.testing.Made;

/** Real processes on a real file. docs/architecture.md has the options for the long forms. */
@DisabledOnOs(OS.WINDOWS)
class SurvivalTest {
    private static final int KILLS_OF_EACH = Math.ceilDiv(Integer.getInteger("whisker.kills", 9), 3);

    @TempDir
    Path folder;

    private final Random random = new Random(9);

    enum Change {
        IMPORT,
        REMOVAL,
        MIGRATION
    }

    @ParameterizedTest
    @EnumSource
    void aKillLeavesTheStoreAsItWasBeforeOrAfter(Change change) throws Exception {
        Path original = StoreVersionsTest.unpack(1, folder.resolve("original.db"));
        Path home = folder.resolve("home");
        Path store = home.resolve("store.db");
        Object[] command = switch (change) {
            case IMPORT -> new Object[] {"import", build("x", 1500), build("y", 1500), "--store", store};
            case REMOVAL -> new Object[] {"remove", "samples", "x", "--store", store};
            case MIGRATION -> new Object[] {"list", "--store", store};
        };
        if (change == Change.REMOVAL) {
            Cli.json("import", build("x", 3000), build("y", 500), "--store", original);
        } else if (change == Change.IMPORT) {
            Store.open(original).close();
        }
        freshen(original, store);
        Map<String, String> before = Contents.ofSound(store);
        freshen(original, store);
        long[] left = nanosLeft(start(command), store);
        Map<String, String> after = Contents.ofSound(store);
        assertThat(after.equals(before)).isEqualTo(change == Change.MIGRATION);

        Map<String, Integer> outcomes = new TreeMap<>();
        for (int kills = 0; kills < KILLS_OF_EACH; ) {
            freshen(original, store);
            Process child = start(command);
            // Committing is the shortest part, and the riskiest, so every other kill waits for the log's first byte.
            int bytes = kills % 2;
            await(child, () -> logSize(store) >= bytes);
            LockSupport.parkNanos(random.nextLong(1 + left[bytes]));
            child.destroyForcibly();
            if (child.waitFor() == 0) {
                left[bytes] -= left[bytes] / 10;
                continue;
            }
            kills++;
            boolean migrated = change == Change.MIGRATION && StoreVersionsTest.versionOf(store) > 1;
            Map<String, String> found = Contents.ofSound(store);
            assertThat(found).isIn(before, after);
            if (change == Change.MIGRATION) {
                assertThat(home.toFile().list()).containsExactlyInAnyOrder("store.db", "store.db.v1-backup");
                assertThat(Contents.ofSound(home.resolve("store.db.v1-backup"))).isEqualTo(before);
            }
            outcomes.merge(migrated || !found.equals(before) ? "after" : "before", 1, Integer::sum);
        }
        System.out.println("Kills during " + change + " left the store as " + outcomes);
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    /** A limit on the size of files stands in for the disk, unless whisker.smallDisk names a folder on a real one. */
    @Test
    void aFullDiskChangesNothingAndSaysSo() throws Exception {
        String disk = System.getProperty("whisker.smallDisk");
        Path store = (disk == null ? folder : Path.of(disk)).resolve("store.db");
        Cli.json("import", build("kept", 10), "--store", store);
        Map<String, String> before = Contents.ofSound(store);
        Path large = build("large", 6000);
        List<String> limited =
                disk == null ? List.of("bash", "-c", "ulimit -f 2048 && exec \"$@\"", "bash") : List.of();

        Process child = Children.prepare(folder.resolve("tmp"), limited, "import", large, "--store", store)
                .start();

        assertThat(Children.failure(child))
                .startsWith("Exit 2: whisker: The store")
                .contains("the disk is full");
        assertThat(Contents.ofSound(store)).isEqualTo(before);
        Cli.json("import", build("small", 10), "--store", store);
    }

    @Test
    void fourProcessesAtOnceLoseNothing() throws Exception {
        Path store = folder.resolve("new/store.db");
        Path reference = folder.resolve("reference.db");
        int rounds = Integer.getInteger("whisker.rounds", 1);
        List<Callable<String>> workers = new ArrayList<>();
        for (int worker = 0; worker < 4; worker++) {
            List<Object[]> commands = new ArrayList<>();
            for (int round = 0; round < rounds; round++) {
                String name = "w" + worker + "r" + round;
                Path build = build(name, 300);
                commands.add(new Object[] {"import", build, "--store", store});
                if ((worker + round) % 2 == 0) {
                    commands.add(new Object[] {"remove", name, "--store", store});
                } else {
                    commands.add(new Object[] {"summary", name, "--from", "5s", "--store", store});
                    Cli.json("import", build, "--store", reference);
                }
            }
            workers.add(() -> {
                StringBuilder failures = new StringBuilder();
                for (Object[] command : commands) {
                    failures.append(Children.failure(start(command)));
                }
                return failures.toString();
            });
        }
        try (ExecutorService threads = Executors.newFixedThreadPool(4)) {
            assertThat(threads.invokeAll(workers)).map(Future::get).containsOnly("");
        }
        assertThat(Contents.ofSound(store)).hasSize(2 * rounds).isEqualTo(Contents.ofSound(reference));
    }

    private Path build(String name, int seconds) {
        return Made.pgbench(folder.resolve(name), 1, 0, seconds, _ -> random.nextInt(1_000_000));
    }

    private Process start(Object[] command) throws IOException {
        return Children.prepare(folder.resolve("tmp"), List.of(), command).start();
    }

    private static void freshen(Path original, Path store) throws IOException {
        FileUtils.deleteDirectory(store.getParent().toFile());
        FileUtils.copyFile(original.toFile(), store.toFile());
    }

    /** How long the store stays open after its log appears, and after the log's first byte. */
    private static long[] nanosLeft(Process child, Path store) {
        await(child, () -> logSize(store) >= 0);
        long opened = System.nanoTime();
        await(child, () -> logSize(store) != 0);
        long written = System.nanoTime();
        await(child, () -> logSize(store) < 0);
        long closed = System.nanoTime();
        assertThat(Children.failure(child)).isEmpty();
        return new long[] {closed - opened, closed - written};
    }

    /** Negative while no process has the store open. */
    private static long logSize(Path store) {
        File log = store.resolveSibling("store.db-wal").toFile();
        return log.exists() ? log.length() : -1;
    }

    private static void await(Process child, BooleanSupplier condition) {
        while (child.isAlive() && !condition.getAsBoolean()) {
            LockSupport.parkNanos(100_000);
        }
    }
}
