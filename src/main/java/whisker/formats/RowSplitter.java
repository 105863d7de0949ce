package whisker.formats;

import org.jspecify.annotations.Nullable;

/** Splits a table's lines into the cells of a row, for one thread. */
final class RowSplitter {
    private final char separator;
    private final @Nullable Quotes quotes;
    private final Delimiters delimiters;
    private int limit;
    private int innerLines;

    /** Without {@code quotes}, a quote is a character like any other. */
    RowSplitter(char separator, @Nullable Quotes quotes) {
        this.separator = separator;
        this.quotes = quotes;
        delimiters = new Delimiters(separator, quotes != null);
    }

    void startBlock(int length) {
        limit = length;
        innerLines = 0;
        delimiters.forget();
    }

    /** The line feeds inside the quoted cells of this block so far. */
    int innerLines() {
        return innerLines;
    }

    /** Splits the line at {@code from}, and returns where the next starts. */
    int split(byte[] bytes, int from, long position, Row row) {
        row.clear(bytes, position);
        int last = delimiters.nextStop(bytes, from, limit);
        if (last < 0) {
            return splitRest(bytes, from, row);
        }
        int[] places = delimiters.places;
        int first = delimiters.before;
        int stop = places[last];
        places[first] = from - 1;
        if (bytes[stop] == '\n') {
            places[last] = trimmedEnd(bytes, places[last - 1] + 1, stop);
            row.cellsBetween(places, first, last - first);
            return stop + 1;
        }
        for (int place = first + 1; place < last; place++) {
            row.cell(places[place - 1] + 1, places[place]);
        }
        return splitRest(bytes, places[last - 1] + 1, row);
    }

    /** Takes cells of any kind, one at a time. */
    private int splitRest(byte[] bytes, int from, Row row) {
        for (int start = from; ; ) {
            int at = start;
            while (bytes[at] == ' ') {
                at++;
            }
            int open = at;
            int close = bytes[open] == '"' && quotes != null ? quotes.closing(bytes, open, limit) : Quotes.NOT_QUOTED;
            while (at < close) {
                at = Bytes.indexOf(bytes, '\n', at + 1, close);
                innerLines += at < close ? 1 : 0;
            }
            while (bytes[at] != separator && bytes[at] != '\n') {
                at++;
            }
            if (close >= 0) {
                row.cell(open + 1, close);
            } else {
                row.cell(start, bytes[at] == '\n' ? trimmedEnd(bytes, start, at) : at);
            }
            if (bytes[at] == '\n') {
                return at + 1;
            }
            start = at + 1;
        }
    }

    private static int trimmedEnd(byte[] bytes, int start, int feed) {
        int end = feed;
        while (end > start && (bytes[end - 1] == '\r' || bytes[end - 1] == ' ')) {
            end--;
        }
        return end;
    }
}
