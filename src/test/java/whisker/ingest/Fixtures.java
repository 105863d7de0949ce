package whisker.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whisker.formats.Compression;
import whisker.formats.PathText;

/** The files under {@code src/test/resources/fixtures}. */
public final class Fixtures {
    public static final Path ROOT = Path.of("src/test/resources/fixtures");

    private Fixtures() {}

    public static Path recorded(String name) {
        return ROOT.resolve("recorded").resolve(name);
    }

    public static Path written(String name) {
        return ROOT.resolve("written-to-layout").resolve(name);
    }

    /** Decompressed. */
    public static byte[] bytes(Path file) {
        try (InputStream in = Compression.undo(Files.newInputStream(file))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(Path file) {
        return new String(bytes(file), UTF_8);
    }

    /** Every file that a tool wrote or might have, in a fixed order. */
    public static List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> !file.endsWith("expected.json") && !file.endsWith("README.md"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path write(Path folder, String path, String text) {
        return write(folder, path, text.getBytes(UTF_8));
    }

    public static Path write(Path folder, String path, byte[] content) {
        try {
            Files.createDirectories(folder.resolve(path).getParent());
            return Files.write(folder.resolve(path), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void copy(Path from, Path folder, String path) {
        filesIn(from)
                .forEach(file -> write(
                        folder.resolve(path),
                        PathText.withoutCompression(from.relativize(file).toString()),
                        bytes(file)));
    }

    /** A JMeter CSV with a request of each latency, all with one label, at even steps of so many milliseconds. */
    public static String jmeter(String label, long start, long step, long... latencies) {
        return "timeStamp,elapsed,label,responseCode,success\n"
                + IntStream.range(0, latencies.length)
                        .mapToObj(i -> (start + i * step) + "," + latencies[i] + "," + label + ",200,true\n")
                        .collect(joining());
    }

    /** JMH's JSON with one benchmark of one fork. */
    public static String jmh(String benchmark, double... iterations) {
        return "[" + jmhEntry(benchmark, "avgt", "{}", iterations) + "]";
    }

    public static String jmhEntry(String benchmark, String mode, String parameters, double... iterations) {
        return """
                {"benchmark":"%s","mode":"%s","forks":1,"params":%s,"primaryMetric":{"scoreUnit":"%s","rawData":[%s]}}""".formatted(
                benchmark, mode, parameters, mode.equals("thrpt") ? "ops/s" : "us/op", Arrays.toString(iterations));
    }
}
