package whisker.formats;

/** Reads lines for one thread of {@link ParallelLines}. */
public interface LineParser extends AutoCloseable {
    /**
     * Reads the line that starts at {@code from}, and returns where the next one starts. The line ends in a line feed,
     * and {@value ParallelLines#PADDING} more bytes may be read beyond it.
     *
     * @param position the line's offset in the file
     * @throws BadRecord if it is no line of this format
     */
    int parse(byte[] bytes, int from, long position);

    /** So many lines, which end before {@code end}. */
    record Stretch(int lines, int end) {}

    /** Reads at once some of the lines up to {@code to} that are plainly good records, or none. */
    default Stretch parseUsual(byte[] bytes, int from, int to) {
        return new Stretch(0, from);
    }

    /** Whether a last line with no line feed is whole if it parses, as a JSON object is and a row of numbers is not. */
    boolean showsItsOwnEnd();

    /** Says how many bytes the coming lines fill, and whether they are a last line with no line feed of its own. */
    default void startBlock(int length, boolean unterminated) {}

    /** Where the next line starts after the one at {@code from} was refused. */
    default int skip(byte[] bytes, int from) {
        return ParallelLines.lineEnd(bytes, from) + 1;
    }

    /** The line feeds that have stood inside quotes since the block started. */
    default int innerLines() {
        return 0;
    }

    @Override
    void close();
}
