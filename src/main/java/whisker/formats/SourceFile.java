package whisker.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;
import whisker.model.Diagnostic;
import whisker.model.FileReceipt;
import whisker.model.Progress;
import whisker.model.ReadHints;
import whisker.model.Unit;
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
    private final ReadHints hints;
    private @Nullable String original;
    private @Nullable SourceStream stream;
    private long records;
    private long rejected;
    private @Nullable Diagnostic firstRejection;
    private @Nullable String failure;
    private boolean cut;

    public SourceFile(String path, Content content, ReadHints hints, Progress progress) {
        this.hints = hints;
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

    public ReadHints hints() {
        return hints;
    }

    /** The unit that the user gave for values whose file names none. */
    public Unit statedUnit() {
        return hints.unit().isBlank()
                ? Unit.UNKNOWN
                : requireNonNullElse(Durations.unit(hints.unit().strip()), Unit.of(hints.unit()));
    }

    public Head head() throws IOException {
        try (InputStream text = peek()) {
            return new Head(plainPath(), text.readNBytes(Head.BYTES), hints);
        }
    }

    /** Looks for something in so many later stretches of the file, each of the size of its head. */
    public <T> Optional<T> findLater(int stretches, Function<Head, Optional<T>> search) throws IOException {
        try (InputStream text = new BufferedInputStream(peek())) {
            Optional<T> found = Optional.empty();
            boolean more = true;
            for (int i = 0; i <= stretches && more && found.isEmpty(); i++) {
                text.mark(Head.BYTES + 1);
                Head stretch = new Head(plainPath(), text.readNBytes(Head.BYTES), hints);
                found = search.apply(stretch);
                more = !stretch.whole();
                // Stretches overlap, so that no line is only ever seen in halves.
                text.reset();
                IOUtils.skip(text, Head.BYTES - TextLines.LONGEST_PRINTED);
            }
            return found;
        }
    }

    private InputStream peek() throws IOException {
        return asUtf8(new SourceStream(content, _ -> progress.advance(0)));
    }

    /** The same file with a blank account, for reading it a second time. */
    public SourceFile again() {
        return new SourceFile(path, content, hints, progress);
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

    /** As {@link #openText}, with line feeds for a file that Excel for Mac saved with carriage returns alone. */
    InputStream openLines() throws IOException {
        InputStream text = new BufferedInputStream(openText());
        try {
            text.mark(Head.BYTES);
            String start = new String(text.readNBytes(Head.BYTES), UTF_8);
            text.reset();
            return start.indexOf('\n') >= 0 || start.indexOf('\r') < 0 ? text : new ReturnsAsFeeds(text);
        } catch (IOException | RuntimeException e) {
            text.close();
            throw e;
        }
    }

    /** Notes that the file repeats another and so was not used. */
    public void repeats(String otherPath) {
        original = otherPath;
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

    /** Whether a reader gave up on it. */
    public boolean hasFailed() {
        return failure != null;
    }

    /** Whether the file ends early, as after a kill. Known once it has been read. */
    public boolean wasCut() {
        return cut || (stream != null && stream.wasCut());
    }

    public FileReceipt receipt(String format) {
        if (original != null && failure == null) {
            return new FileReceipt(
                    path,
                    FileReceipt.Status.DUPLICATE,
                    format + ": the same run as " + original,
                    size(),
                    stream == null ? null : stream.hash(),
                    records,
                    rejected);
        }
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

    private static final class ReturnsAsFeeds extends FilterInputStream {
        ReturnsAsFeeds(InputStream in) {
            super(in);
        }

        @Override
        public int read() throws IOException {
            int next = in.read();
            return next == '\r' ? '\n' : next;
        }

        @Override
        public int read(byte[] into, int from, int most) throws IOException {
            int count = in.read(into, from, most);
            for (int at = from; at < from + count; at++) {
                into[at] = into[at] == '\r' ? (byte) '\n' : into[at];
            }
            return count;
        }
    }
}
