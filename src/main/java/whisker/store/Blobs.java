package whisker.store;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.zip.CRC32C;
import whisker.model.Activity;
import whisker.model.Column;
import whisker.model.Digest;
import whisker.model.Evidence;
import whisker.model.SampleBatch;
import whisker.model.SampleStream;
import whisker.model.Span;
import whisker.model.ValueCounts;

/** The layout of each kind of blob. A change here is a change of the store's format, and needs a migration. */
final class Blobs {
    static final List<Column> COLUMNS = List.of(Column.OUTCOME, Column.CLIENT, Column.LAG, Column.RETRIES);

    private Blobs() {}

    static byte[] pack(SampleBatch batch, Packer out) {
        out.steps(batch.times(), batch.size()).doubles(batch.values(), batch.size());
        for (Column column : COLUMNS) {
            long[] values = batch.column(column);
            out.longs(values, Math.min(values.length, batch.size()));
        }
        return out.finish();
    }

    /** The samples inside a window, with only the first few of their optional columns. */
    static SampleBatch batch(byte[] blob, Span window, int columnCount) {
        Unpacker in = new Unpacker(blob);
        long[] times = in.steps();
        double[] values = in.doubles();
        long[][] columns = new long[COLUMNS.size()][];
        Arrays.setAll(columns, column -> column < columnCount ? in.longs() : new long[0]);
        return new SampleBatch(times, values, columns).within(window);
    }

    static byte[] pack(Digest digest, Packer out) {
        int cells = digest.cells().length;
        return counts(digest.values(), out)
                .number(Double.doubleToLongBits(digest.scale()))
                .number(digest.shift())
                .steps(digest.cells(), cells)
                .longs(digest.cellCounts(), cells)
                .finish();
    }

    static Digest digest(byte[] blob) {
        Unpacker in = new Unpacker(blob);
        return new Digest(counts(in), Double.longBitsToDouble(in.number()), (int) in.number(), in.steps(), in.longs());
    }

    static byte[] pack(Activity activity, Packer out) {
        for (SortedMap<Long, Long> counts : List.of(activity.users(), activity.dropped())) {
            out.steps(counts.keySet().stream().mapToLong(Long::longValue).toArray(), counts.size())
                    .longs(counts.values().stream().mapToLong(Long::longValue).toArray(), counts.size());
        }
        return out.finish();
    }

    static Activity activity(byte[] blob) {
        Unpacker in = new Unpacker(blob);
        return new Activity(bySecond(in), bySecond(in));
    }

    static byte[] pack(Evidence evidence, Packer out) {
        switch (evidence) {
            case Evidence.Samples(List<SampleStream> streams) ->
                out.steps(streams.stream().mapToLong(SampleStream::id).toArray(), streams.size());
            case Evidence.Histogram(List<ValueCounts> periods) -> {
                out.number(periods.size());
                periods.forEach(period -> counts(period, out));
            }
            case Evidence.Iterations(double[] values) -> out.doubles(values, values.length);
            case Evidence.Intervals(List<Evidence.Interval> intervals) -> {
                out.number(intervals.size());
                for (Evidence.Interval i : intervals) {
                    double[] row = {i.seconds(), i.count(), i.sum(), i.min(), i.max(), i.failed(), i.skipped()};
                    out.doubles(row, row.length);
                }
            }
            case Evidence.Reported _ -> out.number(0);
        }
        return out.finish();
    }

    static Evidence evidence(Evidence.Kind kind, byte[] blob, LongFunction<SampleStream> streams) {
        Unpacker in = new Unpacker(blob);
        return switch (kind) {
            case SAMPLES ->
                new Evidence.Samples(Arrays.stream(in.steps()).mapToObj(streams).toList());
            case HISTOGRAM ->
                new Evidence.Histogram(LongStream.range(0, in.number())
                        .mapToObj(_ -> counts(in))
                        .toList());
            case ITERATIONS -> new Evidence.Iterations(in.doubles());
            case INTERVALS ->
                new Evidence.Intervals(LongStream.range(0, in.number())
                        .mapToObj(_ -> in.doubles())
                        .map(row -> new Evidence.Interval(row[0], row[1], row[2], row[3], row[4], row[5], row[6]))
                        .toList());
            case REPORTED -> new Evidence.Reported();
        };
    }

    static long checksum(byte[] blob) {
        CRC32C crc = new CRC32C();
        crc.update(blob);
        return crc.getValue();
    }

    private static Packer counts(ValueCounts counts, Packer out) {
        return out.risingDoubles(counts.values(), counts.size()).longs(counts.counts(), counts.size());
    }

    private static ValueCounts counts(Unpacker in) {
        return new ValueCounts(in.risingDoubles(), in.longs());
    }

    private static SortedMap<Long, Long> bySecond(Unpacker in) {
        long[] seconds = in.steps();
        long[] counts = in.longs();
        SortedMap<Long, Long> bySecond = new TreeMap<>();
        for (int i = 0; i < seconds.length; i++) {
            bySecond.put(seconds[i], counts[i]);
        }
        return bySecond;
    }
}
