package whisker.round;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import whisker.model.RoundKeys;

/**
 * The folder that a round writes. A run's files join its build only once it has succeeded, so the folder opens
 * truthfully however the round ends.
 */
final class RoundFolder {
    /** For warm-ups, failed runs and the run in progress. An import passes over a folder whose name starts so. */
    static final String ASIDE = "._aside";

    static final String STDOUT = "command-stdout.txt";
    static final String STDERR = "command-stderr.txt";

    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuuMMdd_HHmmss", Locale.ROOT);

    private final Path root;
    private final Map<Contender, Map<String, String>> facts;
    private final List<RunRecord> runs = new ArrayList<>();

    RoundFolder(Path parent, Plan plan, Map<Contender, Map<String, String>> facts) throws IOException {
        this.facts = facts;
        root = create(Files.createDirectories(parent.toAbsolutePath().normalize()));
        Files.writeString(root.resolve(RoundKeys.PLAN_FILE), SavedPlan.of(plan));
    }

    Path root() {
        return root;
    }

    /** Where the run writes, and where its files stay unless it counts. */
    Path workplace(Plan.Turn turn) {
        return root.resolve(ASIDE).resolve(turn.build().folder()).resolve(turn.name());
    }

    /** Notes a run, and if it is one that counts, gives its build its files and its wall time. */
    void add(RunRecord run, boolean isTheBuilds) throws IOException {
        if (run.turn().warmUp()) {
            return;
        }
        runs.add(run);
        describe(run.turn().build(), "");
        if (isTheBuilds) {
            Path home =
                    root.resolve(run.turn().build().folder()).resolve(run.turn().name());
            if (run.failure().isEmpty()) {
                Files.move(workplace(run.turn()), home);
            }
            Files.writeString(
                    Files.createDirectories(home).resolve("command-wall-time.csv"),
                    run.wallTimeTable(),
                    StandardOpenOption.CREATE_NEW);
        }
    }

    /** Takes why the round ended early, or nothing. */
    void finish(String stopped) throws IOException {
        for (Contender build : facts.keySet()) {
            describe(build, stopped);
            deleteIfEmpty(root.resolve(ASIDE).resolve(build.folder()));
        }
        deleteIfEmpty(root.resolve(ASIDE));
    }

    private void describe(Contender build, String stopped) throws IOException {
        Map<String, Object> description = new LinkedHashMap<>(requireNonNull(facts.get(build)));
        description.put(RoundKeys.ROUND, String.valueOf(root.getFileName()));
        description.put(RoundKeys.STOPPED, stopped);
        description.values().removeIf(""::equals);
        Map<String, Object> entries = new LinkedHashMap<>();
        runs.stream()
                .filter(run -> run.turn().build().equals(build))
                .forEach(run -> entries.put(run.turn().name(), run.entry()));
        description.put("runs", entries);
        Path home = Files.createDirectories(root.resolve(build.folder()));
        Files.move(
                Files.writeString(home.resolve(".whisker.part"), Yaml.write(description)),
                home.resolve("whisker.yaml"),
                StandardCopyOption.ATOMIC_MOVE);
    }

    private static void deleteIfEmpty(Path folder) throws IOException {
        if (Files.isDirectory(folder) && FileUtils.isEmptyDirectory(folder.toFile())) {
            Files.delete(folder);
        }
    }

    private static Path create(Path parent) throws IOException {
        for (LocalDateTime time = LocalDateTime.now(ZoneId.systemDefault()); ; time = time.plusSeconds(1)) {
            try {
                return Files.createDirectory(parent.resolve(STAMP.format(time)));
            } catch (FileAlreadyExistsException _) {
                // Another round began in the same second.
            }
        }
    }
}
