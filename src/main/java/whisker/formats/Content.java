package whisker.formats;

import java.io.IOException;
import java.io.InputStream;

/** The bytes of a file, wherever it is kept. */
public interface Content {
    long size();

    InputStream open() throws IOException;

    /** Its place in an archive. Files are cheapest to read in this order. */
    default long position() {
        return 0;
    }

    /** Closes whatever was kept open for the files that follow it. It can still be opened again. */
    default void release() {}
}
