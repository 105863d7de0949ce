package whisker.formats.k6;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.HdrHistogram.Recorder;
import org.jspecify.annotations.Nullable;
import whisker.formats.Clock;
import whisker.formats.Row;
import whisker.formats.RowCache;
import whisker.formats.RowReader;
import whisker.formats.Table;

/** Reads k6's CSV rows for one thread. */
final class K6CsvReader implements RowReader {
    private static final List<String> TAGS =
            List.of("name", "url", "method", "group", "check", "status", "expected_response");

    private final K6Run.Recorder recorder;
    private final @Nullable Clock clock;
    private final int value;
    private final int lastTag;
    private final RowCache<Boolean> ignored;
    private final RowCache<K6Point> points;

    K6CsvReader(Table table, @Nullable Clock clock, K6Run run) {
        this.clock = clock == null ? null : clock.forAnotherThread();
        recorder = run.new Recorder();
        value = table.column("metric_value");
        int metric = table.column("metric_name");
        int[] tags = TAGS.stream().mapToInt(table::column).toArray();
        lastTag = table.column("status");
        ignored = new RowCache<>(row -> K6Run.IGNORED.contains(metric(row, metric)), metric);
        points = new RowCache<>(
                row -> {
                    K6Point point = new K6Point();
                    point.metric = metric(row, metric);
                    for (int i = 0; i < tags.length; i++) {
                        String text = row.text(tags[i]);
                        point.tag(TAGS.get(i), () -> text);
                    }
                    point.expected = point.expected.isEmpty() ? "" : Boolean.toString(row.flag(tags[tags.length - 1]));
                    return point;
                },
                IntStream.concat(IntStream.of(metric), Arrays.stream(tags)).toArray());
    }

    /** A spreadsheet may have changed the case of k6's own metrics. */
    private static String metric(Row row, int column) {
        String name = row.text(column);
        return K6Run.isBuiltIn(name.toLowerCase(Locale.ROOT)) ? name.toLowerCase(Locale.ROOT) : name;
    }

    @Override
    public void read(Row row) {
        if (ignored.get(row)) {
            return;
        }
        K6Point point = points.get(row);
        if (row.count() <= lastTag && point.metric.equals(K6Run.REQUEST)) {
            throw row.refusal("a status", lastTag);
        }
        point.value = row.number(value);
        point.time = clock == null ? row.position() : clock.micros(row);
        recorder.add(point);
    }

    @Override
    public void close() {
        recorder.close();
    }
}
