package whisker.model;

import java.io.IOException;
import java.io.OutputStream;

/** What goes into a file. It leaves the stream open. */
public interface FileContent {
    void writeTo(OutputStream out) throws IOException;
}
