package whisker.round;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import whisker.model.RoundKeys;
import whisker.model.WhiskerException;
import whisker.testing.Cli;
import whisker.testing.Made;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The plans are scripts for sh.")
class RoundTest {
    private static final String TWO = "\nbuilds: {a: {}, b: {}}\n";

    /** Leaves its child's process id in a file, and never ends by itself. */
    private static final String HANGS = "sleep 600 & echo $! > part; mv part child; wait";

    @TempDir
    Path folder;

    private final Deque<Busyness> readings = new ArrayDeque<>(List.of(new Busyness(0.02, 1000)));

    private final Machine machine = new Machine() {
        @Override
        public String hardware() {
            return "a test machine";
        }

        @Override
        public String system() {
            return "a system";
        }

        @Override
        public long openFiles() {
            return 1024;
        }

        @Override
        public Busyness busyness() {
            return readings.size() > 1 ? readings.pop() : readings.getFirst();
        }
    };

    @Test
    void aRoundOpensAsItsBuildsWithNothingToAsk() throws Exception {
        Made.write(folder.resolve("app"), "abc");
        Round.Result result = run("""
                repeats: 2
                warm-up: 1
                open-files: 200
                binary: app
                commit: 1234e5
                versions: {tool: echo 1.10}
                prepare: printf 'prepare ' >> log
                command: |
                  echo {build} $(ulimit -n) $(ls -A {out}) >> log
                  printf 'latency_ms\\n1\\n2\\n%s\\n' $(wc -l < log) > {out}/times.csv
                expect: times.csv
                """ + TWO);
        assertThat(Files.readAllLines(folder.resolve("log")))
                .isEqualTo(Stream.of("a", "b", "a", "b", "b", "a")
                        .map(build -> "prepare " + build + " 200")
                        .toList());
        JsonNode summary = Cli.json("summary", result.folder().resolve("b"));
        assertThat(summary.get("diagnostics")).isEmpty();
        assertThat(summary.at("/builds/0/series")
                        .valueStream()
                        .map(series -> series.get("name").asString() + " " + series.get("runs")))
                .containsExactly("latency 2", "wall time 2");
        assertThat(Cli.json(
                                "audit",
                                result.folder().resolve("a"),
                                result.folder().resolve("b"))
                        .get("diagnostics")
                        .valueStream()
                        .filter(note -> note.get("severity").asString().equals("warning"))
                        .map(note -> note.get("code").asString()))
                .doesNotContain(
                        "binary-identity", "not-interleaved", "different-rounds", "different-setup", "undocumented");
        JsonNode compared = Cli.json("compare", result.folder());
        assertThat(compared.get("baseline").asString()).isEqualTo("a");
        assertThat(compared.get("diagnostics")
                        .valueStream()
                        .map(note -> note.get("message").asString()))
                .containsExactly("a is the baseline, because it was measured earlier.");
        String hash = "sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        Section described = described(result, "b");
        assertThat(described.entries())
                .containsAllEntriesOf(Map.of(
                        "commit",
                        "1234e5",
                        "binary",
                        hash,
                        "machine",
                        "a test machine",
                        "versions",
                        "a system, tool 1.10"));
        assertThat(described.section("runs").section("run-2").texts())
                .containsAllEntriesOf(Map.of("binary", hash, "load", "0.02", "disk", "1000", "check", "passed"));
        assertThat(result.folder().resolve(RoundFolder.ASIDE).resolve("a/warm-up-1/times.csv"))
                .exists();
        assertThat(Plan.read(result.folder().resolve("plan.yaml")).outline()).hasSize(6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "command: exit 3",
                "expect: missing.csv",
                "expect: [{file: '*.csv', size: 1}]",
                "expect: [{file: times.csv, min-size: 1000}]",
                "expect: [{file: times.csv, sha256: ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad}]",
                "check: 'grep -q done {out}/times.csv'"
            })
    void aRunThatFailsGetsNoTimeAndStaysInTheRecord(String ofB) throws Exception {
        Round.Result result = run(
                "repeats: 2\ncommand: printf 'latency_ms\\n1\\n2\\n{run}\\n' > {out}/times.csv\nbuilds:\n  a:\n  b:\n    "
                        + ofB);
        assertThat(List.of(result.succeeded(), result.failed())).containsExactly(2, 2);
        List<JsonNode> rows = Cli.rows(result.folder());
        assertThat(rows.stream()
                        .map(row -> row.get("series").asString() + " "
                                + row.get("statistic").asString() + " " + Cli.verdict(row)))
                .containsExactly("wall time mean failed", "wall time errors worse", "latency p50 removed");
        assertThat(described(result, "b").section("runs").section("run-2").text(RoundKeys.FAILURE))
                .isNotEmpty();
        assertThat(Cli.run(
                                "check",
                                result.folder().resolve("a"),
                                result.folder().resolve("b"))
                        .exitCode())
                .isEqualTo(1);
    }

