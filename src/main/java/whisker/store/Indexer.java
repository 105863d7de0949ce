package whisker.store;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.model.Digest;
import whisker.model.SampleBatch;
import whisker.model.Span;

/** Turns one stream's batches into pages of its index. For one thread. */
final class Indexer {
    private static final int SMALL_PAGE = 8000;

    private final double scale;
    private Digester page;
    private @Nullable WholeDigester wholes;

    Indexer(double scale) {
        this.scale = scale;
        page = new Digester(scale, 0);
    }

    /** Spends up to 3 MB on counting faster, if values like this batch's can be. Returns whether it newly did. */
    boolean hasten(SampleBatch batch) {
        if (wholes != null) {
            return false;
        }
        wholes = WholeDigester.suiting(batch, scale);
        return wholes != null;
    }

    /** Adds a batch whose times lie in {@code span}. */
    void add(SampleBatch batch, Span span, Consumer<Digest> pages) {
        if (wholes == null) {
            page.add(batch, span);
        } else {
            wholes.add(batch, span, page);
            if (wholes.isFull()) {
                WholeDigester next = wholes.next();
                finish(pages);
                wholes = next;
            }
        }
        // Values that never repeat gain nothing from a large page, and a small one stays in the processor's cache.
        if (page.hasUnique(SMALL_PAGE)) {
            pages.accept(page.finish());
            page = page.next(SMALL_PAGE);
        }
    }

    /** How many entries {@link #shed} would free. */
    int size() {
        return page.size();
    }

    void shed(Consumer<Digest> pages) {
        if (page.size() > 0) {
            pages.accept(page.finish());
            page = page.next(0);
        }
    }

    void finish(Consumer<Digest> pages) {
        shed(pages);
        Stream.ofNullable(wholes)
                .map(WholeDigester::finish)
                .filter(digest -> digest.cells().length > 0)
                .forEach(pages);
        wholes = null;
    }
}
