package whisker.formats;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import whisker.model.Column;
import whisker.model.SampleSink;
import whisker.model.SampleStream;
import whisker.model.SampleWriter;
import whisker.model.Span;
import whisker.model.Unit;

/** The sample streams of one run, one for each key, which several threads may fill at once. */
public final class Streams<K> {
    private static final double LARGEST_VALUE = 1e30;

    private final SampleSink sink;
    private final Unit unit;
    private final Map<K, SampleStream> streams = new ConcurrentHashMap<>();
    private @Nullable Span span;

    public Streams(SampleSink sink, Unit unit) {
        this.unit = unit;
        this.sink = sink;
    }

    /** A time for the sample at this place in a file that has no clock. The index tells times apart only by the millisecond. */
    public static long ordinal(long place) {
        return place * 1024;
    }

    /** Refuses a sample that cannot be stored. */
    public static void check(long end, double value) {
        if (!(Math.abs(value) < LARGEST_VALUE) || end < 0 || end >= Span.LATEST) {
            throw new BadRecord("its value or its time is not a usable number");
        }
    }

    public Recorder recorder() {
        return new Recorder();
    }

    public Map<K, SampleStream> byKey() {
        return streams;
    }

    /** From the first start to the last end that closed recorders covered. */
    public synchronized @Nullable Span span() {
        return span;
    }

    private synchronized void extend(Span more) {
        span = more.union(span);
    }

    /** One thread's way into the streams. */
    public final class Recorder implements AutoCloseable {
        private final SampleWriter writer = sink.newWriter(unit);
        private final Map<K, SampleWriter.Track> tracks = new HashMap<>();
        private long first = Long.MAX_VALUE;
        private long last = Long.MIN_VALUE;

        private Recorder() {}

        public SampleWriter.Track track(K key) {
            SampleWriter.Track track = tracks.get(key);
            if (track == null) {
                track = writer.track(streams.computeIfAbsent(key, _ -> sink.newStream()));
                Limits.checkSeries(streams.size());
                tracks.put(key, track);
            }
            return track;
        }

        /** Adds a sample that ended at {@code end}. */
        public void add(K key, long end, double value, boolean succeeded) {
            check(end, value);
            add(track(key), end, value, succeeded);
        }

        /** Adds a sample that took from {@code start} to {@code end}, and counts that time as part of the run. */
        public void addTimed(SampleWriter.Track track, long start, long end, double value, boolean succeeded) {
            add(track, end, value, succeeded);
            cover(start, end);
        }

        /** As {@link #add(Object, long, double, boolean)}, for a caller that keeps its tracks. */
        public void add(SampleWriter.Track track, long end, double value, boolean succeeded) {
            check(end, value);
            track.add(end, value);
            if (!succeeded) {
                track.set(Column.OUTCOME, Column.FAILED);
            }
        }

        /** Counts this stretch of time as part of the run. */
        public void cover(long start, long end) {
            first = Math.min(first, start);
            last = Math.max(last, end);
        }

        @Override
        public void close() {
            writer.close();
            if (first <= last) {
                extend(new Span(Math.max(0, first), last));
            }
        }
    }
}
