package whisker.formats;

import java.util.List;
import java.util.Map;
import java.util.Set;
import whisker.model.ResultSink;

/** One kind of result file. To add one, implement this or {@link FileFormat} and list it in {@code ingest.Formats}. */
public interface Format {
    /** As a receipt shows it, such as "JMH JSON". */
    String name();

    boolean recognises(Head head);

    /** For a file that it would recognise given hints, which hints those are. Otherwise empty. */
    default String advice(Head head) {
        return "";
    }

    /**
     * Names that stand for the series in a file, which tell whether two folders measured the same things. A file that
     * only accompanies results has none.
     */
    default Set<String> signature(Head head) {
        return Set.of(name());
    }

    /**
     * For a tool that keeps a tree of its own: the path at which each file counts as lying when a folder is split into
     * builds. Such a format also finds the copies among its files itself.
     *
     * @param contents for each path, a number that is equal for equal files
     */
    default Map<String, String> places(Map<String, Integer> contents) {
        return Map.of();
    }

    /**
     * Reads all of a build's files of this format, best in the order given, which is an archive's own. A file that
     * cannot be read says so on its own receipt.
     */
    void readAll(List<SourceFile> files, ResultSink sink);
}
