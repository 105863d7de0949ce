package whisker.store;

import java.util.ArrayList;
import java.util.List;
import javax.sound.midi.Track;
import org.jspecify.annotations.Nullable;
import whisker.model.Column;
import whisker.model.Digest;
import whisker.model.SampleBatch;
import whisker.model.SampleStream;
import whisker.model.SampleWriter;
import whisker.model.Span;

/**
 * Buffers one thread's samples by stream, and stores them as chunks and index pages.
 *
 * <p>Memory is bounded whatever the number of samples and streams: past a budget, buffers stop growing. If a
 * short one needs room even so, all are stored and start again small, as pages do past theirs.
 */
final class ChunkWriter implements SampleWriter {
    private static final int CHUNK_SAMPLES = 32_768;
    private static final int SHORTEST_CHUNK = 512;
    private static final int LONG_STREAM = 8192;
    private static final int FIRST_CAPACITY = 8;

    private final BuildWriter build;
    private final ChunkQueue queue;
    private final Remainders remainders;
    private final double scale;
    private final WriterBudget budget;
    private final Packer packer = new Packer();
    private final List<Buffer> buffers = new ArrayList<>();
    private long bufferedSamples;
    private long indexEntries;
    private int hastened;

    ChunkWriter(BuildWriter build, ChunkQueue queue, Remainders remainders, double scale, WriterBudget budget) {
        this.remainders = remainders;
        this.queue = queue;
        this.scale = scale;
        this.build = build;
        this.budget = budget;
        budget.opened();
    }

    @Override
    public Track track(SampleStream stream) {
        Buffer buffer = new Buffer(stream.id());
        buffers.add(buffer);
        remainders.opened(stream.id());
        return buffer;
    }

    @Override
    public void close() {
        for (Buffer buffer : buffers) {
            buffer.batch = remainders.closed(buffer.stream, buffer.batch);
            buffer.storeChunk();
            if (buffer.index != null) {
                buffer.index.finish(buffer::storePage);
                buffer.index = null;
            }
        }
        buffers.clear();
        budget.closed(hastened);
        queue.flush();
    }

    private final class Buffer implements Track {
        private final long stream;
        private SampleBatch batch = new SampleBatch(0);
        private @Nullable Indexer index;
        private int chunks;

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
        public void addAll(SampleBatch source, int from, int to) {
            for (int at = from; at < to; ) {
                if (batch.size() == batch.capacity()) {
                    makeRoom();
                }
                int end = Math.min(to, at + batch.capacity() - batch.size());
                batch.addAll(source, at, end);
                at = end;
            }
        }

        @Override
        public void set(Column column, long value) {
            batch.set(column, value);
        }

        private void makeRoom() {
            if (batch.capacity() >= (bufferedSamples > budget.share() ? SHORTEST_CHUNK : CHUNK_SAMPLES)) {
                storeChunk();
                return;
            }
            if (bufferedSamples > budget.share()) {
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
            int samples = batch.size();
            byte[] data = Blobs.pack(batch, packer);
            queue.add(() -> build.chunk(stream, span, samples, data));
            if (index == null) {
                index = new Indexer(scale);
            }
            if (chunks++ == 0 && batch.size() >= LONG_STREAM && budget.hasten(index, batch)) {
                hastened++;
            }
            indexEntries -= index.size();
            index.add(batch, span, this::storePage);
            indexEntries += index.size();
            batch.clear();
            if (indexEntries > budget.share()) {
                buffers.forEach(Buffer::shed);
                indexEntries = 0;
            }
        }

        private void shed() {
            if (index != null) {
                index.shed(this::storePage);
            }
        }

        private void storePage(Digest page) {
            byte[] data = Blobs.pack(page, packer);
            queue.add(() -> build.digest(stream, data));
        }
    }
}
