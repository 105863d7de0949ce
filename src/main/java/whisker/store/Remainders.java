package whisker.store;

import java.util.HashMap;
import java.util.Map;
import whisker.model.SampleBatch;

/**
 * Brings together the last few samples that each thread holds of a stream. With thousands of short streams, that saves
 * most of the store's rows.
 */
final class Remainders {
    private static final int LONGEST = 512;

    private final Map<Long, Integer> openTracks = new HashMap<>();
    private final Map<Long, SampleBatch> left = new HashMap<>();

    synchronized void opened(long stream) {
        openTracks.merge(stream, 1, Integer::sum);
    }

    /** Closes a track, and returns what it must store. Whichever closes last gets what the others have left. */
    synchronized SampleBatch closed(long stream, SampleBatch own) {
        boolean isLast = openTracks.computeIfPresent(stream, (_, open) -> open == 1 ? null : open - 1) == null;
        SampleBatch earlier = left.remove(stream);
        SampleBatch all = earlier == null ? own : earlier.followedBy(own);
        if (isLast || all.size() > LONGEST) {
            return all;
        }
        left.put(stream, all);
        return new SampleBatch(0);
    }
}
