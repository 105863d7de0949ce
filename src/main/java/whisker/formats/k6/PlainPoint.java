package whisker.formats.k6;

import static java.nio.charset.StandardCharsets.UTF_8;

import whisker.formats.Bytes;
import whisker.formats.ParallelLines;
import whisker.formats.Row;

/**
 * Finds the time and the value in a line as k6 itself writes it. All else on the line repeats from point to point, so
 * the JSON parser need see that only once.
 */
final class PlainPoint {
    static final int BEFORE = 0;
    static final int TIME = 1;
    static final int VALUE = 2;
    static final int AFTER = 3;

    private static final byte[] TIME_KEY = "\"type\":\"Point\",\"data\":{\"time\":\"".getBytes(UTF_8);
    private static final byte[] METRIC_KEY = "{\"metric\":\"".getBytes(UTF_8);
    private static final byte[] VALUE_KEY = "\",\"value\":".getBytes(UTF_8);
    private static final int LONGEST_NUMBER = 30;

    private PlainPoint() {}

    /** Where the metric's name starts in a line that opens with it, or -1. */
    static int metricStart(byte[] bytes, int from) {
        return Bytes.holds(bytes, from, METRIC_KEY) ? from + METRIC_KEY.length : -1;
    }

    /** Cuts a line into the four cells. Returns false if it is laid out in any other way. */
    static boolean split(byte[] bytes, int from, int end, Row row) {
        int metric = metricStart(bytes, from);
        // Versions before 0.38 name the metric last.
        int key = metric < 0 ? from + 1 : Bytes.indexOf(bytes, '"', metric, end) + 2;
        if (key >= end || !Bytes.holds(bytes, key, TIME_KEY)) {
            return false;
        }
        int time = key + TIME_KEY.length;
        int timeEnd = Bytes.indexOf(bytes, '"', time, end);
        if (!Bytes.holds(bytes, timeEnd, VALUE_KEY)) {
            return false;
        }
        int value = timeEnd + VALUE_KEY.length;
        int valueEnd = afterNumber(bytes, value);
        row.clear(bytes, 0);
        row.cell(from, time);
        row.cell(time, timeEnd);
        row.cell(value, valueEnd);
        row.cell(valueEnd, end);
        return valueEnd > value && valueEnd - value <= LONGEST_NUMBER && bytes[valueEnd] == ',';
    }

    /** Only digits with a fraction or none, and no zero in front, since JSON has none. */
    private static int afterNumber(byte[] bytes, int from) {
        int point = bytes[from] == '0' ? from + 1 : afterDigits(bytes, from);
        int end = point > from && bytes[point] == '.' ? afterDigits(bytes, point + 1) : point;
        return end == point + 1 ? from : end;
    }

    private static int afterDigits(byte[] bytes, int from) {
        int at = from;
        for (int digits = Long.BYTES; digits == Long.BYTES; at += digits) {
            digits = Bytes.leadingDigits(ParallelLines.word(bytes, at));
        }
        return at;
    }
}
