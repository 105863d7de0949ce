package whisker.formats.pgbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import whisker.formats.BadRecord;
import whisker.formats.Bytes;
import whisker.formats.ParallelLines;
import whisker.model.Column;

/**
 * The fields of one line of a per-transaction log: {@code client number time script epoch_s epoch_us [lag] [retries]}.
 * One object is filled again for each line.
 */
final class LogLine {
    static final int CLIENT = 0;
    static final int NUMBER = 1;
    static final int TIME = 2;
    static final int SCRIPT = 3;
    static final int EPOCH = 4;
    static final int EPOCH_MICROS = 5;
    static final int SEVENTH = 6;
    static final int EIGHTH = 7;
    static final int FEWEST_FIELDS = 6;

    private static final Pattern SEPARATOR = Pattern.compile("[\\s,;|\"]+");

    final long[] fields = new long[8];
    int count;
    /** A value of {@link Column#OUTCOME}. */
    int outcome;

    static String[] split(String line) {
        return SEPARATOR.splitAsStream(line).filter(field -> !field.isEmpty()).toArray(String[]::new);
    }

    /** Reads the line at {@code from}, and returns where the next one starts. */
    int read(byte[] bytes, int from) {
        int next = readPlain(bytes, from);
        if (next >= 0) {
            return next;
        }
        int end = ParallelLines.lineEnd(bytes, from);
        read(new String(bytes, from, end - from, UTF_8));
        return end + 1;
    }

    /** Reads any line: with a word for its time, or as an editor or a spreadsheet saved it again. */
    void read(String line) {
        String[] texts = split(line);
        if (texts.length > fields.length) {
            throw new BadRecord("it has " + texts.length + " columns, where pgbench writes 6 to 8");
        }
        count = texts.length;
        outcome = 0;
        for (int i = 0; i < count; i++) {
            if (i == TIME && texts[i].chars().allMatch(c -> Character.isLetter(c) || c == '_')) {
                outcome = texts[i].equalsIgnoreCase("skipped") ? Column.SKIPPED : Column.FAILED;
                fields[i] = 0;
            } else if (texts[i].length() <= 15 && texts[i].chars().allMatch(c -> c >= '0' && c <= '9')) {
                fields[i] = Long.parseLong(texts[i]);
            } else {
                throw BadRecord.notA("a whole number", texts[i]);
            }
        }
    }

    /** Reads numbers between single spaces, eight bytes at a time. Returns -1 for any other line. */
    int readPlain(byte[] bytes, int from) {
        int at = from;
        for (int field = 0; field < fields.length; field++) {
            long word = ParallelLines.word(bytes, at);
            int digits = Bytes.leadingDigits(word);
            if (digits == 0) {
                return -1;
            }
            long value = Bytes.appendDigits(0, word, digits);
            at += digits;
            if (digits == Long.BYTES) {
                word = ParallelLines.word(bytes, at);
                digits = Bytes.leadingDigits(word);
                if (digits == Long.BYTES) {
                    return -1;
                }
                value = digits == 0 ? value : Bytes.appendDigits(value, word, digits);
                at += digits;
            }
            fields[field] = value;
            byte after = bytes[at++];
            if (after != ' ') {
                count = field + 1;
                outcome = 0;
                return after == '\n' ? at : after == '\r' && bytes[at] == '\n' ? at + 1 : -1;
            }
        }
        return -1;
    }
}
