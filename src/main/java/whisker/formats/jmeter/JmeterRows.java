package whisker.formats.jmeter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.HdrHistogram.Recorder;
import org.jspecify.annotations.Nullable;
import whisker.formats.Clock;
import whisker.formats.Limits;
import whisker.formats.Request;
import whisker.formats.Row;
import whisker.formats.RowCache;
import whisker.formats.RowReader;
import whisker.formats.Streams;
import whisker.model.SampleWriter;
import whisker.model.Span;

/** Reads a JMeter CSV's rows for one thread, allocating only for a label that it has not met. */
final class JmeterRows implements RowReader {
    private static final byte[] TRANSACTION = JmeterRun.TRANSACTION_MESSAGE.getBytes(UTF_8);

    /** How many other threads' rows of a label may stand between a request and its sub-results. A power of two. */
    private static final int REMEMBERED = 16;

    private static final long LONGEST_ELAPSED = 1_000_000_000;

    /** What all threads share. There is one run more than there are seams. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Plan(JmeterColumns columns, @Nullable Clock clock, long[] seams, List<JmeterRun> runs, LabelFacts facts) {}

    private final Plan plan;
    private final JmeterColumns columns;
    private final @Nullable Clock clock;
    private final List<Streams<JmeterRun.Label>.Recorder> recorders;
    private final List<Load.Recorder> loads;
    private final Map<JmeterRun.Label, Seen> labels = new HashMap<>();
    private final RowCache<Seen> requests;
    private final RowCache<Seen> transactions;

    JmeterRows(Plan plan) {
        this.plan = plan;
        columns = plan.columns;
        clock = plan.clock == null ? null : plan.clock.forAnotherThread();
        recorders = plan.runs.stream().map(run -> run.streams.recorder()).toList();
        loads = plan.runs.stream().map(run -> run.load.new Recorder()).toList();
        requests = new RowCache<>(
                row -> seen(JmeterRun.Label.of(row.text(columns.label()), JmeterRun.Kind.REQUEST)), columns.label());
        transactions = new RowCache<>(
                row -> seen(JmeterRun.Label.of(row.text(columns.label()), JmeterRun.Kind.TRANSACTION)),
                columns.label());
    }

    @Override
    public void read(Row row) {
        long elapsed = row.whole(columns.elapsed());
        if (elapsed > LONGEST_ELAPSED) {
            throw row.refusal("a plausible number of milliseconds", columns.elapsed());
        }
        long start = clock == null ? row.position() : clock.micros(row);
        long end = clock == null ? start : start + elapsed * 1000;
        boolean succeeded = columns.success() >= 0
                ? row.flag(columns.success())
                : columns.code() < 0 || Request.isSuccess(row.plainWhole(columns.code()));
        Seen label = (row.startsWith(columns.message(), TRANSACTION) ? transactions : requests).get(row);
        int run = 0;
        while (run < plan.seams.length && start >= plan.seams[run]) {
            run++;
        }
        recorders.get(run).addTimed(label.track(run), start, end, (double) elapsed, succeeded);
        label.add(row.hash(columns.thread()), start, end);
        if (clock != null) {
            loads.get(run).add(start, end, Math.max(0, row.plainWhole(columns.threads())));
        }
    }

    private Seen seen(JmeterRun.Label label) {
        Limits.checkSeries(labels.size());
        Seen seen = labels.computeIfAbsent(label, Seen::new);
        seen.parentLabel = label.parent();
        return seen;
    }

    @Override
    public void close() {
        recorders.forEach(Streams.Recorder::close);
        loads.forEach(Load.Recorder::close);
        labels.forEach((label, seen) ->
                plan.facts.add(label, new LabelFacts.Facts(seen.rows, seen.inside, new Span(seen.first, seen.last))));
    }

    /** One label, with the thread, start and end of its latest rows. */
    private final class Seen {
        final JmeterRun.Label label;
        final SampleWriter.@Nullable Track[] tracks = new SampleWriter.Track[plan.runs.size()];
        final long[] latest = new long[3 * REMEMBERED];
        JmeterRun.@Nullable Label parentLabel;

        @Nullable
        Seen parent;

        long rows;
        long inside;
        long first = Long.MAX_VALUE;
        long last;

        Seen(JmeterRun.Label label) {
            this.label = label;
        }

        SampleWriter.Track track(int run) {
            SampleWriter.Track track = tracks[run];
            if (track == null) {
                track = recorders.get(run).track(label);
                tracks[run] = track;
            }
            return track;
        }

        void add(long thread, long start, long end) {
            int slot = 3 * (int) (rows++ & (REMEMBERED - 1));
            latest[slot] = thread;
            latest[slot + 1] = start;
            latest[slot + 2] = end;
            first = Math.min(first, start);
            last = Math.max(last, start);
            if (parent == null && parentLabel != null) {
                parent = labels.get(parentLabel);
            }
            inside += parent != null && parent.wasRunning(thread, start) ? 1 : 0;
        }

        /** A real next request may start in the very millisecond that this one ends, and a sub-result cannot. */
        private boolean wasRunning(long thread, long time) {
            for (int slot = 0; slot < latest.length; slot += 3) {
                if (latest[slot] == thread
                        && (clock == null
                                ? latest[slot + 1] > 0
                                : latest[slot + 1] == time || (latest[slot + 1] < time && time < latest[slot + 2]))) {
                    return true;
                }
            }
            return false;
        }
    }
}
