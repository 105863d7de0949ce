package whisker.formats;

/**
 * Where a table's quoted cells end. A quote opens a cell only at its start, and only if a closing quote ends that cell.
 * Any other is an ordinary character, so that a stray one spoils no more than its own line.
 */
record Quotes(char separator) implements ParallelLines.RecordEnds {
    static final int NOT_QUOTED = -1;
    private static final int UNDECIDED = -2;
    private static final int LONGEST_CELL = Limits.LINE_BYTES / 2;

    /** The closing quote for the one at {@code open}, or a negative number if there is none before {@code to}. */
    int closing(byte[] bytes, int open, int to) {
        int limit = Math.min(to, open + LONGEST_CELL);
        for (int at = Bytes.indexOf(bytes, '"', open + 1, limit);
                at < limit;
                at = Bytes.indexOf(bytes, '"', at + 2, limit)) {
            int after = at + 1;
            if (after < to && bytes[after] == '"') {
                continue;
            }
            while (after < to && bytes[after] == ' ') {
                after++;
            }
            return after == to || bytes[after] == separator || bytes[after] == '\n' || bytes[after] == '\r'
                    ? at
                    : NOT_QUOTED;
        }
        return limit == to ? UNDECIDED : NOT_QUOTED;
    }

    @Override
    public int afterLast(byte[] bytes, int length, boolean isAll) {
        int end = 0;
        int at = 0;
        while (true) {
            int quote = Bytes.indexOfRare(bytes, '"', at, length);
            end = Math.max(end, Bytes.afterLastFeed(bytes, at, quote));
            if (quote == length) {
                return end;
            }
            int close = startsCell(bytes, quote) ? closing(bytes, quote, length) : NOT_QUOTED;
            if (close == UNDECIDED && !isAll) {
                return end;
            }
            at = Math.max(quote, close) + 1;
        }
    }

    private boolean startsCell(byte[] bytes, int quote) {
        int before = quote - 1;
        while (before >= 0 && bytes[before] == ' ') {
            before--;
        }
        return before < 0 || bytes[before] == separator || bytes[before] == '\n';
    }
}
