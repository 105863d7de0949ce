package whisker.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.formats.Limits;
import whisker.formats.PathText;
import whisker.model.Diagnostic;
import whisker.model.FileReceipt;
import whisker.model.Statistic;
import whisker.model.WhiskerException;
import whisker.testing.Made;

/** Bad input gets a result or a message, and loses nothing that is whole. */
class BadInputTest {
    private static final long START = 1_790_000_000_000L;

    @TempDir
    Path folder;

    @Test
    void aBadLineIsCountedWithItsFileAndLine() {
        Fixtures.write(
                folder, "a.jtl", Fixtures.jmeter("home", START, 10, 5, 6, 7, 8).replace(",6,", ",six,"));

        Imported run = Imported.from(folder);

        assertThat(run.diagnostic("bad-line"))
                .extracting(Diagnostic::line, one -> PathText.fileName(requireNonNull(one.file())))
                .containsExactly(3L, "a.jtl");
        assertThat(run.file("a.jtl"))
                .extracting(FileReceipt::status, FileReceipt::records, FileReceipt::rejected)
                .containsExactly(FileReceipt.Status.PARTLY_READ, 3L, 1L);
    }

    @Test
    void oneBadFileDoesNotStopAFolder() {
        Fixtures.write(folder, "good.json", Fixtures.jmh("a.B.c", 1, 2));
        Fixtures.write(folder, "broken.json.gz", new byte[] {0x1f, (byte) 0x8b, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9});
        Fixtures.write(folder, "whisker.yaml", "name: [unclosed");

        Imported run = Imported.from(folder);

        assertThat(run.labels()).hasSize(1);
        assertThat(run.build().files())
                .extracting(FileReceipt::status)
                .containsExactly(FileReceipt.Status.UNREADABLE, FileReceipt.Status.READ, FileReceipt.Status.UNREADABLE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jmeter-xml-transactions/results.jtl.gz",
                "jmeter-csv-multiline-failures/results.jtl.gz",
                "k6-json-ramping-vus/results.json.gz",
                "k6-csv-few-system-tags/results.csv.gz",
                "vegeta-json/results.json.gz",
                "gatling-binary-3.14.9/shopsimulation-20270102174805417/simulation.log.gz",
                "gatling-text-3.11.5/shopsimulation-20270102174736227/simulation.log.gz",
                "hey-csv/results.csv.gz"
            })
    void aFileThatIsCutAnywhereKeepsWhatIsWholeAndSaysSo(String name) throws IOException {
        byte[] stored = Files.readAllBytes(Fixtures.recorded(name));
        Imported whole = Imported.from(Fixtures.recorded(name));
        double before = 0;

        for (int length : new Random(name.length())
                .ints(3, stored.length / 3, stored.length - 100)
                .sorted()
                .toArray()) {
            Imported cut = Imported.from(Fixtures.write(folder, "cut.gz", Arrays.copyOf(stored, length)));

            assertThat(cut.series("all").count())
                    .isBetween(Math.max(1, before), whole.series("all").count());
            assertThat(cut.value("all", Statistic.MIN)).isGreaterThanOrEqualTo(whole.value("all", Statistic.MIN));
            assertThat(cut.codes()).contains("cut-off");
            before = cut.series("all").count();
        }
    }

