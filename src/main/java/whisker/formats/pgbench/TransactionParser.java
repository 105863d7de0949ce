package whisker.formats.pgbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whisker.formats.LineParser;
import whisker.formats.ParallelLines;
import whisker.formats.Streams;
import whisker.model.Column;
import whisker.model.SampleWriter;

/** Reads a per-transaction log for one thread, into one stream for each script. */
final class TransactionParser implements LineParser {
    private static final int[] ALL_ROWS = IntStream.range(0, LogRows.MOST_ROWS).toArray();

    private final LogLine line = new LogLine();
    private final LogRows rows;
    private final SampleWriter.@Nullable Track[] tracks = new SampleWriter.Track[LogRows.MOST_SCRIPTS];
    private final Streams<Integer>.Recorder recorder;
    private final TransactionCounts total;
    private final int[] chosen = new int[LogRows.MOST_ROWS];
    private final int[] waiting = new int[LogRows.MOST_ROWS];
    private long successes;
    private long others;
    private long highestClient;

    TransactionParser(Streams<Integer> streams, TransactionCounts total, int columns, boolean seventhIsLag) {
        recorder = streams.recorder();
        this.total = total;
        rows = new LogRows(columns, seventhIsLag);
    }

    @Override
    public Stretch parseUsual(byte[] bytes, int from, int to) {
        int end = rows.takeUsual(bytes, from, to);
        cover();
        record();
        successes += rows.size;
        return new Stretch(rows.size, end);
    }

    @Override
    public int parse(byte[] bytes, int from, long position) {
        int end = ParallelLines.lineEnd(bytes, from);
        line.read(new String(bytes, from, end - from, UTF_8));
        rows.take(line);
        if (rows.ends[0] == 0) {
            // Old versions on Windows wrote no clock, which leaves the order of the lines.
            rows.ends[0] = position;
            highestClient = Math.max(highestClient, rows.clients[0]);
        } else {
            cover();
        }
        record();
        if (line.outcome == 0) {
            successes++;
        } else {
            others++;
            track(rows.scripts[0]).set(Column.OUTCOME, line.outcome);
        }
        return end + 1;
    }

    private void cover() {
        long first = Long.MAX_VALUE;
        long last = Long.MIN_VALUE;
        long highest = highestClient;
        for (int row = 0; row < rows.size; row++) {
            first = Math.min(first, rows.ends[row] - (long) rows.micros[row]);
            last = Math.max(last, rows.ends[row]);
            highest = Math.max(highest, rows.clients[row]);
        }
        highestClient = highest;
        recorder.cover(first, last);
    }

    /** Script by script, since changing tracks from line to line costs more than looking through the lines again. */
    private void record() {
        int[] among = ALL_ROWS;
        for (int left = rows.size; left > 0; among = waiting) {
            int script = rows.scripts[among[0]];
            int count = choose(script, among, left);
            track(script).addAll(rows.batch, chosen, count);
            left -= count;
        }
    }

    /** Sorts so many rows into the chosen, which are this script's, and those left waiting. Returns how many it chose. */
    private int choose(int script, int[] among, int size) {
        int[] scripts = rows.scripts;
        int[] own = chosen;
        int[] others = waiting;
        int count = 0;
        for (int i = 0; i < size; i++) {
            int row = among[i];
            own[count] = row;
            others[i - count] = row;
            count += ((scripts[row] ^ script) - 1) >>> 31;
        }
        return count;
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
