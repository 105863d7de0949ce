package whisker.formats.hdr;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.zip.DataFormatException;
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
    private static final int FIRST_VERSION = 0x1c849308;
    /** Five digits over the whole range of a long take less. */
    private static final int LARGEST_PAYLOAD = 64 << 20;

    private Encoded() {}

    static ValueCounts decode(String base64) {
        try {
            byte[] bytes = Base64.getDecoder().decode(base64);
            boolean isDouble = ByteBuffer.wrap(bytes).getInt(0) == DOUBLE_COOKIE;
            Buckets buckets = new Buckets();
            try (InputStream content = inflated(bytes, (isDouble ? DOUBLE_HEADER : 0) + COMPRESSED_HEADER)) {
                ByteBuffer header = ByteBuffer.wrap(content.readNBytes(SparseCounts.HEADER));
                checkSize(header);
                if (header.getInt(0) == SparseCounts.COOKIE) {
                    int length = header.getInt(4);
                    SparseCounts.read(
                            header, ByteBuffer.wrap(content.readNBytes(length), 0, length), isDouble, buckets);
                } else {
                    readOlder(ByteBuffer.wrap(bytes), isDouble, buckets);
                }
            }
            return buckets.build();
        } catch (UncheckedIOException limit) {
            throw limit;
        } catch (DataFormatException | IOException | RuntimeException _) {
            // The library has no one exception for bad input.
            throw new BadRecord("its histogram is cut off or damaged");
        }
    }

    private static InputStream inflated(byte[] bytes, int from) throws DataFormatException {
        int length = ByteBuffer.wrap(bytes).getInt(from - Integer.BYTES);
        if (length > bytes.length - from) {
            throw new DataFormatException();
        }
        return new InflaterInputStream(new ByteArrayInputStream(bytes, from, length));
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
