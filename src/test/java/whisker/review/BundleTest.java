package whisker.review;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import whisker.model.LeftOut;
import whisker.testing.Cli;
import whisker.testing.Made;
import whisker.workspace.Workspace;

class BundleTest {
    @TempDir
    Path folder;

    private Path bundle(Object... arguments) {
        Path zip = folder.resolve("review.zip");
        Cli done = Cli.run(Stream.of(Stream.of("report"), Arrays.stream(arguments), Stream.of("-o", zip))
                .flatMap(part -> part)
                .toArray());
        assertThat(done.exitCode()).as(done.err()).isZero();
        return zip;
    }

    private Path loads() {
        Random random = new Random(2);
        for (int run = 1; run <= 4; run++) {
            double level = run % 2 == 0 ? 1300 : 1000;
            Made.pgbench(
                    folder.resolve(run % 2 == 0 ? "in/after" : "in/before"),
                    (run + 1) / 2,
                    20L * run,
                    10,
                    _ -> random.nextInt(200) == 0 ? -1 : level * Math.exp(0.2 * random.nextGaussian()));
        }
        return folder.resolve("in");
    }

    private static void edit(Path zip, String path, UnaryOperator<String> change) throws IOException {
        try (FileSystem inside = FileSystems.newFileSystem(zip)) {
            Files.writeString(inside.getPath(path), change.apply(Files.readString(inside.getPath(path))));
        }
    }

    private static String read(Path zip, String path) throws IOException {
        try (FileSystem inside = FileSystems.newFileSystem(zip)) {
            return Files.readString(inside.getPath(path));
        }
    }

    @Test
    void theSamplesVerifyAndOpenAsTheSameComparisonWithItsSettings() {
        Path zip = bundle(Made.SAMPLES, "--from", "10s", "--percentile", "p90", "--matters", "8%");
        assertThat(Cli.json("verify", zip).get("holds").asBoolean()).isTrue();
        assertThat(Cli.rows(zip))
                .isEqualTo(Cli.rows(Made.SAMPLES, "--from", "10s", "--percentile", "p90", "--matters", "8%"));
    }

    @Test
    void oneAlteredSampleFailsEvenWhereItsHashWasMended() throws IOException {
        Path zip = bundle(loads());
        String hash = DigestUtils.sha256Hex(read(zip, "build-2/samples.csv"));
        edit(
                zip,
                "build-2/samples.csv",
                rows -> Pattern.compile("(\\d+)(?=,1,ok)")
                        .matcher(rows)
                        .replaceFirst(value -> "" + (Long.parseLong(value.group()) + 1)));
        Cli altered = Cli.run("verify", zip);
        assertThat(altered.exitCode()).isEqualTo(1);
        assertThat(altered.out())
                .contains("build-2/samples.csv was altered", "after, pgbench all mean: candidate value is stated as");
        assertThat(Cli.run("compare", zip).err()).contains("is not as it was made");

        String mended = DigestUtils.sha256Hex(read(zip, "build-2/samples.csv"));
        edit(zip, "whisker-bundle.json", manifest -> manifest.replace(hash, mended));
        assertThat(Cli.run("verify", zip).out()).contains("pgbench all mean").doesNotContain("was altered");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            build-1/samples.csv | ,1,ok,    | ,1,fine,  | is no row of samples
            build-1/build.json  | "launch"  | "lunch"   | damaged in build-1/build.json
            results.json        | "worse"   | "same"    | verdict is stated as "same" and comes out as "worse"
            report.html         | worse     | better    | report.html was altered
            report.html         | is worse  | is better | does not give the answer
            results.csv         | ,worse,   | ,same,    | results.csv is not what the samples give
            whisker-bundle.json | : 0.95    | : 0.8     | is stated as
            whisker-bundle.json | "format" : 1 | "format" : 99 | newer Whisker
            """)
    void namesWhatDiffers(String path, String before, String after, String expected) throws IOException {
        Path zip = bundle(loads());
        edit(zip, path, text -> text.replace(before, after));
        Cli done = Cli.run("verify", zip);
        assertThat(done.exitCode()).isPositive();
        assertThat(done.out() + done.err()).contains(expected);
    }

    @Test
    void keepsARunThatWasLeftOutWithItsReasonAndIsStoredOnce() {
        Path store = folder.resolve("mine.db");
        Cli.run("import", loads(), "--store", store);
        try (Workspace workspace = Workspace.open(store)) {
            workspace.leaveOut(workspace.named("after"), new LeftOut("run-2/pgbench_log.4002", 0, "", "a backup ran"));
        }
        Path zip = bundle("before", "after", "--store", store);
        Path theirs = folder.resolve("theirs.db");
        Cli.run("import", zip, "--store", theirs);
        Cli.run("import", zip, "--store", theirs);
        assertThat(Cli.json("list", "--store", theirs).get("builds")).hasSize(2);
        assertThat(Cli.run("compare", "before", "after", "--store", theirs).out())
                .contains("a backup ran")
                .isEqualTo(
                        Cli.run("compare", "before", "after", "--store", store).out());
    }

    @Test
    void takesARoundsPlanAndScriptsWithNothingPrivate() throws IOException {
        Path results = AwkwardResults.write(folder.resolve("in"));
        Files.writeString(results.resolve("after/whisker.yaml"), "round: 20270101_120000\n", StandardOpenOption.APPEND);
        Made.write(results.resolve("plan.yaml"), "repeats: 3\n");
        Path script = Made.write(
                folder.resolve("load test.js"), "const password = 'hunter2';\nopen('/home/alice/ids.csv');\n");
        Path zip = bundle(results.resolve("before"), results.resolve("after"), "--attach", script);
        assertThat(read(zip, "attachments/plan.yaml")).isEqualTo("repeats: 3\n");
        assertThat(read(zip, "attachments/load-test.js")).isEqualTo("const password = '…';\nopen('…/ids.csv');\n");
        try (ZipFile all = new ZipFile(zip.toFile())) {
            for (ZipEntry entry : Collections.list(all.entries())) {
                assertThat(read(zip, entry.getName()))
                        .as(entry.getName())
                        .doesNotContain(AwkwardResults.PRIVATE)
                        .doesNotContain(folder.toString());
            }
        }
        assertThat(Cli.run("verify", zip).exitCode()).isZero();
    }

    @Test
    void aBundleSavedAmongResultsAddsNothingToThem() throws IOException {
        Path results = loads();
        List<JsonNode> rows = Cli.rows(results);
        Files.move(bundle(results), results.resolve("after/review.zip"));
        assertThat(Cli.rows(results)).isEqualTo(rows);
    }

    @Test
    void aLongListWithNoClockVerifiesHoweverItsIndexWasPaged() {
        Random random = new Random(6);
        for (String build : List.of("before", "after")) {
            Made.write(
                    folder.resolve("in/" + build + "/latency.csv"),
                    "latency_ms\n"
                            + Arrays.stream(Made.noisy(random, 70_000, 5, 0.3))
                                    .mapToObj(Double::toString)
                                    .collect(joining("\n"))
                            + "\n");
        }
        assertThat(Cli.run("verify", bundle(folder.resolve("in"))).out()).startsWith("The bundle holds.");
    }
}
