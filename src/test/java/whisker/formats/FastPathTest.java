package whisker.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.testing.Cli;
import whisker.testing.Made;

/** A space in front of a line changes nothing in it, and sends it past every shortcut to the general parser. */
class FastPathTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 0", "3, 1", "4, 2"})
    void pgbenchLinesReadTheSameEitherWay(long seed, int furtherColumns) throws IOException {
        Random random = new Random(seed);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < 20_000; i++) {
            String line = number(random, 3) + " " + number(random, 12) + " "
                    + (random.nextInt(100) == 0 ? "failed" : number(random, 9))
                    + " " + (random.nextInt(20) == 0 ? random.nextInt(130) : random.nextInt(2)) + " "
                    + (Made.EPOCH + i / 50) + " "
                    + number(random, 6) + (" " + number(random, 9)).repeat(furtherColumns) + (seed == 2 ? "\r" : "");
            lines.add(i < 3000 ? line : sometimesSpoiled(line, "0123456789  \r:/a-", random));
        }
        assertReadAlike("pgbench_log.1", lines);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0, 0", "2, 9999000, 9, 0", "3, 99999000, 17, 0", "4, 0, 0, 1", "5, 90, 98, 2", "6, 0, 0, 0"})
    void soDoThoseThatAlmostRepeatTheLayoutOfTheLineBefore(
            long seed, long firstNumber, int firstScript, int furtherColumns) throws IOException {
        Random random = new Random(seed);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < 40_000; i++) {
            String line = random.nextInt(seed == 3 ? 300 : 20) + " " + (firstNumber + i / 10) + " "
                    + number(random, seed > 3 ? 9 : 6) + " " + (firstScript + random.nextInt(3)) + " "
                    + (Made.EPOCH + i / 1000) + " " + (i % 1000 * 1000 + random.nextInt(1000))
                    + (" " + number(random, 9)).repeat(furtherColumns)
                    + (seed > 4 && random.nextInt(10) > 0 ? "\r" : "");
            lines.add(i < 3000 ? line : sometimesSpoiled(line, "0123456789 \r:/!a-é\0", random));
        }
        assertReadAlike("pgbench_log.1", lines);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void k6LinesReadTheSameEitherWay(long seed) throws IOException {
        Random random = new Random(seed);
        List<String> values =
                List.of("0", "12", "0.5", "1e-7", "01", "1.", "-2", "\"3\"", "123456789.123456789012", "4,\"value\":5");
        List<String> names = List.of("a", "b\\\"c", "caf\\u00e9", "café", "http://h/items/7");
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < 20_000; i++) {
            String time = Instant.ofEpochSecond(Made.EPOCH, i * 10_000_000L + random.nextInt(3) * 123_457L)
                    .toString();
            String value = random.nextInt(10) == 0
                    ? values.get(random.nextInt(values.size()))
                    : Double.toString(1 + 100 * random.nextDouble());
            String metric = "\"metric\":\""
                    + List.of("http_req_duration", "http_req_duration", "iteration_duration", "checks")
                            .get(random.nextInt(4))
                    + "\"";
            String rest = "\"type\":\"Point\",\"data\":{\"time\":\""
                    + (seed == 2 ? time.replace("Z", i % 9 == 0 ? "\\u002b02:00" : "+02:00") : time)
                    + "\",\"value\":" + value + ",\"tags\":{\"check\":\"ok\",\"method\":\"GET\",\"name\":\""
                    + names.get(random.nextInt(names.size())) + "\",\"status\":\"" + (i % 50 == 0 ? 500 : 200) + "\"}}";
            String line = seed == 3 ? "{" + rest + "," + metric + "}" : "{" + metric + "," + rest + "}";
            lines.add(i < 500 ? line : sometimesSpoiled(line, "\"\\,:{}.e05 ", random));
            lines.add(line.replaceFirst("\"metric\":\"\\w+", "\"metric\":\"http_req_waiting"));
        }
        assertReadAlike("k6.json", lines);
    }

    private static String number(Random random, int mostDigits) {
        return Long.toString(random.nextLong((long) Math.pow(10, 1 + random.nextInt(mostDigits))));
    }

    private static String sometimesSpoiled(String line, String alphabet, Random random) {
        int at = 1 + random.nextInt(line.length() - 1);
        String other = random.nextBoolean() ? "" : String.valueOf(alphabet.charAt(random.nextInt(alphabet.length())));
        return random.nextInt(20) > 0 ? line : line.substring(0, at) + other + line.substring(at + random.nextInt(2));
    }

    private void assertReadAlike(String name, List<String> lines) throws IOException {
        List<String> quick = samples(Made.write(folder.resolve("quick/run/" + name), String.join("\n", lines) + "\n"));
        List<String> general =
                samples(Made.write(folder.resolve("general/run/" + name), " " + String.join("\n ", lines) + "\n"));
        assertThat(quick).hasSizeGreaterThan(15_000).isEqualTo(general);
    }

    /** Without the numbers of their parts, which depend on the threads. */
    private static List<String> samples(Path file) throws IOException {
        Path csv = file.getParent().resolveSibling("samples.csv");
        assertThat(Cli.run("export", file.getParent(), "-o", csv).exitCode()).isZero();
        return Files.readAllLines(csv).stream()
                .map(row -> row.replaceFirst(",\\d+,,", ","))
                .sorted()
                .toList();
    }
}
