package whisker.formats.hey;

import java.io.IOException;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.OffsetLog;
import whisker.formats.SourceFile;
import whisker.model.ResultSink;

/** {@code hey -o csv}. */
public final class HeyCsv implements FileFormat {
    @Override
    public String name() {
        return "hey CSV";
    }

    @Override
    public boolean recognises(Head head) {
        return head.table().has("response-time", "Response-delay", "status-code");
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        OffsetLog.read(file, sink, "hey", 1e-4, "response-time", "status-code", "offset");
    }
}
