package whisker.round;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.model.WhiskerException;
import whisker.testing.Cli;
import whisker.testing.Made;

class PlanTest {
    @TempDir
    Path folder;

    @Test
    void theOrderReversesOnEachRepeat() {
        Path plan = plan("{repeats: 3, warm-up: 1, command: touch ran, builds: {a: {}, b: {}}}");
        assertThat(Cli.run("round", plan, "--dry-run").out().lines())
                .containsExactly(
                        "a warm-up-1", "b warm-up-1", "a run-1", "b run-1", "b run-2", "a run-2", "a run-3", "b run-3");
        assertThat(folder.toFile().list()).containsExactly("plan.yaml");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            repeat: 3                            | 'repeat' is unknown
            repeats: 0                           | 'repeats' must be a whole number
            timeout: soon                        | 'timeout': 'soon' is not a time
            timeout: -1s                         | 'timeout' must be above zero
            max-disk: 5                          | not a rate
            command: again                       | duplicate key command
            prepare: echo {outt}                 | uses {outt}
            prepare: [echo, {out}]               | Put quotes around
            prepare: ''                          | needs a command
            check: [                             | not valid YAML near line
            binary: '{out}/app'                  | uses {out}
            directory: nowhere                   | no folder
            values: {out: x}                     | 'values.out' cannot be a name
            env: {A=B: x}                        | cannot be a name
            expect: ../x                         | inside the run's output folder
            expect: [{file: x, sha256: abc}]     | 64 hexadecimal digits
            expect: [{file: x, bytes: 1}]        | 'expect.bytes' is unknown
            exit-codes: [ok]                     | whole number
            `  b: {comand: x}`                   | 'builds.b.comand' is unknown
            `  b: text`                          | 'builds.b' must be a list of
            """)
    void aMistakeIsNamedBeforeAnythingRuns(String line, String message) {
        Cli refused = Cli.run("round", plan("preflight: touch ran\ncommand: touch ran\nbuilds:\n  a:\n" + line));
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains(message).hasLineCount(1);
        assertThat(folder.toFile().list()).containsExactly("plan.yaml");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "just text", "- a", "command: x", "builds: {a: {}}", "&a {builds: *a}", "\0\1"})
    void whatIsNoPlanIsRefused(String text) {
        assertThatThrownBy(() -> Plan.read(plan(text))).isInstanceOf(WhiskerException.class);
    }

    @Test
    void eachBuildGetsItsOwnSafeFolder() {
        Plan plan = Plan.read(plan("{command: x, builds: {../x: {}, X: {}, 1.10: {}, 検索: {}, 'a;b': {}, 2: {}}}"));
        assertThat(plan.builds).extracting(Contender::folder).containsExactly("x", "X-other", "1.10", "d", "a-b", "2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {binary: app, command: x, builds: {a: {}, b: {}}}                     | true
        {binary: app, command: x, builds: {a: {}, b: {directory: ..}}}        | false
        {binary: "{v}", values: {v: app}, command: x, builds: {a: {}, b: {}}} | false
        {command: x, builds: {a: {binary: app}, b: {binary: app}}}            | false
        """)
    void onlyABinaryNamedOnceForAllIsSharedOnPurpose(String text, boolean shared) {
        assertThat(Plan.read(plan(text)).sharesBinary()).isEqualTo(shared);
    }

    @Test
    void theSavedPlanHoldsNoSecretAndIsStillAPlan() {
        String saved = SavedPlan.of(Plan.read(plan("""
                # password: hunter0
                command: [bench, --password, "hunter1 two", --clients, 8, "postgres://me:hunter2@db/x"]
                prepare: PGPASSWORD=hunter3 psql
                values: {api_key: hunter4, size: 1.10}
                builds:
                  a: {env: {MODE: hunter5}}
                """)));
        assertThat(saved).doesNotContain("hunter", "two").contains("--clients", "MODE");
        assertThat(Plan.read(plan(saved)).builds.getFirst().values()).containsEntry("size", "1.10");
    }

    @ParameterizedTest
    @CsvSource({
        "0:7f454c46 18:3e00, yes",
        "0:7f454c46 18:b700, no (arm64 on x86-64)",
        "0:cffaedfe0c000001, no (arm64 on x86-64)",
        "0:cafebabe000000020100000c 28:01000007, yes",
        "0:4d5a 60:40 64:504500004c01, no (x86 on x86-64)",
        "0:4d5a 60:ffffffff, ''",
        "0:23212f62696e, ''"
    })
    void aBinarysHeaderSaysWhetherItIsNative(String hexAtOffsets, String expected) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(80);
        Arrays.stream(hexAtOffsets.split(" ", -1))
                .map(part -> part.split(":", -1))
                .forEach(part ->
                        header.put(Integer.parseInt(part[0]), HexFormat.of().parseHex(part[1])));
        assertThat(Binaries.nativeTo("x86-64", Files.write(folder.resolve("app"), header.array())))
                .isEqualTo(expected);
    }

    private Path plan(String text) {
        return Made.write(folder.resolve("plan.yaml"), text);
    }
}
