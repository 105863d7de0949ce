package whisker.store;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import whisker.model.Digest;
import whisker.model.SampleBatch;
import whisker.model.SampleStream;
import whisker.model.Span;
import whisker.model.Unit;

/** A stream's chunks and index pages, fetched one at a time so that memory stays bounded. */
record StoredStream(Database database, long build, long id, LongFunction<List<Part.Entry>> pages)
        implements SampleStream {
    @Override
    public Optional<Span> span() {
        return Part.CHUNK.entries(database, build, id).stream()
                .map(chunk -> new Span(chunk.first(), chunk.last()))
                .reduce(Span::union);
    }

    @Override
    public void forEachDigest(Consumer<Digest> visitor) {
        for (Part.Entry page : pages.apply(id)) {
            visitor.accept(Blobs.digest(Part.DIGEST.blob(database, build, page)));
        }
    }

    @Override
    public void forEachBatch(Consumer<SampleBatch> visitor) {
        Span always = new Span(0, Span.LATEST);
        forEachChunk(always, blob -> visitor.accept(Blobs.batch(blob, always, Blobs.COLUMNS.size())));
    }

    @Override
    public SampleStream within(Span window, Unit ofValues) {
        return new WindowedStream(this, window, ofValues);
    }

    /** Visits the chunks that reach into a window. */
    void forEachChunk(Span window, Consumer<byte[]> visitor) {
        for (Part.Entry chunk : Part.CHUNK.entries(database, build, id)) {
            if (chunk.last() >= window.start() && chunk.first() < window.end()) {
                visitor.accept(Part.CHUNK.blob(database, build, chunk));
            }
        }
    }
}
