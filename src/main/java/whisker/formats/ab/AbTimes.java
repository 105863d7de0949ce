package whisker.formats.ab;

import java.io.IOException;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Request;
import whisker.formats.SourceFile;
import whisker.formats.Streams;
import whisker.formats.Table;
import whisker.formats.ToolRun;
import whisker.model.Activity;
import whisker.model.ResultSink;
import whisker.model.Span;
import whisker.model.Unit;

/** {@code ab -g}: a row for each request, sorted by latency, with no status. */
public final class AbTimes implements FileFormat {
    static final String TOOL = "ab";
    static final String OWN_FIGURES = "ab's percentiles are one rank higher";

    @Override
    public String name() {
        return "ab times";
    }

    @Override
    public boolean recognises(Head head) {
        return head.table().has("seconds", "ttime", "dtime");
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Table table = file.head().table();
        int start = table.required("seconds");
        int total = table.required("ttime");
        Streams<Request> streams = new Streams<>(sink, Unit.MS);
        try (Streams<Request>.Recorder recorder = streams.recorder()) {
            table.readInOrder(file, row -> {
                long micros = Math.min(row.whole(start), Span.LATEST / 1_000_000) * 1_000_000;
                long millis = Math.min(row.whole(total), Span.LATEST / 1000);
                recorder.addTimed(
                        recorder.track(Request.UNNAMED), micros, micros + millis * 1000, (double) millis, true);
            });
        }
        ToolRun run = new ToolRun(TOOL, file, sink).during(streams.span(), Activity.NONE);
        run.note(
                "no-outcome",
                "ab's rows have no status, so any failed requests are among them. Only its console output counts those. Starts are whole seconds, so throughput is rough for a short run.");
        run.requests(streams.byKey(), Unit.MS, 1);
    }
}
