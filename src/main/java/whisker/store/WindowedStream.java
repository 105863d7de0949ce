package whisker.store;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import whisker.model.Digest;
import whisker.model.SampleBatch;
import whisker.model.SampleStream;
import whisker.model.Span;
import whisker.model.Unit;

/** The samples of a stream that ended inside a window. Its index is made from the raw samples when first needed. */
final class WindowedStream implements SampleStream {
    private static final int PAGE_ENTRIES = 200_000;
    private static final int HASTEN_AT_CHUNK = 3;
    private static final int MOST_BYTES_KEPT = 32 << 20;

    private final StoredStream whole;
    private final Span window;
    private final Unit unit;
    private volatile SoftReference<@Nullable List<byte[]>> index = new SoftReference<>(null);

    WindowedStream(StoredStream whole, Span window, Unit unit) {
        this.whole = whole;
        this.window = window;
        this.unit = unit;
    }

    @Override
    public long id() {
        return whole.id();
    }

    @Override
    public Optional<Span> span() {
        return whole.span();
    }

    @Override
    public SampleStream within(Span other, Unit ofValues) {
        return new WindowedStream(
                whole,
                new Span(Math.max(window.start(), other.start()), Math.min(window.end(), other.end())),
                ofValues);
    }

    @Override
    public void forEachBatch(Consumer<SampleBatch> visitor) {
        whole.forEachChunk(window, blob -> visitor.accept(Blobs.batch(blob, window, Blobs.COLUMNS.size())));
    }

    @Override
    public void forEachDigest(Consumer<Digest> visitor) {
        List<byte[]> kept = index.get();
        if (kept != null) {
            kept.forEach(page -> visitor.accept(Blobs.digest(page)));
            return;
        }
        Pages pages = new Pages(visitor);
        Indexer indexer = new Indexer(Digest.scaleFor(unit));
        int[] chunks = {0};
        whole.forEachChunk(window, blob -> {
            SampleBatch batch = Blobs.batch(blob, window, 1);
            if (++chunks[0] == HASTEN_AT_CHUNK) {
                indexer.hasten(batch);
            }
            if (batch.size() > 0) {
                indexer.add(batch, batch.span(), pages);
            }
            if (indexer.size() > PAGE_ENTRIES) {
                indexer.shed(pages);
            }
        });
        indexer.finish(pages);
        if (pages.bytes <= MOST_BYTES_KEPT) {
            index = new SoftReference<>(pages.kept);
        }
    }

    private static final class Pages implements Consumer<Digest> {
        final Consumer<Digest> visitor;
        final List<byte[]> kept = new ArrayList<>();
        long bytes;

        Pages(Consumer<Digest> visitor) {
            this.visitor = visitor;
        }

        @Override
        public void accept(Digest page) {
            if (bytes <= MOST_BYTES_KEPT) {
                kept.add(Blobs.pack(page, new Packer()));
                bytes += kept.getLast().length;
            }
            visitor.accept(page);
        }
    }
}
