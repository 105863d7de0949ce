package whisker.formats.pgbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import whisker.formats.LineParser;
import whisker.formats.LineParser.Stretch;
import whisker.formats.ParallelLines;
import whisker.formats.Streams;
import whisker.model.Column;
import whisker.model.SampleWriter;

/** Reads a per-transaction log for one thread, into one stream for each script. */
final class TransactionParser implements LineParser {

    private final LogLine line = new LogLine();
    private final LogRows rows;
    private final SampleWriter.@Nullable Track[] tracks = new SampleWriter.Track[LogRows.MOST_SCRIPTS];
    private final Streams<Integer>.Recorder recorder;
    private final TransactionCounts total;

    private long successes;
    private long others;

    TransactionParser(Streams<Integer> streams, TransactionCounts total, int columns, boolean seventhIsLag) {
        recorder = streams.recorder();
        this.total = total;
        rows = new LogRows(columns, seventhIsLag);
    }

    @Override
    public Stretch parseUsual(byte[] bytes, int from, int to) {
        Stretch taken = rows.takeUsual(bytes, from, to);
        rows.moveTo(this::track);
        successes += taken.lines();
        return taken;
    }

    @Override
    public int parse(byte[] bytes, int from, long position) {
        int end = ParallelLines.lineEnd(bytes, from);
        line.read(new String(bytes, from, end - from, UTF_8));
        int script = rows.take(line, position);
        rows.moveTo(this::track);
        if (line.outcome == 0) {
            successes++;
        } else {
            others++;
            track(script).set(Column.OUTCOME, line.outcome);
        }
        return end + 1;
    }

    private SampleWriter.Track track(int script) {
        SampleWriter.Track track = tracks[script];
        if (track == null) {
            track = recorder.track(script);
            tracks[script] = track;
        }
        return track;
    }

    @Override
    public boolean showsItsOwnEnd() {
        return false;
    }

    @Override
    public void close() {
        recorder.cover(rows.earliestStart, rows.latestEnd);
        recorder.close();
        total.add(successes, others, rows.highestClient);
    }
}
