package whisker.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;

/** Splits a line of JSON into a {@link Row} without allocating, if it is a plain object of known keys in their usual order. */
public final class FlatObject {
    private static final byte[] NULL = "null".getBytes(UTF_8);

    private final byte[][] keys;
    private byte[] bytes = {};
    private int at;

    public FlatObject(List<String> names) {
        keys = names.stream().map(name -> ('"' + name + '"').getBytes(UTF_8)).toArray(byte[][]::new);
    }

    /** Returns false for any other line, which then needs a real parser. A key that is left out is an empty cell. */
    public boolean split(byte[] line, int from, int end, Row row, long order) {
        bytes = line;
        at = from;
        row.clear(line, order);
        boolean more = take('{');
        for (byte[] key : keys) {
            if (more && at + key.length < end && Arrays.equals(bytes, at, at + key.length, key, 0, key.length)) {
                at += key.length;
                if (!take(':') || !value(row, end)) {
                    return false;
                }
                more = take(',');
            } else {
                row.cell(from, from);
            }
        }
        return !more && at > from && take('}') && at == end;
    }

    private boolean value(Row row, int end) {
        int start = at;
        if (bytes[at] == '"') {
            at = Bytes.indexOf(bytes, '"', start + 1, end);
            row.cell(start + 1, at);
            return at < end && Bytes.indexOf(bytes, '\\', start, at) == at++;
        }
        while (bytes[at] > ',' && bytes[at] < '{' && bytes[at] != '[') {
            at++;
        }
        boolean isNull = Arrays.equals(bytes, start, at, NULL, 0, NULL.length);
        row.cell(start, isNull ? start : at);
        return at > start;
    }

    /** Passes a mark and the spaces around it. */
    private boolean take(char mark) {
        skipSpaces();
        if (bytes[at] != mark) {
            return false;
        }
        at++;
        skipSpaces();
        return true;
    }

    private void skipSpaces() {
        while (bytes[at] == ' ' || bytes[at] == '\r') {
            at++;
        }
    }
}
