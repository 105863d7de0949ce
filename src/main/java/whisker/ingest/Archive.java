package whisker.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import whisker.formats.Compression;
import whisker.formats.Content;
import whisker.formats.Head;
import whisker.formats.Limits;

/** A zip or tar file, whose members are read in place as streams. */
final class Archive {
    /** Hears of what a listing passes, and may end it. */
    interface Meter {
        void count(long bytes, int files) throws IOException;
    }

    private final boolean zip;
    private final ArchiveCursors cursors;
    private final Map<String, Content> members = new LinkedHashMap<>();

    Archive(Content content, Head head) {
        zip = isZip(head);
        cursors = new ArchiveCursors(content);
    }

    static boolean recognises(Head head) {
        return isZip(head) || (head.isBinary() && head.text().lastIndexOf("ustar", 257) > 0);
    }

    private static boolean isZip(Head head) {
        return head.text().startsWith("PK\u0003\u0004");
    }

    /** By path, in the archive's order. */
    Map<String, Content> members() {
        return members;
    }

    /** Closes its own streams, and leaves those of an archive around it. */
    void closeIdle() {
        cursors.closeIdle();
    }

    /** Finds the members. Returns what is wrong with the archive after the last of them, or an empty string. */
    String list(Meter meter) throws IOException {
        Meter refusing = (bytes, files) -> {
            try {
                meter.count(bytes, files);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        try (InputStream stored = cursors.open(0, Long.MAX_VALUE)) {
            if (zip) {
                BoundedInputStream counted =
                        BoundedInputStream.builder().setInputStream(stored).get();
                listZip(zipOn(counted), refusing);
                IOUtils.consume(counted);
                requireZipEnd(counted.getCount());
            } else {
                listTar(stored, refusing);
            }
            return "";
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        } catch (IOException | IllegalArgumentException | ArithmeticException e) {
            return "the archive is cut off or cannot be read after " + members.size() + " files ("
                    + requireNonNullElse(e.getMessage(), "it ends early") + ")";
        }
    }

    private void listTar(InputStream stored, Meter meter) throws IOException {
        // Long names are read whole, so what lies between two members is metered too.
        long[] allowed = {Limits.LINE_BYTES};
        BoundedInputStream counted = BoundedInputStream.builder()
                .setInputStream(stored)
                .setAfterRead(bytes -> {
                    if ((allowed[0] -= bytes) < 0) {
                        throw Limits.lineTooLong();
                    }
                })
                .get();
        TarArchiveInputStream in = new TarArchiveInputStream(counted, UTF_8.name());
        for (TarArchiveEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
            meter.count(Math.min(entry.getSize(), Integer.MAX_VALUE * 1024L), 1);
            allowed[0] = entry.getSize() + Limits.LINE_BYTES;
            if (entry.isFile() && !entry.isSymbolicLink() && !entry.isLink() && !entry.isSparse()) {
                add(entry.getName(), new Member(counted.getCount(), entry.getSize()));
            }
        }
    }

    /** A zip that was written as a stream tells a member's size only after it. */
    private void listZip(ZipArchiveInputStream in, Meter meter) throws IOException {
        byte[] buffer = new byte[64 * 1024];
        Member previous = null;
        for (ZipArchiveEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
            if (previous != null) {
                previous.length = entry.getLocalHeaderOffset() - previous.offset;
            }
            meter.count(0, 1);
            Member member = new Member(entry.getLocalHeaderOffset(), Long.MAX_VALUE);
            member.size = 0;
            if (!entry.isDirectory()) {
                add(entry.getName(), member);
            }
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                member.size += read;
                meter.count(read, 0);
            }
            previous = member;
        }
    }

    /** A zip that is cut between two members reads like a whole one, but lacks its end record: 22 bytes, and a comment. */
    private void requireZipEnd(long length) throws IOException {
        try (InputStream tail = cursors.open(Math.max(0, length - 22 - 0xffff), Long.MAX_VALUE)) {
            if (!new String(tail.readAllBytes(), StandardCharsets.ISO_8859_1).contains("PK\u0005\u0006")) {
                throw new EOFException("it has no directory at its end");
            }
        }
    }

    private static ZipArchiveInputStream zipOn(InputStream stored) {
        return new ZipArchiveInputStream(new BufferedInputStream(stored, 64 * 1024), UTF_8.name(), true, false);
    }

    private void add(String name, Content member) {
        List<String> parts = Arrays.stream(name.split("[/\\\\]", -1))
                .filter(part -> !part.isEmpty() && !part.equals(".") && !part.equals(".."))
                .toList();
        // A member that was added again replaces the earlier one, as it would when unpacked.
        if (!parts.isEmpty() && parts.stream().noneMatch(FolderWalk::neverHoldsResults)) {
            members.put(String.join("/", parts), member);
        }
    }

    private final class Member implements Content {
        final long offset;
        long length;
        long size;

        Member(long offset, long length) {
            this.offset = offset;
            this.length = length;
            size = length;
        }

        @Override
        public long size() {
            return size;
        }

        @Override
        public InputStream open() throws IOException {
            InputStream stored = cursors.open(offset, length);
            if (!zip) {
                return stored;
            }
            try {
                ZipArchiveInputStream in = zipOn(stored);
                in.getNextEntry();
                return new ProxyInputStream(in) {
                    @Override
                    protected void handleIOException(IOException e) throws IOException {
                        throw Compression.asEndIfTruncated(e);
                    }
                };
            } catch (IOException | RuntimeException e) {
                stored.close();
                throw e;
            }
        }

        @Override
        public long position() {
            return cursors.position() + offset;
        }

        @Override
        public void release() {
            cursors.release();
        }
    }
}
