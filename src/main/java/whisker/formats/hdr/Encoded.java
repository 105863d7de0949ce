package whisker.formats.hdr;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.zip.Adler32;
import java.util.zip.CheckedInputStream;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.HdrHistogram.DoubleHistogram;
import org.HdrHistogram.Histogram;
import whisker.formats.BadRecord;
import whisker.formats.Buckets;
import whisker.model.ValueCounts;

/** Decodes one histogram of an interval log, in any version of the encoding. */
final class Encoded {
    private static final int DOUBLE_COOKIE = 0x0c72124f;
    private static final int DOUBLE_HEADER = 16;
    private static final int COMPRESSED_HEADER = 8;
    private static final int ZLIB_HEADER = 2;
    private static final int FIRST_VERSION = 0x1c849308;
    /** Five digits over the whole range of a long take less. */
    private static final int LARGEST_PAYLOAD = 64 << 20;

    private Encoded() {}

    static ValueCounts decode(String base64) {
        try {
            byte[] bytes = Base64.getDecoder().decode(base64);
            boolean isDouble = ByteBuffer.wrap(bytes).getInt(0) == DOUBLE_COOKIE;
            Buckets buckets = new Buckets();
            ByteBuffer content = inflated(bytes, (isDouble ? DOUBLE_HEADER : 0) + COMPRESSED_HEADER);
            checkSize(content);
            if (content.getInt(0) == SparseCounts.COOKIE) {
                SparseCounts.read(content, isDouble, buckets);
            } else {
                readOlder(ByteBuffer.wrap(bytes), isDouble, buckets);
            }
            return buckets.build();
        } catch (UncheckedIOException limit) {
            throw limit;
        } catch (DataFormatException | IOException | RuntimeException _) {
            // The library has no one exception for bad input.
            throw new BadRecord("its histogram is cut off or damaged");
        }
    }
    /** Holds it to its checksum, which the library passes over. HdrHistogram for .NET writes none. */
    private static ByteBuffer inflated(byte[] bytes, int from) throws DataFormatException, IOException {
        ByteBuffer stored = ByteBuffer.wrap(bytes, from, ByteBuffer.wrap(bytes).getInt(from - Integer.BYTES));
        try (Inflater inflater = new Inflater(true);
                CheckedInputStream in = new CheckedInputStream(
                        new InflaterInputStream(
                                new ByteArrayInputStream(bytes, from + ZLIB_HEADER, stored.remaining() - ZLIB_HEADER),
                                inflater),
                        new Adler32())) {
            byte[] content = in.readNBytes(LARGEST_PAYLOAD);
            stored.position(from + ZLIB_HEADER + (int) inflater.getBytesRead());
            if (!inflater.finished()
                    || (stored.hasRemaining()
                            && stored.getInt() != (int) in.getChecksum().getValue())) {
                throw new DataFormatException();
            }
            return ByteBuffer.wrap(content);
        }
    }

    /** The library allocates whatever length a histogram claims, and cannot cope with a range that starts too high. */
    private static void checkSize(ByteBuffer header) throws DataFormatException {
        boolean first = (header.getInt(0) & ~0xf0) == FIRST_VERSION;
        if ((!first && header.getInt(4) > LARGEST_PAYLOAD) || header.getLong(first ? 8 : 16) > 1L << 40) {
            throw new DataFormatException();
        }
    }

    private static void readOlder(ByteBuffer bytes, boolean isDouble, Buckets buckets) throws DataFormatException {
        if (isDouble) {
            DoubleHistogram.decodeFromCompressedByteBuffer(bytes, 0)
                    .recordedValues()
                    .forEach(bucket ->
                            buckets.add(bucket.getValueIteratedTo(), (double) bucket.getCountAtValueIteratedTo()));
        } else {
            Histogram.decodeFromCompressedByteBuffer(bytes, 0)
                    .recordedValues()
                    .forEach(bucket -> buckets.add(
                            (double) bucket.getValueIteratedTo(), (double) bucket.getCountAtValueIteratedTo()));
        }
    }
}
