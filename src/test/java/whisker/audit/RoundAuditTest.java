package whisker.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whisker.testing.Cli;
import whisker.testing.Made;

/** A round's folder tells the checks what they need. */
@DisabledOnOs(OS.WINDOWS)
class RoundAuditTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"a, passes", "{build}, warns"})
    void equalHashesAreAFaultOnlyInSeparateFiles(String binary, String identity) throws IOException {
        Stream.of("a", "b").forEach(name -> Made.write(folder.resolve(name), "the same bytes"));
        Path plan = Made.write(
                folder.resolve("plan.yaml"),
                "{repeats: 2, command: [sleep, '0.05'], binary: '" + binary + "', builds: {a: {}, b: {}}}");
        Cli done = Cli.run("round", plan);
        assertThat(done.exitCode()).as(done.err()).isZero();
        Path round;
        try (Stream<Path> files = Files.walk(folder)) {
            round = files.filter(file -> file.endsWith("whisker.yaml"))
                    .findFirst()
                    .orElseThrow()
                    .getParent()
                    .getParent();
        }
        Map<String, String> outcomes = Cli.json("audit", round)
                .get("checks")
                .valueStream()
                .collect(Collectors.toMap(
                        check -> check.get("code").asString(),
                        check -> check.get("outcome").asString()));
        assertThat(outcomes)
                .containsEntry("binary-identity", identity)
                .containsEntry("not-interleaved", "passes")
                .containsEntry("different-setup", "passes");
    }
}
