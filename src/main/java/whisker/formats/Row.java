package whisker.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import tools.jackson.core.io.NumberInput;

/**
 * The cells of one line of a table, left in the bytes that they were read into. One object is filled again for each
 * line, and plain cells are read without allocating. A column below 0 stands for one that the table lacks.
 */
public final class Row {

    private static final long LARGEST_EXACT = 1L << 53;
    static final long MIXER = 0x9e3779b97f4a7c15L;
    private static final int LONG_DIGITS = 18;
    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16
    };
    private static final long TRUE = ParallelLines.word("true\0\0\0\0".getBytes(UTF_8), 0);
    private static final long FALSE = ParallelLines.word("false\0\0\0".getBytes(UTF_8), 0);

    private static final Set<String> NO_VALUE = Set.of("", "n/a", "na", "nan", "-");

    private final boolean hasQuotes;
    private final IntFunction<Numbers.Style> styles;
    private final char[] digits = new char[40];
    private byte[] bytes = {};
    private int[] own = new int[256];

    /** For each cell the place before it, and then its end. At a stride of 1, that is also the place before the next. */
    private int[] bounds = own;

    private int first;
    private int stride = 2;
    private int count;
    private long position;

    Row(boolean hasQuotes, IntFunction<Numbers.Style> styles) {
        this.hasQuotes = hasQuotes;
        this.styles = styles;
    }

    /** A row to {@link #fill}. */
    public static Row empty() {
        return new Row(false, _ -> Numbers.Style.DECIMAL_POINT);
    }

    /** Takes cells that come from somewhere other than a table. */
    public void fill(List<String> cells, long order) {
        clear(bytes, order);
        int at = 0;
        for (String cell : cells) {
            byte[] encoded = cell.getBytes(UTF_8);
            if (at + encoded.length + ParallelLines.PADDING > bytes.length) {
                bytes = Arrays.copyOf(bytes, 2 * (at + encoded.length + ParallelLines.PADDING));
            }
            System.arraycopy(encoded, 0, bytes, at, encoded.length);
            cell(at, at + encoded.length);
            at += encoded.length;
        }
    }

    /** Starts a row whose cells lie in these bytes. */
    @SuppressWarnings("ReferenceEquality") // Storing a reference marks a table that the threads share.
    public void clear(byte[] block, long order) {
        if (bytes != block) {
            bytes = block;
        }
        position = order;
        count = 0;
    }

    public void cell(int start, int end) {
        if (2 * count == own.length) {
            checkWidth(count + 1);
            own = Arrays.copyOf(own, 2 * Math.min(Limits.COLUMNS, 2 * count));
        }
        use(own, 0, 2);
        own[2 * count] = start - 1;
        own[2 * count++ + 1] = end;
    }

    /** Takes as all its cells those between consecutive places, from this index on. */
    void cellsBetween(int[] places, int index, int cells) {
        checkWidth(cells);
        use(places, index, 1);
        count = cells;
    }

    @SuppressWarnings("ReferenceEquality") // As in clear.
    private void use(int[] places, int index, int step) {
        if (bounds != places) {
            bounds = places;
        }
        first = index;
        stride = step;
    }

    private static void checkWidth(int cells) {
        if (cells > Limits.COLUMNS) {
            throw Limits.refusal("it has a line with more than the limit of " + Limits.COLUMNS + " columns");
        }
    }

    public int count() {
        return count;
    }

    /** A number that rises through the file. */
    public long position() {
        return position;
    }

    /** Stripped, and empty for a cell that is not there. */
    public String text(int column) {
        String text = new String(bytes, start(column), length(column), UTF_8);
        boolean quoted = hasQuotes && start(column) > 0 && bytes[start(column) - 1] == '"';
        String plain = TextLines.withoutColours(quoted ? text.replace("\"\"", "\"") : text)
                .replace("\0", "");
        // macOS writes an accent as a character of its own, which would make a second series of the same name.
        return Normalizer.normalize(plain, Normalizer.Form.NFC).strip();
    }

    public int length(int column) {
        return has(column) ? bounds[first + stride * column + 1] - start(column) : 0;
    }

    public boolean is(int column, byte[] text) {
        return length(column) == text.length && startsWith(column, text);
    }

    public boolean startsWith(int column, byte[] text) {
        return length(column) >= text.length && Bytes.holds(bytes, start(column), text);
    }

    public boolean startsWithLetter(int column) {
        return length(column) > 0 && Character.isLetter(bytes[start(column)]);
    }

    /** Reads true and false, also as spreadsheets write them in other languages. */
    public boolean flag(int column) {
        long word =
                length(column) < Long.BYTES ? Bytes.first(ParallelLines.word(bytes, start(column)), length(column)) : 0;
        return word == TRUE || (word != FALSE && spelledFlag(column));
    }

    private boolean spelledFlag(int column) {
        return switch (text(column).toLowerCase(Locale.ROOT)) {
            case "true", "1", "yes", "wahr", "vrai", "verdadero", "vero", "waar" -> true;
            case "false", "0", "no", "falsch", "faux", "falso", "onwaar" -> false;
            default -> throw refusal("true or false", column);
        };
    }

    /** A number that is not negative, of a kind that has no fraction: a mark in it can only group thousands. */
    public long whole(int column) {
        long plain = plainWhole(column);
        if (plain >= 0) {
            return plain;
        }
        double value = Numbers.orNaN(text(column), Numbers.Style.WHOLE);
        if (!(value >= 0 && value < 1e18 && value == Math.rint(value))) {
            throw refusal("a whole number", column);
        }
        return (long) value;
    }

    /** The cell's value if it is nothing but digits, or else -1. */
    public long plainWhole(int column) {
        int length = length(column);
        if (length == 0 || length > LONG_DIGITS + 1) {
            return -1;
        }
        int start = start(column);
        return length <= Long.BYTES
                ? Bytes.wholeOf(ParallelLines.word(bytes, start), length)
                : length <= 2 * Long.BYTES
                        ? longWhole(start, length)
                        : Math.max(-1, Bytes.appendRange(0, bytes, start, start + length));
    }

    private long longWhole(int start, int length) {
        long high = Bytes.wholeOf(ParallelLines.word(bytes, start), length - Long.BYTES);
        long low = Bytes.wholeOf(ParallelLines.word(bytes, start + length - Long.BYTES), Long.BYTES);
        return (high | low) < 0 ? -1 : high * 100_000_000 + low;
    }

    public double number(int column) {
        double value = numberOrNaN(column);
        if (!Double.isFinite(value)) {
            throw refusal("a number", column);
        }
        return value;
    }

    /** NaN for a cell that is empty or says that there is no value. */
    public double optionalNumber(int column) {
        double value = numberOrNaN(column);
        if (Double.isFinite(value)
                || length(column) == 0
                || NO_VALUE.contains(text(column).toLowerCase(Locale.ROOT))) {
            return value;
        }
        throw refusal("a number", column);
    }

    public double numberOrNaN(int column) {
        int length = length(column);
        if (length == 0) {
            return Double.NaN;
        }
        int start = start(column);
        int end = start + length;
        Numbers.Style style = styles.apply(column);
        int mark = Bytes.indexOf(bytes, style == Numbers.Style.DECIMAL_COMMA ? ',' : '.', start, end);
        int decimals = Math.max(0, end - mark - 1);
        long whole = mark == start || mark - start > LONG_DIGITS ? -1 : Bytes.appendRange(0, bytes, start, mark);
        if (whole >= 0 && length <= LONG_DIGITS) {
            long value = Bytes.appendRange(whole, bytes, end - decimals, end);
            // Both numbers are exact as doubles, so their quotient is rounded as parsing would round it.
            if (value >= 0 && value <= LARGEST_EXACT) {
                return (double) value / POWERS_OF_TEN[decimals];
            }
        }
        if (whole >= 0 && decimals <= LONG_DIGITS && Bytes.appendRange(0, bytes, end - decimals, end) >= 0) {
            for (int i = 0; i < length; i++) {
                digits[i] = start + i == mark ? '.' : (char) bytes[start + i];
            }
            return NumberInput.parseDouble(digits, 0, length, true);
        }
        return Numbers.orNaN(text(column), style);
    }

    /** Equal for equal cells. */
    public long hash(int column) {
        int length = length(column);
        int start = start(column);
        if (length < Long.BYTES) {
            return Bytes.first(ParallelLines.word(bytes, start), length);
        }
        int last = start + length - Long.BYTES;
        long hash = (ParallelLines.word(bytes, start) + length) * MIXER;
        for (int at = start + Long.BYTES; at < last; at += Long.BYTES) {
            hash = (Long.rotateLeft(hash, 29) ^ ParallelLines.word(bytes, at)) * MIXER;
        }
        return Long.rotateLeft(hash, 29) ^ ParallelLines.word(bytes, last);
    }

    public BadRecord refusal(String wanted, int column) {
        return has(column)
                ? BadRecord.notA(wanted, text(column))
                : new BadRecord("it has only " + count + " of the table's columns");
    }

    byte[] bytes() {
        return bytes;
    }

    int start(int column) {
        return has(column) ? bounds[first + stride * column] + 1 : 0;
    }

    private boolean has(int column) {
        return column >= 0 && column < count;
    }
}
