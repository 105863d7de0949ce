package whisker.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberInput;

/**
 * The cells of one line of a table, left in the bytes that they were read into. One object is filled again for each
 * line, and plain cells are read without allocating. A column below 0 stands for one that the table lacks.
 */
public final class Row {

    /** The bits in which a line feed and a quote agree, so that one test finds both. */
    private static final int FEED_OR_QUOTE = ~('\n' ^ '"') & 0xff;

    private static final long LARGEST_EXACT = 1L << 53;
    private static final int LONG_DIGITS = 18;
    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16
    };
    private static final long TRUE = ParallelLines.word("true\0\0\0\0".getBytes(UTF_8), 0);
    private static final long FALSE = ParallelLines.word("false\0\0\0".getBytes(UTF_8), 0);

    private final char separator;
    private final long separators;
    private final long stopBits;
    private final long stopPattern;
    private final @Nullable Quotes quotes;
    private final IntFunction<Numbers.Style> styles;
    private final char[] digits = new char[40];
    private byte[] bytes = {};
    private int[] starts = new int[128];
    private int[] ends = new int[starts.length];
    private int count;

    private int innerLines;
    private long position;

    /** Without {@code quotes}, a quote is a character like any other. */
    Row(char separator, @Nullable Quotes quotes, IntFunction<Numbers.Style> styles) {
        this.separator = separator;
        separators = Bytes.repeated(separator);
        stopBits = quotes == null ? -1 : Bytes.repeated(FEED_OR_QUOTE);
        stopPattern = Bytes.repeated('\n') & stopBits;
        this.quotes = quotes;
        this.styles = styles;
    }

    /** A row to {@link #fill}. */
    public static Row empty() {
        return new Row('\n', null, _ -> Numbers.Style.DECIMAL_POINT);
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

    /** Splits the line at {@code from}, in a block that ends at {@code limit}, and returns where the next starts. */
    int split(byte[] block, int from, int limit, long offset) {
        clear(block, offset);
        starts[0] = from;
        int cells = 0;
        for (int at = from; ; at += Bytes.STRETCH) {
            if (cells + Bytes.STRETCH >= ends.length) {
                grow();
            }
            long stops = Bytes.placesOf(block, at, stopBits, stopPattern);
            for (long found = Bytes.placesOf(block, at, -1, separators) & ((stops & -stops) - 1);
                    found != 0;
                    found &= found - 1) {
                int end = at + Long.numberOfTrailingZeros(found);
                ends[cells++] = end;
                starts[cells] = end + 1;
            }
            if (stops != 0) {
                count = cells;
                int stop = at + Long.numberOfTrailingZeros(stops);
                return block[stop] == '\n' ? lastCell(starts[cells], stop) : splitQuoted(starts[cells], limit);
            }
        }
    }

    /** Starts a row whose cells lie in these bytes. */
    public void clear(byte[] block, long order) {
        bytes = block;
        position = order;
        count = 0;
    }

    private int splitQuoted(int from, int limit) {
        for (int start = from; ; ) {
            int at = start;
            while (bytes[at] == ' ') {
                at++;
            }
            int open = at;
            int close = bytes[open] == '"' ? requireNonNull(quotes).closing(bytes, open, limit) : Quotes.NOT_QUOTED;
            while (at < close) {
                at = Bytes.indexOf(bytes, '\n', at + 1, close);
                innerLines += at < close ? 1 : 0;
            }
            while (bytes[at] != separator && bytes[at] != '\n') {
                at++;
            }
            if (close < 0 && bytes[at] == '\n') {
                return lastCell(start, at);
            }
            cell(close < 0 ? start : open + 1, close < 0 ? at : close);
            if (bytes[at] == '\n') {
                return at + 1;
            }
            start = at + 1;
        }
    }

    private int lastCell(int start, int feed) {
        int end = feed;
        while (end > start && (bytes[end - 1] == '\r' || bytes[end - 1] == ' ')) {
            end--;
        }
        cell(start, end);
        return feed + 1;
    }

    public void cell(int start, int end) {
        if (count == starts.length) {
            grow();
        }
        starts[count] = start;
        ends[count++] = end;
    }

    private void grow() {
        if (starts.length >= Limits.COLUMNS) {
            throw Limits.refusal("it has a line with more than the limit of " + Limits.COLUMNS + " columns");
        }
        starts = Arrays.copyOf(starts, Math.min(Limits.COLUMNS, 2 * starts.length));
        ends = Arrays.copyOf(ends, starts.length);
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
        boolean quoted = quotes != null && start(column) > 0 && bytes[start(column) - 1] == '"';
        String plain = TextLines.withoutColours(quoted ? text.replace("\"\"", "\"") : text)
                .replace("\0", "");
        // macOS writes an accent as a character of its own, which would make a second series of the same name.
        return Normalizer.normalize(plain, Normalizer.Form.NFC).strip();
    }

    public int length(int column) {
        return has(column) ? ends[column] - starts[column] : 0;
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
        long word = ParallelLines.word(bytes, starts[column]);
        return length > Long.BYTES
                ? Math.max(-1, Bytes.appendRange(0, bytes, starts[column], ends[column]))
                : Bytes.leadingDigits(word) < length ? -1 : Bytes.valueOf(word, length);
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
        return Set.of("", "n/a", "na", "nan", "-").contains(text(column).toLowerCase(Locale.ROOT))
                ? Double.NaN
                : number(column);
    }

    public double numberOrNaN(int column) {
        int length = length(column);
        if (length == 0) {
            return Double.NaN;
        }
        int start = start(column);
        int end = ends[column];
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
        int end = start(column) + length;
        long hash = length;
        for (int at = end - length; at < end; at += Long.BYTES) {
            long word = ParallelLines.word(bytes, at) << (Byte.SIZE * Math.max(0, at + Long.BYTES - end));
            hash = (Long.rotateLeft(hash, 29) ^ word) * 0x9e3779b97f4a7c15L;
        }
        return hash;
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
        return has(column) ? starts[column] : 0;
    }

    /** The line feeds inside all the quoted cells that it has split. */
    int innerLines() {
        return innerLines;
    }

    private boolean has(int column) {
        return column >= 0 && column < count;
    }
}
