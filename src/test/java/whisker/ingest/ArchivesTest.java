package whisker.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.model.Progress;
import whisker.model.Statistic;

class ArchivesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"zip", "tar", "tar.gz", "tar.zst", "tar.xz", "tar.bz2"})
    void anArchiveIsReadLikeTheFolderThatItHolds(String suffix) {
        Imported archive = Imported.from(Fixtures.written("archive/results." + suffix));

        assertThat(archive.build().name()).isEqualTo("nightly");
        assertThat(archive.labels()).containsExactly("all", "get", "put");
        assertThat(List.of(archive.value("all", Statistic.MAX), archive.value("put", Statistic.P99)))
                .containsExactly(0.03, 1800.0);
    }

    @Test
    void aTarInsideAZipSplitsIntoBuildsAndNothingIsUnpacked() throws IOException {
        Map<String, byte[]> runs = new LinkedHashMap<>();
        for (int i = 40; i > 0; i--) {
            runs.put(
                    "../" + (i % 2 == 0 ? "before" : "after") + "/run-" + (i + 1) / 2 + "/jmh.json",
                    Fixtures.jmh("a.B.c", i, i).getBytes(UTF_8));
        }
        Path artifact = Fixtures.write(folder, "artifact.zip", zip(Map.of("results.tar.gz", gzip(tar(runs)))));

        ImportPlan plan = ImportPlan.propose(List.of(artifact), new Progress());

        assertThat(plan.builds())
                .extracting(PlannedBuild::name, build -> Imported.of(build).value("a.B.c [avgt]", Statistic.MEAN))
                .containsExactly(tuple("after", 20.0), tuple("before", 21.0));
        assertThat(Fixtures.filesIn(folder)).containsExactly(artifact);
    }

    @Test
    void aCutArchiveKeepsItsWholeFilesAndSaysThatMoreMayBeMissing() throws IOException {
        Map<String, byte[]> files = new TreeMap<>(
                Map.of("a.json", Fixtures.jmh("a.B.c", 1, 2).getBytes(UTF_8), "b.bin", new byte[100_000]));
        new Random(1).nextBytes(files.get("b.bin"));

        for (byte[] archive : List.of(zip(files), tar(files), gzip(tar(files)))) {
            Imported cut = Imported.from(Fixtures.write(folder, "cut", Arrays.copyOf(archive, 50_000)));

            assertThat(cut.labels()).containsExactly("a.B.c [avgt]");
            assertThat(cut.diagnostic("unreadable-file").message()).contains("cut off");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 12})
    void aZipThatIsCutBetweenTwoMembersSaysSo(int intoTheHeader) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int firstEnds;
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("run-1.csv"));
            zip.write("latency_ms\n1\n2\n3\n".getBytes(UTF_8));
            zip.closeEntry();
            firstEnds = bytes.size();
            zip.putNextEntry(new ZipEntry("run-2.csv"));
            zip.write("latency_ms\n900\n901\n902\n".getBytes(UTF_8));
        }
        Imported cut = Imported.from(
                Fixtures.write(folder, "cut.zip", Arrays.copyOf(bytes.toByteArray(), firstEnds + intoTheHeader)));
        assertThat(cut.diagnostic("unreadable-file").message()).contains("cut off");
    }

    @Test
    void aCutZstdFileKeepsWhatIsWhole() {
        byte[] packed = Zstd.compress(Fixtures.jmeter(
                        "home",
                        1_790_000_000_000L,
                        7,
                        new Random(1).longs(50_000, 1, 999).toArray())
                .getBytes(UTF_8));

        Imported cut = Imported.from(Fixtures.write(folder, "a.jtl.zst", Arrays.copyOf(packed, packed.length / 2)));

        assertThat(cut.series("all").count()).isBetween(15_000.0, 26_000.0);
        assertThat(cut.codes()).contains("cut-off");
    }

    @Test
    void bombsAreRefused() throws IOException {
        byte[] blankLines = new byte[1 << 20];
        Arrays.fill(blankLines, (byte) '\n');
        ByteArrayOutputStream frames = new ByteArrayOutputStream();
        frames.write(Zstd.compress(
                Fixtures.jmeter("home", 1_790_000_000_000L, 1, 5, 6).getBytes(UTF_8)));
        byte[] frame = Zstd.compress(blankLines);
        IntStream.range(0, 10_000).forEach(_ -> frames.writeBytes(frame));
        byte[] nested = zip(Map.of("a.json", Fixtures.jmh("a.B.c", 1).getBytes(UTF_8)));
        for (int depth = 0; depth < 5; depth++) {
            nested = zip(Map.of("inner.zip", nested));
        }
        Path expanding = Fixtures.write(folder, "a.jtl.zst", frames.toByteArray());
        Path deep = Fixtures.write(folder, "deep.zip", nested);

        assertThatThrownBy(() -> Imported.from(expanding)).hasMessageContaining("expands past the limit");
        assertThatThrownBy(() -> Imported.from(deep)).hasMessageContaining("nested deeper");
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] tar(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
                entry.setSize(file.getValue().length);
                out.putArchiveEntry(entry);
                out.write(file.getValue());
                out.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }
}
