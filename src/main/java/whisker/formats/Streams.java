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
    private final SampleSink sink;
    private final Unit unit;
    private final Map<K, SampleStream> streams = new ConcurrentHashMap<>();
    private @Nullable Span span;

    public Streams(SampleSink sink, Unit unit) {
        this.unit = unit;
        this.sink = sink;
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
            if (!Double.isFinite(value) || end < 0 || end >= Span.LATEST) {
                throw new BadRecord("its value or its time is not a usable number");
            }
            SampleWriter.Track track = track(key);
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
