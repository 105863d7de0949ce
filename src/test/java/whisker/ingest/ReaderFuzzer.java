package whisker.ingest;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import whisker.analysis.Track;
import whisker.formats.Content;
import whisker.formats.PathText;
import whisker.model.Column;
import whisker.model.Digest;
import whisker.model.Progress;
import whisker.model.ReadHints;
import whisker.model.SampleBatch;
import whisker.model.SampleSink;
import whisker.model.SampleStream;
import whisker.model.SampleWriter;
import whisker.model.Span;
import whisker.model.Unit;

/**
 * Reads any bytes as a build's one file. It must end in series or in a message, and never in an exception.
 *
 * <p>{@code src/test/fuzz} runs it under Jazzer. An input's last byte chooses the file's name and hints.
 */
public final class ReaderFuzzer {
    private static final int SEED_BYTES = 6000;
    private static final List<String> NAMES = List.of(
            "result.txt",
            "latency.csv",
            "criterion/b/new/sample.json",
            "criterion/b/new/benchmark.json",
            "whisker.yaml",
            "hinted.csv");
    private static final Map<String, String> FAMILIES = Map.of(
            "jmh-pgbench", "jmh|pgbench",
            "k6-jmeter", "k6|jmeter",
            "other-load-tools", "gatling|vegeta|hey|oha|ab-|locust|wrk|sysbench",
            "other-benchmarks", "hdr|criterion|hyperfine|go-",
            "scripts", "script",
            "archives", "archive|whisker.yaml");

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record InMemory(byte[] bytes) implements Content {
        @Override
        public long size() {
            return bytes.length;
        }

        @Override
        public InputStream open() {
            return new ByteArrayInputStream(bytes);
        }
    }

    private ReaderFuzzer() {}

    /** Writes one family's seeds: the start of each of its fixtures. Takes the family and a folder. */
    public static void main(String[] arguments) {
        Pattern family = Pattern.compile(
                requireNonNull(FAMILIES.get(arguments[0]), () -> "The families are " + FAMILIES.keySet()));
        List<Path> files = Fixtures.filesIn(Fixtures.ROOT).stream()
                .filter(file -> family.matcher(file.toString()).find())
                .toList();
        for (int i = 0; i < files.size(); i++) {
            Fixtures.write(Path.of(arguments[1]), "seed-" + i, seed(files.get(i)));
        }
    }

    static byte[] seed(Path file) {
        byte[] content;
        try {
            content = file.toString().contains("archive") ? Files.readAllBytes(file) : Fixtures.bytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] seed = Arrays.copyOf(content, Math.min(content.length, SEED_BYTES) + 1);
        seed[seed.length - 1] = (byte) IntStream.range(0, NAMES.size())
                .filter(i -> file.endsWith(PathText.fileName(NAMES.get(i))))
                .findFirst()
                .orElse(0);
        return seed;
    }

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length > 0) {
            PlannedBuild plan = plan(input);
            BuildImport.Reading reading =
                    BuildImport.read(new BuildFiles(plan, new Progress()), Map.of(), new Checked());
            assertThat(reading.receipts()).hasSameSizeAs(plan.files());
        }
    }

    static PlannedBuild plan(byte[] input) {
        String name = NAMES.get(Byte.toUnsignedInt(input[input.length - 1]) % NAMES.size());
        List<FoundFile> files =
                Recognition.of(name, new InMemory(Arrays.copyOf(input, input.length - 1)), new Progress());
        return new PlannedBuild(
                "fuzzed",
                Path.of(name),
                files,
                name.startsWith("hinted") ? new ReadHints("us", "2", "1", "3") : ReadHints.NONE);
    }

    /** Holds readers to the sink's contract, and keeps nothing. */
    private static final class Checked implements SampleSink, SampleWriter, SampleWriter.Track {
        @Override
        public SampleStream newStream() {
            return new Empty();
        }

        @Override
        public SampleWriter newWriter(Unit unit) {
            return this;
        }

        @Override
        public Track track(SampleStream stream) {
            return this;
        }

        @Override
        public void add(long time, double value) {
            if (time < 0 || time >= Span.LATEST || !Double.isFinite(value)) {
                throw new AssertionError("The sample " + value + " at " + time + " cannot be stored");
            }
        }

        @Override
        public void addAll(SampleBatch source, int from, int to) {
            IntStream.range(from, to).forEach(place -> add(source.times()[place], source.values()[place]));
        }

        @Override
        public void set(Column column, long value) {}

        @Override
        public void close() {}
    }

    private static final class Empty implements SampleStream {
        @Override
        public Optional<Span> span() {
            return Optional.empty();
        }

        @Override
        public long id() {
            return 0;
        }

        @Override
        public void forEachDigest(Consumer<Digest> visitor) {}

        @Override
        public void forEachBatch(Consumer<SampleBatch> visitor) {}

        @Override
        public SampleStream within(Span window, Unit ofValues) {
            return this;
        }
    }
}