    @Test
    void theRightOutputPassesWithAnAllowedExitCode() throws Exception {
        Round.Result result = run("""
                repeats: 1
                command: printf abc; exit 99
                exit-codes: [99]
                expect: [{file: command-stdout.txt, size: 3, sha256: BA7816BF8F01CFEA414140DE5DAE2223B00361A396177A9CB410FF61F20015AD}]
                """ + TWO);
        assertThat(result.succeeded()).isEqualTo(2);
        assertThat(Cli.json("summary", result.folder().resolve("a")).get("diagnostics"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "printf %s {build}",
                "printf %s \"{build}\"",
                "printf %s '{build}'",
                "printf %s \"$(printf %s {build})\"",
                "# it's\n printf %s {build}"
            })
    void aNameNeverBecomesShellSyntax(String script) throws Exception {
        String name = "../a;  touch x $(touch x) `touch x` '\" * {out}";
        Round.Result result = run(Yaml.write(Map.of("repeats", "1", "command", script, "builds", Map.of(name, ""))));
        Path home = result.folder().resolve("a-touch-x-touch-x-touch-x-out");
        assertThat(home.resolve("run-1").resolve(RoundFolder.STDOUT)).hasContent(name);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("plan.yaml", "rounds");
        assertThat(Cli.json("summary", home).at("/builds/0/name").asString()).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 2",
        "r1, r2",
        "try-1, try-2",
        "1.9, 1.10",
        "users-4, users-8",
        "2027-01-03 10.00, 2027-01-03 11.00",
        "2027-01-03T1000, 2027-01-03T1100",
        "検索, 結果"
    })
    void buildsStayApartWhateverTheirNames(String first, String second) throws Exception {
        JsonNode compared = Cli.json(
                "compare",
                run("{repeats: 1, command: 'true', builds: {'" + first + "': {}, '" + second + "': {}}}")
                        .folder());
        assertThat(compared.get("baseline").asString()).isEqualTo(first);
        assertThat(compared.at("/comparisons/0/candidate").asString()).isEqualTo(second);
    }

