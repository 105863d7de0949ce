package whisker.formats.pgbench;

import java.util.ArrayList;
import java.util.List;
import whisker.formats.BadRecord;
import whisker.formats.Numbers;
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

    static final int FEWEST_FIELDS = 6;

    final long[] fields = new long[8];
    int count;
    /** A value of {@link Column#OUTCOME}. */
    int outcome;
    /** At spaces, and at whatever a spreadsheet puts between cells. */
    static String[] split(String line) {
        List<String> texts = new ArrayList<>();
        for (int at = 0, start = 0; at <= line.length(); at++) {
            char next = at < line.length() ? line.charAt(at) : ' ';
            if (next == ' '
                    || (next >= '\t' && next <= '\r')
                    || next == ','
                    || next == ';'
                    || next == '|'
                    || next == '"') {
                if (at > start) {
                    texts.add(line.substring(start, at));
                }
                start = at + 1;
            }
        }
        return texts.toArray(new String[0]);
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
            fields[i] = Numbers.wholeOrNone(texts[i]);
            if (fields[i] < 0 && i == TIME && texts[i].chars().allMatch(c -> Character.isLetter(c) || c == '_')) {
                outcome = texts[i].equalsIgnoreCase("skipped") ? Column.SKIPPED : Column.FAILED;
                fields[i] = 0;
            } else if (fields[i] < 0) {
                throw BadRecord.notA("a whole number", texts[i]);
            }
        }
    }
}
