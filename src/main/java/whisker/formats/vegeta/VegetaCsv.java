package whisker.formats.vegeta;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import whisker.formats.Clock;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Numbers;
import whisker.formats.Request;
import whisker.formats.Row;
import whisker.formats.RowCache;
import whisker.formats.RowReader;
import whisker.formats.SourceFile;
import whisker.formats.Streams;
import whisker.formats.Table;
import whisker.formats.ToolRun;
import whisker.model.Activity;
import whisker.model.ResultSink;
import whisker.model.SampleWriter;
import whisker.model.Unit;

/** {@code vegeta encode --to csv}, which has no header: time, code, latency, bytes out and in, error, body, attack, number, method, URL. */
public final class VegetaCsv implements FileFormat {
    private static final int CODE = 1;
    private static final int LATENCY = 2;
    private static final int ERROR = 5;
    private static final int METHOD = 9;
    private static final int URL = 10;
    private static final Pattern START = Pattern.compile("\\d{19},\\d{1,3}(?:,\\d+){3},");

    @Override
    public String name() {
        return "vegeta CSV";
    }

    /** A response body may make even the first line longer than the head. */
    @Override
    public boolean recognises(Head head) {
        Table table = head.table();
        return table.header().isEmpty()
                ? START.matcher(head.text()).lookingAt()
                        || (table.width() >= METHOD
                                && table.sample().stream().limit(3).anyMatch(VegetaCsv::isResult))
                : table.column("code") == CODE && table.column("latency") == LATENCY && table.column("error") == ERROR;
    }

    private static boolean isResult(List<String> cells) {
        double[] numbers = cells.stream()
                .limit(ERROR)
                .mapToDouble(cell -> Numbers.orNaN(cell, Numbers.Style.WHOLE))
                .toArray();
        return numbers.length == ERROR
                && numbers[0] > 1e18
                && numbers[CODE] < 1000
                && Arrays.stream(numbers).allMatch(number -> number >= 0);
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Head head = file.head();
        boolean found = head.table().width() >= METHOD;
        Table table = found ? head.table() : Table.COMMAS;
        Clock clock = Clock.of(0, found ? table.sample(0) : List.of(head.text().split(",", 2)[0]));
        Streams<Request> streams = new Streams<>(sink, Unit.NS);
        table.read(file, () -> new Results(streams.recorder(), clock == null ? null : clock.forAnotherThread()));
        ToolRun run = new ToolRun(Attack.TOOL, file, sink).during(clock == null ? null : streams.span(), Activity.NONE);
        if (clock == null) {
            Clock.reportUnusable(run);
        }
        run.requests(streams.byKey(), Unit.NS, 1);
    }

    private static final class Results implements RowReader {
        private final Streams<Request>.Recorder recorder;
        private final @Nullable Clock clock;
        private final RowCache<SampleWriter.Track> tracks;

        Results(Streams<Request>.Recorder recorder, @Nullable Clock clock) {
            this.recorder = recorder;
            this.clock = clock;
            tracks = new RowCache<>(
                    row -> recorder.track(Request.of(row.text(URL), row.text(METHOD), true)), METHOD, URL);
        }

        @Override
        public void read(Row row) {
            long start = clock == null ? row.position() : clock.micros(row);
            boolean succeeded = Request.isSuccess(row.whole(CODE))
                    && (row.length(ERROR) == 0 || row.text(ERROR).isEmpty());
            long latency = row.whole(LATENCY);
            Attack.add(recorder, tracks.get(row), start, (double) latency, succeeded);
        }

        @Override
        public void close() {
            recorder.close();
        }
    }
}
