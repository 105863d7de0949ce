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
    private static final int EPOCH_DIGITS = 10;
    private static final long WITHOUT_SCRIPT = ~0xff00L;

    final SampleBatch batch = new SampleBatch(MOST_ROWS);
    final int[] scripts = new int[MOST_ROWS];
    final long[] ends = batch.times();
    final double[] micros = batch.values();
    final long[] clients = batch.opened(Column.CLIENT);
    int size;

    /** The seventh and the eighth column. */
    private final long[][] further;

    // Nearly every line repeats the second of the one before, so its bytes are kept.
    private long knownStart = -1;
    private long knownEnd;
    private long knownMicros;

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
     * Takes lines, eight bytes at a time, for as long as they are the usual short numbers between single spaces. Returns
     * where it stopped.
     */
    int takeUsual(byte[] bytes, int from, int to) {
        int start = from;
        int row = 0;

        for (; row < MOST_ROWS && start < to; row++) {

            int next = usual(bytes, start, row);
            if (next < 0) {
                break;
            }
            start = next;
        }
        size = row;
        return start;
    }

    /** Returns where the next line starts, or -1. */
    private int usual(byte[] bytes, int from, int row) {
        int at = afterTime(bytes, from, row);
        at = at < 0 ? at : afterSecond(bytes, at, row);
        if (at < 0) {
            return -1;
        }
        long word = ParallelLines.word(bytes, at);
        int digits = Bytes.leadingDigits(word);
        if (digits == 0 || digits > 6) {
            return -1;
        }
        ends[row] = knownMicros + Bytes.valueOf(word, digits);
        at += digits;
        return further.length == 0 && bytes[at] == '\n' ? at + 1 : afterRest(bytes, at, row);
    }

    private int afterTime(byte[] bytes, int from, int row) {
        long word = ParallelLines.word(bytes, from);
        int digits = Bytes.leadingDigits(word);
        if (!endsInSpace(word, digits)) {
            return -1;
        }
        clients[row] = Bytes.valueOf(word, digits);
        int at = from + digits + 1;
        word = ParallelLines.word(bytes, at);
        digits = Bytes.leadingDigits(word);
        if (digits == Long.BYTES) {
            at += Long.BYTES - 1;
            word = ParallelLines.word(bytes, at);
            digits = Bytes.leadingDigits(word);
        }
        if (!endsInSpace(word, digits)) {
            return -1;
        }
        at += digits + 1;
        word = ParallelLines.word(bytes, at);
        digits = Bytes.leadingDigits(word);
        if (!endsInSpace(word, digits)) {
            return -1;
        }
        micros[row] = (double) Bytes.valueOf(word, digits);
        return at + digits;
    }

    /** From the space before the script to the place after the one that follows the second. */
    private int afterSecond(byte[] bytes, int space, int row) {
        long start = ParallelLines.word(bytes, space);
        int script = (int) (start >>> Byte.SIZE & 0xff) - '0';
        int end = space + 3 + EPOCH_DIGITS + 1;
        scripts[row] = script;
        boolean known =
                (start & WITHOUT_SCRIPT) == knownStart && ParallelLines.word(bytes, end - Long.BYTES) == knownEnd;
        return known && script >= 0 && script <= 9 ? end : afterNewSecond(bytes, space, row);
    }

    private int afterNewSecond(byte[] bytes, int space, int row) {
        long word = ParallelLines.word(bytes, space + 1);
        int digits = Bytes.leadingDigits(word);
        int end = space + 2 + digits + EPOCH_DIGITS + 1;
        long second = Bytes.appendRange(0, bytes, end - 1 - EPOCH_DIGITS, end - 1);
        if (!endsInSpace(word, digits)
                || Bytes.valueOf(word, digits) >= MOST_SCRIPTS
                || bytes[end - 1] != ' '
                || second <= 0
                || second >= Span.LATEST / 1_000_000) {
            return -1;
        }
        scripts[row] = (int) Bytes.valueOf(word, digits);
        knownStart = digits == 1 ? ParallelLines.word(bytes, space) & WITHOUT_SCRIPT : -1;
        knownEnd = ParallelLines.word(bytes, end - Long.BYTES);
        knownMicros = second * 1_000_000;
        return end;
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

    /** With eight digits, the shift wraps round to the first of them, which is no space. */
    private static boolean endsInSpace(long word, int digits) {
        return digits > 0 && (byte) (word >>> (Byte.SIZE * digits)) == ' ';
    }
}