    @Test
    void xmlResolvesNoEntity() {
        Path secret = Fixtures.write(folder, "elsewhere/secret", "hunter2");
        Path file = Fixtures.write(folder, "a.jtl", """
                <?xml version="1.0"?>
                <!DOCTYPE testResults [<!ENTITY secret SYSTEM "%s"><!ENTITY word "expanded">]>
                <testResults version="1.2">
                <httpSample t="5" ts="1790000000000" s="true" lb="a &amp; b"><responseData>&#x0;&#27;</responseData></httpSample>
                <httpSample t="6" ts="1790000000010" s="true" lb="&word;"><responseData>&secret;</responseData></httpSample>
                </testResults>
                """.formatted(secret.toUri()));

        Imported run = Imported.from(file);

        assertThat(run.labels()).containsExactly("all", "a & b");
        assertThat(run.diagnostic("bad-line").line()).isEqualTo(5);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLoopOfLinksEnds() throws IOException {
        Fixtures.write(folder, "inner/a.json", Fixtures.jmh("a.B.c", 1, 2));
        Files.createSymbolicLink(folder.resolve("inner/up"), folder);

        assertThat(Imported.from(folder).file("inner/up").note()).contains("links back");
    }

    static Stream<Arguments> pastLimits() {
        String header = Fixtures.jmeter("home", START, 1, 5, 6);
        return Stream.of(
                Arguments.of("longer than the limit", (Supplier<String>)
                        () -> header + "x".repeat(Limits.LINE_BYTES + (1 << 20))),
                Arguments.of("longer than the limit", (Supplier<String>)
                        () -> "<testResults><sample lb=\"" + "x\n".repeat(Limits.LINE_BYTES)),
                Arguments.of("nested deeper", (Supplier<String>)
                        () -> "[{\"benchmark\":\"a\",\"primaryMetric\":" + "[".repeat(100_000)),
                Arguments.of("series", (Supplier<String>) () -> IntStream.rangeClosed(0, Limits.SERIES_IN_FILE)
                        .mapToObj(i -> Fixtures.jmhEntry("a.B.c" + i, "avgt", "{}", 1))
                        .toList()
                        .toString()),
                Arguments.of("columns", (Supplier<String>) () -> header + "1,".repeat(100_000) + "\n"),
                Arguments.of("series", (Supplier<String>) () -> header
                        + IntStream.rangeClosed(0, Limits.SERIES_IN_FILE)
                                .mapToObj(i -> START + ",5,item" + i + ",200,true\n")
                                .collect(joining())));
    }

    @ParameterizedTest
    @MethodSource("pastLimits")
    void inputPastALimitIsRefused(String cause, Supplier<String> content) {
        Path file = Fixtures.write(folder, "a.out", content.get());

        assertThatThrownBy(() -> Imported.from(file))
                .isInstanceOf(WhiskerException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anyMutationOfAFixtureGivesSeriesOrAMessage() {
        Random random = new Random(7);
        byte[] telling = "0123456789-.,;\"\n\t []{}:e%".getBytes(UTF_8);
        int read = 0;
        for (Path file : Fixtures.filesIn(Fixtures.ROOT)) {
            for (int round = 0; round < 6; round++) {
                byte[] input = ReaderFuzzer.seed(file);
                for (int change = random.nextInt(12); change >= 0 && input.length > 1; change--) {
                    input[random.nextInt(input.length - 1)] = telling[random.nextInt(telling.length)];
                }
                ReaderFuzzer.fuzzerTestOneInput(input);
                read += round == 0 && isSummarised(input) ? 1 : 0;
            }
        }
        assertThat(read).isGreaterThan(Fixtures.filesIn(Fixtures.ROOT).size() / 3);
    }

    private static boolean isSummarised(byte[] input) {
        try {
            return !Imported.of(ReaderFuzzer.plan(input)).all().isEmpty();
        } catch (WhiskerException _) {
            return false;
        }
    }

    @Test
    void theFirstBadLineOfManyBlocksIsNamed() {
        StringBuilder log = new StringBuilder();
        for (int line = 1; line <= 100_000; line++) {
            log.append("0 " + line + (line > 61_234 && line % 5000 == 1234 ? " 1x0 0 " : " 100 0 ")
                    + (Made.EPOCH + line / 1000) + " 0\n");
        }
        Imported run = Imported.from(Made.write(folder.resolve("pgbench_log.1"), log));

        assertThat(run.diagnostic("bad-line").line()).isEqualTo(66_234);
        assertThat(run.series("all").count()).isEqualTo(100_000 - 7);
    }
}
