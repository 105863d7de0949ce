package whisker.formats.pgbench;

import java.util.stream.Stream;
import whisker.formats.BadRecord;
import whisker.formats.Bytes;
import whisker.formats.ParallelLines;
import whisker.model.Column;
import whisker.model.SampleBatch;
import whisker.model.Span;

/** Some consecutive lines of a per-transaction log, by column. One object is filled again and again. */
final class LogRows {
    /** pgbench's own limit. */
    static final int MOST_SCRIPTS = 128;

    static final int MOST_ROWS = 512;

    final SampleBatch batch = new SampleBatch(MOST_ROWS);
    final int[] scripts = new int[MOST_ROWS];
    final long[] ends = batch.times();
    final double[] micros = batch.values();
    final long[] clients = batch.opened(Column.CLIENT);
    int size;

    /** The seventh and the eighth column. */
    private final long[][] further;

    private final LineLayout layout = new LineLayout();

    LogRows(int columns, boolean seventhIsLag) {
        further = Stream.of(seventhIsLag ? Column.LAG : Column.RETRIES, Column.RETRIES)
                .limit(columns - LogLine.FEWEST_FIELDS)
                .map(batch::opened)
                .toArray(long[][]::new);
    }

    /** Takes any one line, apart from its outcome. */
    void take(LogLine line) {
        long[] fields = line.fields;
        if (line.count != LogLine.FEWEST_FIELDS + further.length) {
            throw new BadRecord("it has " + line.count + " columns, where the other lines have "
                    + (LogLine.FEWEST_FIELDS + further.length));
        }
        if (fields[LogLine.SCRIPT] >= MOST_SCRIPTS
                || fields[LogLine.EPOCH] >= Span.LATEST / 1_000_000
                || fields[LogLine.EPOCH_MICROS] >= 1_000_000) {
            throw new BadRecord("its script number or its timestamp is out of range");
        }
        clients[0] = fields[LogLine.CLIENT];
        micros[0] = (double) fields[LogLine.TIME];
        scripts[0] = (int) fields[LogLine.SCRIPT];
        ends[0] = fields[LogLine.EPOCH] * 1_000_000 + fields[LogLine.EPOCH_MICROS];
        for (int column = 0; column < further.length; column++) {
            further[column][0] = fields[LogLine.SEVENTH + column];
        }
        size = 1;
    }

    /**
     * Takes lines for as long as they are the usual short numbers between single spaces. Returns where it stopped.
     */
    int takeUsual(byte[] bytes, int from, int to) {
        size = 0;
        int at = takeAlike(bytes, from, to);
        for (int before = -1; size < MOST_ROWS && at < to && at != before && layout.learn(bytes, at); ) {
            before = at;
            at = takeAlike(bytes, at, to);
        }
        return at;
    }

    /** Takes the lines that have the known layout. Only the time's length is looked for, so lines overlap in the processor. */
    private int takeAlike(byte[] bytes, int from, int to) {
        int start = from;
        int row = size;
        for (; row < MOST_ROWS && start < to; row++) {
            int at = afterClient(bytes, start, row);
            at = at < 0 ? at : afterTime(bytes, at, row);
            at = at < 0 ? at : afterEnd(bytes, at, row);
            if (at < 0) {
                break;
            }
            start = at;
        }
        size = row;
        return start;
    }

    /** As the two below, returns the place after what it read, or -1. */
    private int afterClient(byte[] bytes, int from, int row) {
        int client = bytes[from] - '0';
        int second = bytes[from + 1] - '0';
        if (!isDigit(client)) {
            return -1;
        }
        if (second == ' ' - '0') {
            clients[row] = client;
            return from + 2;
        }
        if (isDigit(second) && bytes[from + 2] == ' ') {
            clients[row] = 10L * client + second;
            return from + 3;
        }
        long word = ParallelLines.word(bytes, from);
        int digits = Bytes.leadingDigits(word);
        clients[row] = Bytes.valueOf(word, digits);
        return bytes[from + digits] == ' ' ? from + digits + 1 : -1;
    }

    private int afterTime(byte[] bytes, int number, int row) {
        int at = number + layout.numberLength;
        long word = ParallelLines.word(bytes, at);
        int digits = Bytes.leadingDigits(word);
        micros[row] = (int) Bytes.valueOf(word, digits);
        return digits > 0 && layout.hasNumber(bytes, number) ? at + digits : -1;
    }

    private int afterEnd(byte[] bytes, int space, int row) {
        long middle = ParallelLines.word(bytes, space);
        int at = space + layout.middleLength;
        long word = ParallelLines.word(bytes, at);
        if (!layout.hasMiddleAndMicros(middle, ParallelLines.word(bytes, at - Long.BYTES), word)) {
            return -1;
        }
        scripts[row] = layout.script(middle);
        ends[row] = layout.second + Bytes.valueOf(word, layout.microDigits);
        at += layout.microDigits;
        return further.length == 0 && bytes[at] == '\n' ? at + 1 : afterRest(bytes, at, row);
    }

    private static boolean isDigit(int value) {
        return value >= 0 && value <= 9;
    }

    private int afterRest(byte[] bytes, int from, int row) {
        int at = from;
        for (long[] column : further) {
            long word = ParallelLines.word(bytes, at + 1);
            int digits = Bytes.leadingDigits(word);
            if (bytes[at] != ' ' || digits == 0) {
                return -1;
            }
            column[row] = Bytes.valueOf(word, digits);
            at += 1 + digits;
        }
        return bytes[at] == '\n' ? at + 1 : bytes[at] == '\r' && bytes[at + 1] == '\n' ? at + 2 : -1;
    }
}
