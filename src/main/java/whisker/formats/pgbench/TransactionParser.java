package whisker.formats.pgbench;

import org.jspecify.annotations.Nullable;
import whisker.formats.BadRecord;
import whisker.formats.LineParser;
import whisker.formats.Streams;
import whisker.model.Column;
import whisker.model.SampleWriter;
import whisker.model.Span;

/** Reads a per-transaction log for one thread, into one stream for each script. */
final class TransactionParser implements LineParser {
    /** pgbench's own limit. */
    static final int MOST_SCRIPTS = 128;

    private final LogLine line = new LogLine();
    private final SampleWriter.@Nullable Track[] tracks = new SampleWriter.Track[MOST_SCRIPTS];
    private final Streams<Integer>.Recorder recorder;
    private final TransactionCounts total;
    private final int columns;
    private final boolean seventhIsLag;
    private long successes;
    private long others;
    private long highestClient;

    TransactionParser(Streams<Integer> streams, TransactionCounts total, int columns, boolean seventhIsLag) {
        recorder = streams.recorder();
        this.total = total;
        this.columns = columns;
        this.seventhIsLag = seventhIsLag;
    }

    @Override
    public int parse(byte[] bytes, int from, long position) {
        int next = line.read(bytes, from);
        long[] fields = line.fields;
        if (line.count != columns) {
            throw new BadRecord("it has " + line.count + " columns, where the other lines have " + columns);
        }
        if (fields[LogLine.SCRIPT] >= MOST_SCRIPTS
                || fields[LogLine.EPOCH] >= Span.LATEST / 1_000_000
                || fields[LogLine.EPOCH_MICROS] >= 1_000_000) {
            throw new BadRecord("its script number or its timestamp is out of range");
        }
        long end = fields[LogLine.EPOCH] * 1_000_000 + fields[LogLine.EPOCH_MICROS];
        SampleWriter.Track track = track((int) fields[LogLine.SCRIPT]);
        // Old versions on Windows wrote no clock, which leaves the order of the lines.
        track.add(end == 0 ? position : end, (double) fields[LogLine.TIME]);
        if (end != 0) {
            recorder.cover(end - fields[LogLine.TIME], end);
        }
        track.set(Column.CLIENT, fields[LogLine.CLIENT]);
        highestClient = Math.max(highestClient, fields[LogLine.CLIENT]);
        if (line.outcome == 0) {
            successes++;
        } else {
            others++;
            track.set(Column.OUTCOME, line.outcome);
        }
        if (columns > LogLine.SEVENTH) {
            track.set(seventhIsLag ? Column.LAG : Column.RETRIES, fields[LogLine.SEVENTH]);
        }
        if (columns > LogLine.EIGHTH) {
            track.set(Column.RETRIES, fields[LogLine.EIGHTH]);
        }
        return next;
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
        recorder.close();
        total.add(successes, others, highestClient);
    }
}
