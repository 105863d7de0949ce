package whisker.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;
import whisker.model.Diagnostic;
import whisker.model.FileReceipt;
import whisker.model.Progress;
import whisker.model.WhiskerException;

/** One file of a build while it is read. It keeps the account that becomes the file's receipt and diagnostics. */
public final class SourceFile {
    /** Work on a file that may fail without stopping the others. */
    public interface Reading {
        void run() throws IOException;
    }

    private final String path;
    private final Content content;
    private final Progress progress;
    private @Nullable SourceStream stream;
    private long records;
    private long rejected;
    private @Nullable Diagnostic firstRejection;
    private @Nullable String failure;
    private boolean cut;

    public SourceFile(String path, Content content, Progress progress) {
        this.path = path;
        this.content = content;
        this.progress = progress;
    }

    /** Inside its build, with {@code /} between folders. */
    public String path() {
        return path;
    }

    /** The path without a suffix that compression added. */
    public String plainPath() {
        return PathText.withoutCompression(path);
    }

    public long size() {
        return content.size();
    }

    public Head head() throws IOException {
        try (InputStream text = asUtf8(new SourceStream(content, _ -> progress.advance(0)))) {
            byte[] start = text.readNBytes(Head.BYTES);
            return new Head(TextLines.plain(new String(start, UTF_8)).replace("\r\n", "\n"), start.length < Head.BYTES);
        }
    }

    /** Reads the whole file just for its hash. */
    public String hash() throws IOException {
        try (SourceStream in = new SourceStream(content, progress::advance)) {
            IOUtils.consume(in);
            return requireNonNull(in.hash());
        }
    }

    public InputStream openBytes() throws IOException {
        stream = new SourceStream(content, progress::advance);
        return stream;
    }

    /** The content as UTF-8, with no byte-order mark. */
    public InputStream openText() throws IOException {
        return asUtf8(openBytes());
    }

    /** Runs a reader, and puts its failure on the receipt. Returns whether it got to its end. */
    public boolean attempt(Reading reading) {
        try {
            reading.run();
            return true;
        } catch (IOException e) {
            failure = WhiskerException.reason(e);
        } catch (UncheckedIOException e) {
            failure = WhiskerException.reason(requireNonNull(e.getCause()));
        } catch (BadRecord e) {
            failure = e.reason();
        }
        return false;
    }

    public synchronized void countRecords(long read) {
        records += read;
    }

    public void reject(long line, String reason) {
        reject(line, reason, 1);
    }

    /** Counts records that could not be read, of which the one at {@code line} is the first. */
    public synchronized void reject(long line, String reason, long count) {
        rejected += count;
        if (firstRejection == null || line < requireNonNull(firstRejection.line())) {
            firstRejection = Diagnostic.warning("bad-line", reason).at(path, line);
        }
    }

    /** Notes that the file ends inside a record, which is dropped. */
    public synchronized void cutInsideRecord() {
        rejected += cut ? 0 : 1;
        cut = true;
    }

    /** Whether the file ends early, as after a kill. Known once it has been read. */
    public boolean wasCut() {
        return cut || (stream != null && stream.wasCut());
    }

    public FileReceipt receipt(String format) {
        FileReceipt.Status status = failure != null
                ? FileReceipt.Status.UNREADABLE
                : rejected > 0 || wasCut() ? FileReceipt.Status.PARTLY_READ : FileReceipt.Status.READ;
        String note = failure == null ? format : format + ": " + failure;
        return new FileReceipt(path, status, note, size(), stream == null ? null : stream.hash(), records, rejected);
    }

    public List<Diagnostic> diagnostics() {
        List<Diagnostic> found = new ArrayList<>();
        if (failure != null) {
            found.add(Diagnostic.error("unreadable-file", "This file was left out: " + failure + ".")
                    .in(path));
        }
        if (firstRejection != null) {
            long lines = rejected - (cut ? 1 : 0);
            String which = lines == 1 ? "This line was left out: " : lines + " lines were left out. The first: ";
            found.add(Diagnostic.warning("bad-line", which + firstRejection.message() + ".")
                    .at(path, requireNonNull(firstRejection.line())));
        }
        if (wasCut() && failure == null) {
            found.add(Diagnostic.warning(
                            "cut-off",
                            "The file ends early, as it does when a run is killed. Its " + records
                                    + " whole records were kept, and the unfinished last one was not.")
                    .in(path));
        }
        return found;
    }

    private static InputStream asUtf8(InputStream bytes) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        Charset charset = Charset.forName(requireNonNullElse(marked.getBOMCharsetName(), "UTF-8"));
        return charset.equals(UTF_8)
                ? marked
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(marked, charset))
                        .setCharset(UTF_8)
                        .get();
    }
}
