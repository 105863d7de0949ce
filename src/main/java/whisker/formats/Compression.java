package whisker.formats;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.tukaani.xz.XZInputStream;

/** Undoes gzip, zstd, xz and bzip2, each known by its first bytes. */
public final class Compression {
    private static final int BUFFER = 64 * 1024;
    private static final int XZ_MEMORY_KILOBYTES = 80 * 1024;

    private interface Decoder {
        InputStream on(InputStream stored) throws IOException;
    }

    private Compression() {}

    /** A stream that was cut off ends in an {@link EOFException}. Closing the result closes {@code stored}. */
    public static InputStream undo(InputStream stored) throws IOException {
        try {
            BufferedInputStream in = new BufferedInputStream(stored, 512);
            in.mark(6);
            String magic = HexFormat.of().formatHex(in.readNBytes(6));
            in.reset();
            if (magic.startsWith("1f8b")) {
                return limited(in, bytes -> new GZIPInputStream(bytes, BUFFER));
            }
            if (magic.startsWith("28b52ffd") || magic.startsWith("502a4d18")) {
                return limited(in, Rare::zstd);
            }
            if (magic.equals("fd377a585a00")) {
                return limited(in, Rare::xz);
            }
            return magic.startsWith("425a68") && magic.endsWith("3141") ? limited(in, Rare::bzip2) : in;
        } catch (IOException | RuntimeException e) {
            stored.close();
            throw e;
        }
    }

    /** The zstd and zip libraries tell a cut from other damage only in their message. */
    public static IOException asEndIfTruncated(IOException failure) {
        return String.valueOf(failure.getMessage()).contains("Truncated") ? new EOFException() : failure;
    }

    /** Decodes, and refuses a stream that expands far more than results do. */
    private static InputStream limited(InputStream stored, Decoder decoder) throws IOException {
        BoundedInputStream counted =
                BoundedInputStream.builder().setInputStream(stored).get();
        return new FilterInputStream(decoder.on(counted)) {
            private long expanded;

            @Override
            public int read(byte[] into, int from, int most) throws IOException {
                int count = in.read(into, from, most);
                expanded += Math.max(0, count);
                Limits.checkExpansion(counted.getCount(), expanded);
                return count;
            }

            @Override
            public long skip(long bytes) throws IOException {
                return Math.max(0, read(new byte[Math.clamp(bytes, 0, BUFFER)]));
            }
        };
    }

    /** Apart, so that their libraries load only for a file that needs them. */
    private static final class Rare {
        static InputStream zstd(InputStream stored) throws IOException {
            return new ProxyInputStream(new ZstdInputStreamNoFinalizer(stored)) {
                @Override
                protected void handleIOException(IOException e) throws IOException {
                    throw asEndIfTruncated(e);
                }
            };
        }

        static InputStream xz(InputStream stored) throws IOException {
            return new XZInputStream(new BufferedInputStream(stored, BUFFER), XZ_MEMORY_KILOBYTES);
        }

        static InputStream bzip2(InputStream stored) throws IOException {
            return new BZip2CompressorInputStream(new BufferedInputStream(stored, BUFFER), true);
        }
    }
}
