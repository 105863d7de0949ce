package whisker.formats;

import java.io.IOException;
import whisker.model.Activity;
import whisker.model.ResultSink;
import whisker.model.Unit;

/** The CSV that hey and oha write: a row for each response, with its seconds, its status and its start within the run. */
public final class OffsetLog {
    private OffsetLog() {}

    /** Takes the names of the three columns. The resolution is in seconds. */
    public static void read(
            SourceFile file,
            ResultSink sink,
            String tool,
            double resolution,
            String latency,
            String status,
            String offset)
            throws IOException {
        Table table = file.head().table();
        int starts = table.sample(table.column(offset)).isEmpty() ? -1 : table.column(offset);
        int latencies = table.required(latency);
        int statuses = table.required(status);
        Streams<Request> streams = new Streams<>(sink, Unit.S);
        table.read(file, () -> new Responses(streams.recorder(), latencies, statuses, starts));
        ToolRun run = new ToolRun(tool, file, sink).during(starts < 0 ? null : streams.span(), Activity.NONE);
        if (starts < 0 && table.has(offset)) {
            Clock.reportUnusable(run);
        }
        run.note(
                "no-transport-errors",
                tool
                        + " leaves requests that got no response out of its CSV, so refused connections and timeouts are not among the failures.");
        run.requests(streams.byKey(), Unit.S, resolution);
    }

    private record Responses(Streams<Request>.Recorder recorder, int latency, int status, int offset)
            implements RowReader {
        @Override
        public void read(Row row) {
            double seconds = row.number(latency);
            double start = offset < 0 ? (double) row.position() / 1e6 : row.number(offset);
            boolean succeeded = Request.isSuccess(row.whole(status));
            if (seconds < 0 || start < 0) {
                throw new BadRecord("it has a negative time");
            }
            recorder.addTimed(
                    recorder.track(Request.UNNAMED),
                    Math.round(start * 1e6),
                    Math.round((start + seconds) * 1e6),
                    seconds,
                    succeeded);
        }

        @Override
        public void close() {
            recorder.close();
        }
    }
}
