package whisker.store;

import java.util.concurrent.atomic.AtomicInteger;
import whisker.model.Parallel;
import whisker.model.SampleBatch;

/** The memory that all the open writers of a build share. Each thread has one for every run that it reads into. */
final class WriterBudget {
    /** A buffered sample takes up to 48 bytes, and an index entry up to 64. */
    private static final int ENTRIES = 1 << 20;

    private static final int MOST_HASTENED = 12 * Math.max(2, Parallel.THREADS);

    private final AtomicInteger writers = new AtomicInteger();
    private final AtomicInteger hastened = new AtomicInteger();

    void opened() {
        writers.incrementAndGet();
    }

    /** Takes how many of the writer's indexes were hastened. */
    void closed(int ownHastened) {
        writers.decrementAndGet();
        hastened.addAndGet(-ownHastened);
    }

    /** For one writer, both the most samples buffered and the most index entries held. */
    int share() {
        return ENTRIES / Math.max(Math.max(2, Parallel.THREADS), writers.get());
    }

    /** Spends memory on a quicker index, if there is any left and it would help. */
    boolean hasten(Indexer index, SampleBatch first) {
        boolean done = hastened.get() < MOST_HASTENED && index.hasten(first);
        hastened.addAndGet(done ? 1 : 0);
        return done;
    }
}
