package whisker.formats;

/** Takes the rows of a {@link Table} for one thread. */
public interface RowReader extends AutoCloseable {
    /** Throws {@link BadRecord} for a row that cannot be read, before it keeps any of it. */
    void read(Row row);

    @Override
    default void close() {}
}
