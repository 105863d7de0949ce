package whisker.formats.k6;

import java.io.IOException;
import java.util.regex.Pattern;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.ParallelLines;
import whisker.formats.SourceFile;
import whisker.model.ResultSink;

/** k6's {@code --out json}: one object a line. A file is one run. */
public final class K6Json implements FileFormat {
    private static final Pattern LINE_TYPE = Pattern.compile("\"type\"\\s*:\\s*\"(Point|Metric)\"");

    @Override
    public String name() {
        return "k6 JSON";
    }

    @Override
    public boolean recognises(Head head) {
        return head.has(LINE_TYPE)
                && head.lines()
                        .anyMatch(line ->
                                line.startsWith("{") && line.contains("\"metric\"") && line.contains("\"data\""));
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        K6Run run = new K6Run(sink);
        ParallelLines.read(file, () -> new K6JsonParser(run));
        run.finish(file);
    }
}
