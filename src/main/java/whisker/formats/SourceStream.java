package whisker.formats;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import whisker.model.ContentHash;

/**
 * A file's content after decompression, hashed as it passes. A compressed file that was cut off simply ends, so that
 * readers keep what is whole.
 */
final class SourceStream extends InputStream {

    private final ContentHash hash = new ContentHash();
    private final InputStream content;
    private boolean ended;
    private boolean cut;

    /** Tells {@code progress} of each stored byte that it reads. */
    SourceStream(Content source, LongConsumer progress) throws IOException {
        InputStream raw = new ProxyInputStream(source.open()) {
            @Override
            protected void afterRead(int bytes) {
                progress.accept(Math.max(0, bytes));
            }
        };
        content = Compression.undo(raw);
    }

    @Override
    public int read(byte[] into, int from, int most) throws IOException {
        int count;
        try {
            count = ended ? -1 : content.read(into, from, most);
        } catch (EOFException _) {
            cut = true;
            count = -1;
        }
        ended = count < 0;
        hash.add(into, from, Math.max(0, count));
        return count;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xff;
    }

    boolean wasCut() {
        return cut;
    }

    /** Null until the end has been read. */
    @Nullable
    String hash() {
        return ended ? hash.text() : null;
    }

    @Override
    public void close() throws IOException {
        content.close();
    }
}
