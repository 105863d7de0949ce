package whisker.formats.k6;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.HdrHistogram.Recorder;
import tools.jackson.core.JsonParser;
import whisker.formats.BadRecord;
import whisker.formats.IsoTimes;
import whisker.formats.Json;
import whisker.formats.LineParser;
import whisker.formats.ParallelLines;

/** Reads k6's JSON lines for one thread. Most lines are of ignored metrics, and are passed over unparsed. */
final class K6JsonParser implements LineParser, Json.ObjectReader {
    private static final byte[] POINT_START = "{\"metric\":\"".getBytes(UTF_8);
    private static final byte[][] IGNORED = K6Run.IGNORED.stream()
            .map(metric -> (metric + "\",").getBytes(UTF_8))
            .toArray(byte[][]::new);

    private final K6Run run;
    private final K6Run.Recorder recorder;
    private final K6Point point = new K6Point();
    private final IsoTimes times = new IsoTimes();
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
        Json.readLine(bytes, from, end, this::parse);
        keep();
        return end + 1;
    }

    @Override
    public void parse(JsonParser in) {
        point.clear();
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
    private static boolean isIgnored(byte[] bytes, int from, int end) {
        int last = bytes[end - 1] == '\r' ? end - 2 : end - 1;
        if (!startsWith(bytes, from, POINT_START)
                || bytes[last] != '}'
                || bytes[last - 1] != '}'
                || bytes[last - 2] != '}') {
            return false;
        }
        for (byte[] metric : IGNORED) {
            int name = from + POINT_START.length;
            if (bytes[name + metric.length - 2] == '"' && startsWith(bytes, name, metric)) {
                return true;
            }
        }
        return false;
    }

    private static boolean startsWith(byte[] bytes, int from, byte[] start) {
        return Arrays.equals(bytes, from, from + start.length, start, 0, start.length);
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
            case "time" -> point.time = times.micros(Json.text(in));
            case "value" -> point.value = Json.number(in);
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
