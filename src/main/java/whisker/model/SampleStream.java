package whisker.model;

import java.util.Optional;
import java.util.function.Consumer;

/** The stored samples of one kind of operation in one run. Reading is safe from any thread. */
public interface SampleStream {
    long id();

    /** From the earliest time of the whole stream to its latest, if it has any sample. */
    Optional<Span> span();

    /** Visits the pages of the index, which is enough for every statistic of the whole run. */
    void forEachDigest(Consumer<Digest> visitor);

    /** Visits every raw sample, in no particular order of batches. */
    void forEachBatch(Consumer<SampleBatch> visitor);

    /** Only the samples that ended from the window's start up to, but not at, its end. */
    SampleStream within(Span window, Unit ofValues);
}
