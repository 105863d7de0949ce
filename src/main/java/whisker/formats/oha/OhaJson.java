package whisker.formats.oha;

import java.io.IOException;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.SourceFile;
import whisker.formats.ToolFigures;
import whisker.formats.Tree;
import whisker.formats.hey.Responses;
import whisker.model.Figures;
import whisker.model.ResultSink;

/** {@code oha --output-format json}. Its histogram has too few buckets to use. */
public final class OhaJson implements FileFormat {
    static final String TOOL = "oha";

    @Override
    public String name() {
        return "oha JSON";
    }

    @Override
    public boolean recognises(Head head) {
        return head.hasKeys("summary", "latencyPercentiles", "requestsPerSec");
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Tree.readRuns(file, TOOL, sink, (root, run) -> {
            Responses responses = new Responses();
            root.get("statusCodeDistribution")
                    .fields()
                    .forEach((code, count) -> responses.status(code, count.number()));
            root.get("errorDistribution")
                    .fields()
                    .forEach((message, count) -> responses.error(message, count.number()));
            Figures latencies = ToolFigures.withAll(
                    ToolFigures.withAll(Figures.NONE, root.get("summary")), root.get("latencyPercentiles"));
            responses.emit(run, latencies, root.get("summary").number("requestsPerSec"), 0);
        });
    }
}
