package whisker.formats.pgbench;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whisker.formats.BadRecord;
import whisker.formats.LineParser.Stretch;
import whisker.model.Column;
import whisker.model.SampleBatch;
import whisker.model.SampleWriter;
import whisker.model.Span;

/** Some lines of a per-transaction log, by column, with a range of rows for each script. It is filled again and again. */
final class LogRows {
    /** pgbench's own limit. */
    static final int MOST_SCRIPTS = 128;

    private static final int ROWS_OF_SCRIPT = 1000;

    /** Of all the lines taken so far that have a clock. */
    long earliestStart = Long.MAX_VALUE;

    long latestEnd = Long.MIN_VALUE;
    long highestClient;

    private final SampleBatch batch = new SampleBatch(0);
    private final LineLayout layout;
    private final int[] nextRow = IntStream.range(0, MOST_SCRIPTS)
            .map(script -> script * ROWS_OF_SCRIPT)
            .toArray();
    private final List<Column> furtherColumns;
    private long[] ends = {};
    private double[] micros = {};
    private long[] clients = {};
    /** The seventh and the eighth column. */
    private long[][] further = {};

    LogRows(int columns, boolean seventhIsLag) {
        furtherColumns = Stream.of(seventhIsLag ? Column.LAG : Column.RETRIES, Column.RETRIES)
                .limit(columns - LogLine.FEWEST_FIELDS)
                .toList();
        layout = new LineLayout(furtherColumns.size());
    }

    /** Takes any one line, apart from its outcome, and returns its script. */
    int take(LogLine line, long position) {
        long[] fields = line.fields;
        int columns = LogLine.FEWEST_FIELDS + furtherColumns.size();
        if (line.count != columns) {
            throw new BadRecord("it has " + line.count + " columns, where the other lines have " + columns);
        }
        if (fields[LogLine.SCRIPT] >= MOST_SCRIPTS
                || fields[LogLine.EPOCH] >= Span.LATEST / 1_000_000
                || fields[LogLine.EPOCH_MICROS] >= 1_000_000) {
            throw new BadRecord("its script number or its timestamp is out of range");
        }
        int script = (int) fields[LogLine.SCRIPT];
        reserve(script + 1);
        int row = nextRow[script]++;
        for (int column = 0; column < further.length; column++) {
            further[column][row] = fields[LogLine.SEVENTH + column];
        }
        long end = fields[LogLine.EPOCH] * 1_000_000 + fields[LogLine.EPOCH_MICROS];
        // Old versions on Windows wrote no clock, which leaves the order of the lines.
        set(row, fields[LogLine.CLIENT], (double) fields[LogLine.TIME], end == 0 ? position : end);
        if (end != 0) {
            cover(end - fields[LogLine.TIME], end);
        }
        return script;
    }

    /** Takes lines for as long as they are the usual short numbers between single spaces. */
    Stretch takeUsual(byte[] bytes, int from, int to) {
        int at = from;
        int lines = 0;
        while (at < to && lines <= ROWS_OF_SCRIPT - LineLayout.MOST_LINES) {
            int next = layout.match(bytes, at, to);
            if (next == at && layout.learn(bytes, at)) {
                reserve(layout.scripts());
                next = layout.match(bytes, at, to);
            }
            if (next == at) {
                break;
            }
            takeMatched();
            lines += layout.matched();
            at = next;
        }
        return new Stretch(lines, at);
    }

    /** Hands over all its rows, and is then empty. */
    void moveTo(IntFunction<SampleWriter.Track> trackOfScript) {
        for (int script = 0, first = 0; first < ends.length; script++, first += ROWS_OF_SCRIPT) {
            if (nextRow[script] > first) {
                trackOfScript.apply(script).addAll(batch, first, nextRow[script]);
                nextRow[script] = first;
            }
        }
    }

    private void takeMatched() {
        for (int line = 0, count = layout.matched(); line < count; line++) {
            long end = layout.end(line);
            int time = layout.micros(line);
            cover(end - time, end);
            int row = nextRow[layout.script(line)]++;
            set(row, layout.client(line), time, end);
            for (int column = 0; column < further.length; column++) {
                further[column][row] = layout.further(line, column);
            }
        }
    }

    private void set(int row, long client, double time, long end) {
        clients[row] = client;
        micros[row] = time;
        ends[row] = end;
        highestClient = Math.max(highestClient, client);
    }

    private void cover(long start, long end) {
        earliestStart = Math.min(earliestStart, start);
        latestEnd = Math.max(latestEnd, end);
    }

    private void reserve(int scripts) {
        if (ends.length < scripts * ROWS_OF_SCRIPT) {
            batch.resize(scripts * ROWS_OF_SCRIPT);
            ends = batch.times();
            micros = batch.values();
            clients = batch.opened(Column.CLIENT);
            further = furtherColumns.stream().map(batch::opened).toArray(long[][]::new);
        }
    }
}
