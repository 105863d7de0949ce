package whisker.formats;

import java.io.IOException;
import java.io.InputStream;

/** The bytes of a file, wherever it is kept. */
public interface Content {
    long size();

    InputStream open() throws IOException;
}
