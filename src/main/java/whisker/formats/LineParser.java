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

    /** Whether a last line with no line feed is whole if it parses, as a JSON object is and a row of numbers is not. */
    boolean showsItsOwnEnd();

    @Override
    void close();
}
