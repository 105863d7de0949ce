package whisker.store;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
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
        Indexer indexer = new Indexer(visitor);
        whole.forEachChunk(window, blob -> indexer.add(Blobs.batch(blob, window, 1)));
        indexer.endPage();
        if (indexer.bytes <= MOST_BYTES_KEPT) {
            index = new SoftReference<>(indexer.pages);
        }
    }

    private final class Indexer {
        final Consumer<Digest> visitor;
        final List<byte[]> pages = new ArrayList<>();
        Digester page = new Digester(Digest.scaleFor(unit));
        long bytes;

        Indexer(Consumer<Digest> visitor) {
            this.visitor = visitor;
        }

        void add(SampleBatch batch) {
            if (batch.size() > 0) {
                page.add(batch, batch.span());
            }
            if (page.size() > PAGE_ENTRIES) {
                endPage();
            }
        }

        void endPage() {
            if (page.size() > 0) {
                Digest digest = page.finish();
                if (bytes <= MOST_BYTES_KEPT) {
                    pages.add(Blobs.pack(digest, new Packer()));
                    bytes += pages.getLast().length;
                }
                visitor.accept(digest);
                page = new Digester(Digest.scaleFor(unit));
            }
        }
    }
}
