package whisker.formats;

import java.util.List;
import java.util.Set;
import whisker.model.ResultSink;

/** One kind of result file. To add one, implement this or {@link FileFormat} and list it in {@code ingest.Formats}. */
public interface Format {
    /** As a receipt shows it, such as "JMH JSON". */
    String name();

    boolean recognises(Head head);

    /** Names that stand for the series in a file, which tell whether two folders measured the same things. */
    default Set<String> signature(Head head) {
        return Set.of(name());
    }

    /** Reads all of a build's files of this format. A file that cannot be read says so on its own receipt. */
    void readAll(List<SourceFile> files, ResultSink sink);
}
