package whisker.formats;

import java.io.IOException;
import java.util.List;
import whisker.model.Parallel;
import whisker.model.ResultSink;

/** A format whose files each stand alone. */
public interface FileFormat extends Format {
    void read(SourceFile file, ResultSink sink) throws IOException;

    @Override
    default void readAll(List<SourceFile> files, ResultSink sink) {
        Parallel.forEach(files, file -> file.attempt(() -> read(file, sink)));
    }
}
