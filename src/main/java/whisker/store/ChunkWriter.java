package whisker.store;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whisker.model.Column;
import whisker.model.SampleBatch;
import whisker.model.SampleStream;
import whisker.model.SampleWriter;
import whisker.model.Span;

/**
 * Buffers one thread's samples by stream, and stores them as chunks and index pages.
 *
 * <p>Memory is bounded whatever the number of samples and streams: past a budget, every buffer or every page is stored
 * and starts again small.
 */
final class ChunkWriter implements SampleWriter {
    private static final int CHUNK_SAMPLES = 8192;
    private static final int FIRST_CAPACITY = 8;

    private final BuildWriter build;
    private final double scale;
    private final int budget;
    private final Packer packer = new Packer();
    private final List<Buffer> buffers = new ArrayList<>();
    private long bufferedSamples;
    private long indexEntries;

    /** The budget is both the most samples buffered and the most index entries held. */
    ChunkWriter(BuildWriter build, double scale, int budget) {
        this.scale = scale;
        this.build = build;
        this.budget = budget;
    }

    @Override
    public Track track(SampleStream stream) {
        Buffer buffer = new Buffer(stream.id());
        buffers.add(buffer);
        return buffer;
    }

    @Override
    public void close() {
        buffers.forEach(Buffer::storeChunk);
        buffers.forEach(Buffer::storePage);
    }

    private final class Buffer implements Track {
        private final long stream;
        private SampleBatch batch = new SampleBatch(0);
        private @Nullable Digester page;

        Buffer(long stream) {
            this.stream = stream;
        }

        @Override
        public void add(long time, double value) {
            if (batch.size() == batch.capacity()) {
                makeRoom();
            }
            batch.add(time, value);
        }

        @Override
        public void set(Column column, long value) {
            batch.set(column, value);
        }

        private void makeRoom() {
            if (batch.capacity() == CHUNK_SAMPLES) {
                storeChunk();
                return;
            }
            if (bufferedSamples > budget) {
                for (Buffer buffer : buffers) {
                    buffer.storeChunk();
                    buffer.batch = new SampleBatch(0);
                }
                bufferedSamples = 0;
            }
            int capacity = Math.max(FIRST_CAPACITY, 2 * batch.capacity());
            bufferedSamples += capacity - batch.capacity();
            batch.resize(capacity);
        }

        private void storeChunk() {
            if (batch.size() == 0) {
                return;
            }
            Span span = batch.span();
            build.chunk(stream, span, batch.size(), Blobs.pack(batch, packer));
            if (page == null) {
                page = new Digester(scale);
            }
            indexEntries -= page.size();
            page.add(batch, span);
            indexEntries += page.size();
            batch.clear();
            if (indexEntries > budget) {
                buffers.forEach(Buffer::storePage);
                indexEntries = 0;
            }
        }

        private void storePage() {
            if (page != null) {
                build.digest(stream, Blobs.pack(page.finish(), packer));
                page = null;
            }
        }
    }
}
