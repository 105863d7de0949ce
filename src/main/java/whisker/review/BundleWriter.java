package whisker.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.LocalDateTime;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;
import whisker.analysis.Study;
import whisker.model.Build;
import whisker.model.FileContent;
import whisker.model.FileReceipt;
import whisker.model.Progress;
import whisker.model.Version;

/** Writes a review with all that is needed to work it out again, as a zip of open formats. */
final class BundleWriter {
    /** Fixed, so that the same review gives the same bytes. */
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final ZipOutputStream zip;
    private final Map<String, String> hashes = new TreeMap<>();

    private BundleWriter(ZipOutputStream zip) {
        this.zip = zip;
    }

    static void write(Review review, List<Attachment> attachments, OutputStream out, Progress progress)
            throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(CloseShieldOutputStream.wrap(out))) {
            zip.setLevel(Deflater.BEST_SPEED);
            new BundleWriter(zip).write(review, attachments, progress);
        }
    }

    private void write(Review review, List<Attachment> attachments, Progress progress) throws IOException {
        add("README.txt", out -> out.write(IOUtils.resourceToByteArray("/whisker/review/bundle-readme.txt")));
        add(Manifest.REPORT, out -> ReviewType.HTML.write(review, List.of(), out, progress));
        add(Manifest.TABLE, out -> ReviewType.CSV.write(review, List.of(), out, progress));
        add(Manifest.RESULTS, out -> ReviewType.JSON.write(review, List.of(), out, progress));
        int number = 0;
        for (Build build : review.builds()) {
            add(Manifest.description(++number), out -> Manifest.JSON.writeValue(out, BundledBuild.of(build)));
            add(Manifest.samples(number), out -> SamplesCsv.write(List.of(build), out, progress));
        }
        for (Attachment attachment : attachments) {
            add(
                    "attachments/" + attachment.name(),
                    out -> out.write(attachment.text().getBytes(UTF_8)));
        }
        Manifest manifest = new Manifest(
                Manifest.FORMAT,
                Version.text(),
                Long.toString(Study.SEED),
                review.study().options(),
                review.builds().stream().map(Build::name).toList(),
                Map.copyOf(hashes));
        add(FileReceipt.BUNDLE_MANIFEST, out -> Manifest.JSON.writeValue(out, manifest));
    }

    private void add(String path, FileContent content) throws IOException {
        ZipEntry entry = new ZipEntry(path);
        entry.setTimeLocal(ENTRY_TIME);
        zip.putNextEntry(entry);
        MessageDigest hash = DigestUtils.getSha256Digest();
        content.writeTo(new DigestOutputStream(zip, hash));
        hashes.put(path, HexFormat.of().formatHex(hash.digest()));
    }
}
