package whisker.formats.vegeta;

import java.io.IOException;
import tools.jackson.core.JsonParser;
import whisker.formats.BadRecord;
import whisker.formats.Clock;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Json;
import whisker.formats.Request;
import whisker.formats.RequestNames;
import whisker.formats.SourceFile;
import whisker.formats.Streams;
import whisker.formats.ToolRun;
import whisker.model.Activity;
import whisker.model.ResultSink;
import whisker.model.Unit;

/** {@code vegeta encode --to json}: one result a line. */
public final class VegetaJson implements FileFormat {
    @Override
    public String name() {
        return "vegeta JSON";
    }

    @Override
    public boolean recognises(Head head) {
        return head.hasKeys("code", "timestamp", "latency", "bytes_out");
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Streams<Request> streams = new Streams<>(sink, Unit.NS);
        Json.readObjects(file, () -> new Results(streams.recorder()));
        new ToolRun(Attack.TOOL, file, sink)
                .during(streams.span(), Activity.NONE)
                .requests(streams.byKey(), Unit.NS, 1);
    }

    private static final class Results implements Json.ObjectReader {
        private final Streams<Request>.Recorder recorder;
        private final Clock times = Clock.ofDates(0);
        private final RequestNames names = new RequestNames();
        private long start;
        private double latency;
        private double code;
        private String error = "";
        private String method = "";
        private String url = "";

        Results(Streams<Request>.Recorder recorder) {
            this.recorder = recorder;
        }

        @Override
        public void parse(JsonParser in) {
            start = -1;
            latency = code = Double.NaN;
            error = method = url = "";
            Json.forEachField(in, key -> {
                switch (key) {
                    case "timestamp" -> start = times.microsOfDate(Json.text(in));
                    case "latency" -> latency = Json.number(in);
                    case "code" -> code = Json.number(in);
                    case "error" -> error = Json.text(in);
                    case "method" -> method = Json.text(in);
                    case "url" -> url = Json.text(in);
                    default -> {}
                }
            });
        }

        @Override
        public void keep() {
            if (Double.isNaN(code)) {
                throw new BadRecord("it has no status code");
            }
            Attack.add(
                    recorder,
                    recorder.track(names.of(url, method, true)),
                    start,
                    latency,
                    Request.isSuccess((long) code) && error.isEmpty());
        }

        @Override
        public void close() {
            recorder.close();
        }
    }
}
