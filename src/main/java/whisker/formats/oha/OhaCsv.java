package whisker.formats.oha;

import java.io.IOException;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.OffsetLog;
import whisker.formats.SourceFile;
import whisker.model.ResultSink;

/** {@code oha --output-format csv}. */
public final class OhaCsv implements FileFormat {
    @Override
    public String name() {
        return "oha CSV";
    }

    @Override
    public boolean recognises(Head head) {
        return head.table().has("request-start", "request-duration", "status");
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        OffsetLog.read(file, sink, OhaJson.TOOL, 0, "request-duration", "status", "request-start");
    }
}