    @Test
    void aListIsRunWithNoShell() throws Exception {
        Round.Result result =
                run("{repeats: 1, command: [echo, '{build} $HOME {{out}} %{time}'], builds: {'a;b': {}}}");
        assertThat(result.folder().resolve("a-b/run-1").resolve(RoundFolder.STDOUT))
                .hasContent("a;b $HOME {out} %{time}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            preflight: echo no database; test {build} = a | no database
            binary: missing                               | is no file
            repository: nowhere                           | Finding the commit
            versions: {x: [no-such-program]}              | no-such-program
            """)
    void aFailedPreflightRunsAndWritesNothing(String line, String message) {
        assertThatThrownBy(() -> run("command: touch ran\n" + line + TWO))
                .isInstanceOf(WhiskerException.class)
                .hasMessageContaining(message);
        assertThat(folder.toFile().list()).containsExactly("plan.yaml");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            prepare: test {run} = 1                       | The prepare command failed for b
            prepare: test {run} = 1 && exit; echo > app   | The binary of b changed
            check: test {run} = 1 && exit; echo > app     | The binary of b changed
            """)
    void aGuardStopsTheRoundAndKeepsWhatWasDone(String line, String message) throws Exception {
        Made.write(folder.resolve("app"), "abc");
        Round.Result result = run("binary: app\ncommand: 'true'\n" + line + TWO);
        assertThat(result.stopped()).contains(message);
        assertThat(result.succeeded()).isEqualTo(2);
        assertThat(described(result, "a").text(RoundKeys.STOPPED)).contains(message);
        assertThat(Cli.rows(result.folder()).getFirst().at("/candidate/runs").asInt())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"max-load: 1%, CPUs are 2.0% busy", "max-disk: 0.5kB/s, disks move 1.00 kB/s"})
    void aBusyMachineStopsTheRound(String limit, String message) throws Exception {
        assertThat(run("settle: 1ms\ncommand: touch ran\n" + limit + TWO).stopped())
                .contains(message);
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    void aMachineGetsTimeToSettle() throws Exception {
        readings.push(new Busyness(0.9, 0));
        assertThat(run("repeats: 1\nsettle: 1h\nmax-load: 10%\ncommand: 'true'" + TWO)
                        .succeeded())
                .isEqualTo(2);
        assertThat(new Busyness(0, Double.NaN).beyond(new Busyness(Double.NaN, 1)))
                .contains("does not report");
    }

    @Test
    void aTimeoutEndsTheRunsOwnProcessesAndNoOthers() throws Exception {
        Process bystander = new ProcessBuilder("sleep", "600").start();
        try {
            Round.Result result = run("repeats: 1\ntimeout: 1s\nbuilds: {a: {}}\ncommand: trap '' TERM; " + HANGS);
            assertThat(described(result, "a").section("runs").section("run-1").text(RoundKeys.FAILURE))
                    .contains("timeout");
            awaitEndOfChild();
            assertThat(bystander.isAlive()).isTrue();
        } finally {
            bystander.destroy();
        }
    }

    @Test
    void anInterruptedRoundStillOpens() throws Exception {
        Round round = round("command: test {run} = 1 && exit; " + HANGS + TWO);
        Thread.startVirtualThread(() -> {
            while (!Files.exists(folder.resolve("child"))) {
                LockSupport.parkNanos(10_000_000);
            }
            round.stop();
        });
        Round.Result result = round.run(folder.resolve("rounds"));
        awaitEndOfChild();
        assertThat(result.stopped()).contains("interrupted");
        assertThat(described(result, "b").section("runs").entries()).containsOnlyKeys("run-1", "run-2");
        assertThat(Cli.rows(result.folder()))
                .extracting(row -> row.at("/candidate/runs").asInt())
                .containsExactly(1);
    }

    @Test
    void theCommandPrintsANewFolderAndDescribesThisMachine() throws IOException {
        Path plan = Made.write(
                folder.resolve("plan.yaml"),
                "{repeats: 1, command: 'test {build} = a', env: {KEY: hunter2}, builds: {a: {}}}");
        Cli done = Cli.run("round", plan);
        assertThat(done.exitCode()).as(done.err()).isZero();
        assertThat(done.err()).contains("[1/1] a run-1", "Only the exit status");
        Path round = Path.of(done.out().strip());
        assertThat(Files.readString(round.resolve("a/whisker.yaml")))
                .containsPattern("machine: .*GiB")
                .containsPattern("load: [01]\\.")
                .doesNotContain("hunter2", "PATH");
        Cli failing = Cli.run("round", Made.write(plan, "{repeats: 1, command: 'false', builds: {a: {}}}"));
        assertThat(failing.exitCode()).isEqualTo(2);
        assertThat(Path.of(failing.out().strip())).isNotEqualTo(round).hasParent(folder.resolve("rounds"));
    }

    @Test
    void openingAFolderWithAPlanRunsNothing() {
        Made.write(Made.pgbench(folder, 1, 0, 1, _ -> 1000).resolve("plan.yaml"), "command: touch ran" + TWO);
        assertThat(Cli.run("summary", folder).exitCode()).isZero();
        assertThat(Cli.run("round", folder).exitCode()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("plan.yaml", "run-1");
    }

    private void awaitEndOfChild() throws Exception {
        Optional<ProcessHandle> child = ProcessHandle.of(
                Long.parseLong(Files.readString(folder.resolve("child")).strip()));
        // A process that has ended but was not yet collected has no command.
        for (int i = 0; i < 1000 && child.flatMap(one -> one.info().command()).isPresent(); i++) {
            Thread.sleep(10);
        }
        assertThat(child.flatMap(one -> one.info().command())).isEmpty();
    }

    private Round round(String plan) {
        return new Round(Plan.read(Made.write(folder.resolve("plan.yaml"), plan)), machine, _ -> {});
    }

    private Round.Result run(String plan) throws InterruptedException {
        return round(plan).run(folder.resolve("rounds"));
    }

    private static Section described(Round.Result result, String build) throws IOException {
        try (InputStream in =
                Files.newInputStream(result.folder().resolve(build).resolve("whisker.yaml"))) {
            return Section.of("", Yaml.read(in));
        }
    }
}
