package whisker.formats.k6;

import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import whisker.formats.Documents;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Json;
import whisker.formats.ParallelLines;
import whisker.formats.Request;
import whisker.formats.SourceFile;
import whisker.model.ResultSink;

/** k6's {@code --out json}: one object a line. A file is one run. */
public final class K6Json implements FileFormat {
    private static final Pattern REQUEST_NAME = Pattern.compile("\"method\":\"\\w+\",\"name\":\"([^\"]*)\"");
    private static final Pattern LINE_TYPE = Pattern.compile("\"type\"\\s*:\\s*\"(Point|Metric)\"");

    @Override
    public String name() {
        return "k6 JSON";
    }

    @Override
    public boolean recognises(Head head) {
        return head.has("\"metric\"") && head.has("\"data\"") && head.has(LINE_TYPE) && !Documents.isOne(head);
    }

    @Override
    public Set<String> signature(Head head) {
        return Request.signature(head.all(REQUEST_NAME));
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        K6Run run = new K6Run(sink);
        if (Json.isLines(file.head())) {
            ParallelLines.read(file, () -> new K6JsonParser(run));
        } else {
            Json.readInOrder(file, new K6JsonParser(run));
        }
        run.finish(file, true);
    }
}
