package whisker.formats;

import java.util.List;
import java.util.stream.IntStream;

/** Hands a table's lines to a reader, passing over those that hold no data: empty rows and repeated headers. */
final class RowParser implements LineParser {
    private final RowSplitter splitter;
    private final Row row;
    private final RowReader reader;
    private final List<String> header;
    private final int width;

    private boolean unterminated;

    private int next;

    /** A width of 0 lets lines have any number of cells. */
    RowParser(RowSplitter splitter, Row row, RowReader reader, List<String> header, int width) {
        this.splitter = splitter;
        this.row = row;
        this.reader = reader;
        this.header = header;
        this.width = width;
    }

    @Override
    public void startBlock(int length, boolean isUnterminated) {
        splitter.startBlock(length);
        unterminated = isUnterminated;
    }

    @Override
    public int parse(byte[] bytes, int from, long position) {
        next = splitter.split(bytes, from, position, row);
        try {
            if (row.count() != width && width > 0) {
                checkWidth();
            }
            reader.read(row);
        } catch (BadRecord bad) {
            if (holdsData()) {
                throw bad;
            }
        }
        return next;
    }

    /** Editors drop empty cells at the end of a line, and add them. */
    private void checkWidth() {
        boolean surplus = IntStream.range(width, row.count())
                .anyMatch(column -> !row.text(column).isEmpty());
        if (surplus || (unterminated && row.count() < width)) {
            throw new BadRecord("it has " + row.count() + " columns, where the table has " + width);
        }
    }

    private boolean holdsData() {
        List<String> cells = IntStream.range(0, row.count()).mapToObj(row::text).toList();
        return !TableSearch.isFiller(cells)
                && !cells.stream().map(Table::key).toList().equals(header);
    }

    @Override
    public int skip(byte[] bytes, int from) {
        return next;
    }

    @Override
    public int innerLines() {
        return splitter.innerLines();
    }

    @Override
    public boolean showsItsOwnEnd() {
        return true;
    }

    @Override
    public void close() {
        reader.close();
    }
}
