package whisker.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import whisker.model.Column;
import whisker.model.Evidence;
import whisker.model.Parallel;
import whisker.model.Run;
import whisker.model.SampleStream;
import whisker.model.Series;
import whisker.model.Span;
import whisker.model.Unit;
import whisker.model.ValueCounts;
import whisker.stats.Describe;

/**
 * The usual time between one client's requests, in nanoseconds.
 *
 * @param exceptions by client, for those whose own pace is far from the typical one
 */
record Pace(double typical, Map<Long, Double> exceptions) {
    private static final double SAMPLES_READ = 200_000;
    private static final double ALIKE = Math.log(1.5);

    /** From the median gap between each client's starts. Where samples name no client, from the clients and their usual rate. */
    static Pace of(Run run, Series series, double samples) {
        Map<Long, Double> gaps = new ConcurrentHashMap<>();
        Parallel.forEach(List.copyOf(starts(run, samples).entrySet()), client -> {
            double[] times = client.getValue().build().toArray();
            if (times.length > 2) {
                Arrays.sort(times);
                double[] between = new double[times.length - 1];
                Arrays.setAll(between, i -> times[i + 1] - times[i]);
                gaps.put(client.getKey(), Math.max(1, median(between)));
            }
        });
        if (gaps.isEmpty()) {
            return new Pace(fromRate(run, series), Map.of());
        }
        double typical = Describe.median(
                gaps.values().stream().mapToDouble(Double::doubleValue).toArray());
        gaps.values().removeIf(gap -> Math.abs(Math.log(gap / typical)) < ALIKE);
        return new Pace(typical, gaps);
    }

    /** An exception is rounded to steps of 10%, so that thousands of clients need few histograms. */
    long of(long client) {
        Double own = exceptions.get(client);
        return Math.round(own == null ? typical : Math.pow(1.1, Math.rint(Math.log(own) / Math.log(1.1))));
    }

    /** Found without sorting. */
    private static double median(double[] gaps) {
        return ExactValues.of(List.of(ValueCounts.once(gaps))).median();
    }

    /** Of a long run, only a stretch in the middle is read. */
    private static Map<Long, DoubleStream.Builder> starts(Run run, double samples) {
        Span span = requireNonNull(run.invocation().span());
        long spare = (long) ((double) (span.end() - span.start()) * Math.max(0, 1 - SAMPLES_READ / samples) / 2);
        Map<Long, DoubleStream.Builder> starts = new HashMap<>();
        for (SampleStream stream : ((Evidence.Samples) run.evidence()).streams()) {
            stream.within(new Span(span.start() + spare, span.end() - spare + 1), run.unit())
                    .forEachBatch(batch -> {
                        for (int i = 0; i < Math.min(batch.size(), batch.column(Column.CLIENT).length); i++) {
                            starts.computeIfAbsent(batch.get(Column.CLIENT, i), _ -> DoubleStream.builder())
                                    .add(1e3 * (double) (batch.times()[i] - span.start())
                                            - batch.values()[i] * run.unit().factorTo(Unit.NS));
                        }
                    });
        }
        return starts;
    }

    private static double fromRate(Run run, Series series) {
        List<Timeline.Period> busy = Timeline.ofTotals(series.counting(List.of(run)), Unit.S).periods().stream()
                .filter(period -> period.throughput() > 0)
                .toList();
        if (busy.isEmpty()) {
            return 1;
        }
        double rate = Describe.median(
                busy.stream().mapToDouble(Timeline.Period::throughput).toArray());
        double inFlight = Describe.median(busy.stream()
                .mapToDouble(period -> period.throughput() * period.mean())
                .toArray());
        return 1e9 * (Loads.clients(run) > 0 ? Loads.clients(run) : Math.max(1, Math.rint(inFlight))) / rate;
    }
}
