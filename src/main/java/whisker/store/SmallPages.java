package whisker.store;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The index pages of a build's short streams, fetched together once many have been asked for. A query for each
 * of thousands of streams would take longer than their analysis.
 */
final class SmallPages {
    private static final int ASKED_SINGLY = 100;
    private static final int MOST_BYTES = 16 << 20;

    private final Database database;
    private final long build;
    private int asked;
    private Map<Long, List<Part.Entry>> byStream = Map.of();

    SmallPages(Database database, long build) {
        this.database = database;
        this.build = build;
    }

    /** As {@link Part#entries}. */
    List<Part.Entry> of(long stream) {
        List<Part.Entry> fetched = fetched(stream);
        return fetched != null ? fetched : Part.DIGEST.entries(database, build, stream);
    }

    private synchronized @Nullable List<Part.Entry> fetched(long stream) {
        if (asked <= ASKED_SINGLY && asked++ == ASKED_SINGLY) {
            byStream = Part.DIGEST.entriesOfAll(database, build, MOST_BYTES);
        }
        return byStream.get(stream);
    }
}
