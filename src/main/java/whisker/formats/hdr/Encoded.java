package whisker.formats.hdr;

import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.HdrHistogram.DoubleHistogram;
import org.HdrHistogram.Histogram;
import whisker.formats.BadRecord;
import whisker.formats.Buckets;
import whisker.model.ValueCounts;

/** Decodes one histogram of an interval log with the library, in any version of the encoding. */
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
            ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(base64));
            boolean isDouble = bytes.getInt(0) == DOUBLE_COOKIE;
            checkSize(bytes.array(), (isDouble ? DOUBLE_HEADER : 0) + COMPRESSED_HEADER);
            Buckets buckets = new Buckets();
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
            return buckets.build();
        } catch (UncheckedIOException limit) {
            throw limit;
        } catch (DataFormatException | RuntimeException _) {
            // The library has no one exception for bad input.
            throw new BadRecord("its histogram is cut off or damaged");
        }
    }

    /** The library allocates whatever length a histogram claims, and cannot cope with a range that starts too high. */
    private static void checkSize(byte[] bytes, int from) throws DataFormatException {
        ByteBuffer header = ByteBuffer.allocate(24);
        try (Inflater inflater = new Inflater()) {
            inflater.setInput(bytes, from, bytes.length - from);
            inflater.inflate(header);
        }
        boolean first = (header.getInt(0) & ~0xf0) == FIRST_VERSION;
        long lowest = header.getLong(first ? 8 : 16);
        if (header.hasRemaining()
                || (!first && header.getInt(4) > LARGEST_PAYLOAD)
                || lowest > 1L << 40
                || ByteBuffer.wrap(bytes).getInt(from - 4) > bytes.length - from) {
            throw new DataFormatException();
        }
    }
}
