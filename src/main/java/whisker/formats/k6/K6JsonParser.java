package whisker.formats.k6;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.HdrHistogram.Recorder;
import tools.jackson.core.JsonParser;
import whisker.formats.BadRecord;
import whisker.formats.Bytes;
import whisker.formats.Clock;
import whisker.formats.Json;
import whisker.formats.LineParser;
import whisker.formats.ParallelLines;
import whisker.formats.Row;
import whisker.formats.RowCache;

/** Reads k6's JSON lines for one thread. Most lines are of ignored metrics, and are passed over unparsed. */
final class K6JsonParser implements LineParser, Json.ObjectReader {

    private final K6Run run;
    private final K6Run.Recorder recorder;
    private final RowCache<Boolean> ignored =
            new RowCache<>(row -> K6Run.IGNORED.stream().anyMatch(metric -> row.is(0, metric.getBytes(UTF_8))), 0);
    private K6Point point = new K6Point();
    private final Clock times = Clock.ofDates(PlainPoint.TIME);
    private final Row cells = Row.empty();
    private final RowCache<Optional<K6Point>> known =
            new RowCache<>(_ -> repeatable(), PlainPoint.BEFORE, PlainPoint.AFTER);
    private int measures;
    private String lineType = "";
    private String metricType = "";
    private String contains = "";
    private List<String> thresholds = List.of();

    K6JsonParser(K6Run run) {
        this.run = run;
        recorder = run.new Recorder();
    }

    @Override
    public int parse(byte[] bytes, int from, long position) {
        int end = ParallelLines.lineEnd(bytes, from);
        if (isIgnored(bytes, from, end)) {
            return end + 1;
        }
        if (!PlainPoint.split(bytes, from, end, cells) || !keepIfKnown()) {
            Json.readLine(bytes, from, end, this::parse);
            keep();
        }
        return end + 1;
    }

    @Override
    public void parse(JsonParser in) {
        point.clear();
        measures = 0;
        lineType = metricType = contains = "";
        thresholds = List.of();
        Json.forEachField(in, key -> field(key, in));
    }

    @Override
    public void keep() {
        switch (lineType) {
            case "Point" -> recorder.add(point);
            case "Metric" -> {
                run.define(point.metric, metricType.equals("trend"), contains.equals("time"));
                thresholds.forEach(condition -> run.declare(point.metric, condition));
            }
            default -> throw new BadRecord("it is neither a Point nor a Metric");
        }
    }

    /** A line that does not close its three objects, as when it was cut, is left for the parser to refuse. */
    private boolean isIgnored(byte[] bytes, int from, int end) {
        int last = bytes[end - 1] == '\r' ? end - 2 : end - 1;
        int metric = PlainPoint.metricStart(bytes, from);
        if (metric < 0 || bytes[last] != '}' || bytes[last - 1] != '}' || bytes[last - 2] != '}') {
            return false;
        }
        int quote = Bytes.indexOf(bytes, '"', metric, end);
        cells.clear(bytes, 0);
        cells.cell(metric, quote);
        return bytes[quote + 1] == ',' && ignored.get(cells);
    }

    private boolean keepIfKnown() {
        long time = times.inKnownMinute(cells);
        K6Point same = time < 0 ? null : known.get(cells).orElse(null);
        if (same != null) {
            same.time = time;
            same.value = cells.number(PlainPoint.VALUE);
            recorder.add(same);
        }
        return same != null;
    }

    /** What the line in the cells says apart from its time and value; empty if a repeated key would override those. */
    private Optional<K6Point> repeatable() {
        Json.readLine(cells, this::parse);
        K6Point parsed = point;
        point = new K6Point();
        return Optional.of(parsed).filter(_ -> measures == 2 && lineType.equals("Point"));
    }

    private void field(String key, JsonParser in) {
        switch (key) {
            case "metric" -> point.metric = Json.text(in);
            case "type" -> lineType = Json.text(in);
            case "data" -> Json.forEachField(in, inner -> data(inner, in));
            default -> {}
        }
    }

    private void data(String key, JsonParser in) {
        switch (key) {
            case "time" -> {
                point.time = times.microsOfDate(Json.text(in));
                measures++;
            }
            case "value" -> {
                point.value = Json.number(in);
                measures++;
            }
            case "tags" -> {
                Supplier<String> text = () -> Json.text(in);
                Json.forEachField(in, tag -> point.tag(tag, text));
            }
            case "type" -> metricType = Json.text(in);
            case "contains" -> contains = Json.text(in);
            case "thresholds" -> thresholds = Json.list(in, () -> Json.text(in));
            default -> {}
        }
    }

    @Override
    public boolean showsItsOwnEnd() {
        return true;
    }

    @Override
    public void close() {
        recorder.close();
    }
}
