package whisker.formats;

import java.io.IOException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import whisker.model.Parallel;

/** The layout of a file of separated values, as its head shows it, and the way to read its rows. */
public final class Table {
    static final Table NONE = new Table(',', List.of(), 0, 0, List.of());

    /** For a file whose layout is fixed: commas, no header, and any number of cells. */
    public static final Table COMMAS = NONE;

    private final char separator;
    private final List<String> header;
    private final List<String> keys;
    private final int width;
    private final int linesAbove;
    private final List<List<String>> sample;

    Table(char separator, List<String> header, int width, int linesAbove, List<List<String>> sample) {
        this.separator = separator;
        this.header = header;
        this.width = width;
        this.linesAbove = linesAbove;
        this.sample = sample;
        keys = header.stream().map(Table::key).toList();
    }

    /** Reads a log whose lines have tabs between their cells, no quotes, and layouts of their own. */
    public static void readTabbed(SourceFile file, Supplier<? extends RowReader> readers) throws IOException {
        ParallelLines.read(
                file,
                () -> new RowParser(
                        new RowSplitter('\t', null),
                        new Row(false, _ -> Numbers.Style.WHOLE),
                        readers.get(),
                        List.of(),
                        0));
    }

    /** A column's name without the case, spaces and punctuation that spreadsheets and R change. */
    public static String key(String name) {
        StringBuilder key = new StringBuilder();
        Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .forEach(key::appendCodePoint);
        return key.toString();
    }

    /** Empty if the table has none. */
    public List<String> header() {
        return header;
    }

    public int width() {
        return width;
    }

    /** The first rows below the header. */
    public List<List<String>> sample() {
        return sample;
    }

    /** A column's cells in the first rows, without the empty ones. */
    public List<String> sample(int column) {
        return sample.stream()
                .filter(row -> column >= 0 && column < row.size())
                .map(row -> row.get(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** The place of the first of these names that the header has, or -1. */
    public int column(String... names) {
        return Arrays.stream(names)
                .mapToInt(name -> keys.indexOf(key(name)))
                .filter(i -> i >= 0)
                .findFirst()
                .orElse(-1);
    }

    public boolean has(String... names) {
        return !keys.isEmpty() && Arrays.stream(names).allMatch(name -> column(name) >= 0);
    }

    /** As {@link #column}, for a column without which the file cannot be read. */
    public int required(String name) throws IOException {
        if (column(name) < 0) {
            throw new IOException("it has no column '" + name + "'");
        }
        return column(name);
    }

    /** Reads the rows in no particular order, with a new reader for each thread. */
    public void read(SourceFile file, Supplier<? extends RowReader> readers) throws IOException {
        read(file, Parallel.THREADS, readers);
    }

    public void readInOrder(SourceFile file, RowReader reader) throws IOException {
        read(file, 1, () -> reader);
    }

    private void read(SourceFile file, int threads, Supplier<? extends RowReader> readers) throws IOException {
        Quotes quotes = new Quotes(separator);
        Numbers.Style[] styles = styles();
        ParallelLines.read(
                file,
                threads,
                linesAbove,
                quotes,
                () -> new RowParser(
                        new RowSplitter(separator, quotes),
                        new Row(true, column -> styles[Math.min(column, width)]),
                        readers.get(),
                        keys,
                        width));
    }

    /** Each column's own numbers decide, then the other columns', and then the separator. The last is for any further. */
    private Numbers.Style[] styles() {
        Numbers.Style ofFile =
                Numbers.styleOf(sample.stream().flatMap(List::stream).toList(), Numbers.Style.UNKNOWN);
        return IntStream.rangeClosed(0, width)
                .mapToObj(this::sample)
                .map(cells -> Numbers.styleOf(cells, ofFile == Numbers.Style.UNKNOWN ? likelyStyle(cells) : ofFile))
                .toArray(Numbers.Style[]::new);
    }

    /** Where a mark is only ever followed by three digits, it groups thousands if small numbers have none. */
    private Numbers.Style likelyStyle(List<String> cells) {
        boolean grouped =
                cells.stream().filter(cell -> cell.matches("\\d{1,3}")).count() * 10 > cells.size();
        if (cells.stream().anyMatch(cell -> cell.matches("\\d+,\\d+"))) {
            return grouped
                    ? Numbers.Style.DECIMAL_POINT
                    : separator == ';' ? Numbers.Style.DECIMAL_COMMA : Numbers.Style.UNKNOWN;
        }
        return grouped && separator == ';' ? Numbers.Style.DECIMAL_COMMA : Numbers.Style.UNKNOWN;
    }
}
