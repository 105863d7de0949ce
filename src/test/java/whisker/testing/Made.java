package whisker.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import tools.jackson.databind.json.JsonMapper;

/** Result files with known contents, written to the tools' layouts. */
public final class Made {
    public static final Path SAMPLES = Path.of("sample-results");
    public static final long EPOCH = 1_790_000_000;

    private Made() {}

    public static Path write(Path file, CharSequence text) {
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static double[] noisy(Random random, int count, double level, double deviation) {
        return DoubleStream.generate(() -> level * Math.exp(deviation * random.nextGaussian()))
                .limit(count)
                .toArray();
    }

    /** Forks of ten iterations, which vary by 0.5% around each fork's own level. */
    public static double[][] forks(Random random, int count, double level, double betweenForks) {
        return Arrays.stream(noisy(random, count, level, betweenForks))
                .mapToObj(own -> noisy(random, 10, own, 0.005))
                .toArray(double[][]::new);
    }

    public static Map<String, Object> benchmark(
            String name, Map<String, String> parameters, String unit, double[][] forks) {
        return new HashMap<>(Map.of(
                "jmhVersion",
                "1.37",
                "benchmark",
                name,
                "mode",
                unit.startsWith("ops") ? "thrpt" : "avgt",
                "forks",
                forks.length,
                "measurementIterations",
                forks[0].length,
                "params",
                parameters,
                "primaryMetric",
                metric(unit, forks)));
    }

    public static Map<String, Object> benchmark(String name, double[][] forks) {
        return benchmark(name, Map.of(), "ms/op", forks);
    }

    public static Map<String, Object> metric(String unit, double[][] forks) {
        return Map.of(
                "score",
                Arrays.stream(forks).flatMapToDouble(Arrays::stream).average().orElseThrow(),
                "scoreUnit",
                unit,
                "rawData",
                forks);
    }

    /** Writes jmh.json into the folder, and returns the folder. */
    public static Path jmh(Path folder, List<Map<String, Object>> benchmarks) {
        write(folder.resolve("jmh.json"), JsonMapper.shared().writeValueAsString(benchmarks));
        return folder;
    }

    /** One run of pgbench, a transaction every 10 ms. The function gives the microseconds of one at so many seconds, or -1 for a failure. */
    public static Path pgbench(Path folder, int run, long start, int seconds, DoubleUnaryOperator latency) {
        StringBuilder log = new StringBuilder();
        for (int i = 0; i < 100 * seconds; i++) {
            long micros = Math.round(latency.applyAsDouble(i / 100.0));
            long end = (EPOCH + start) * 1_000_000 + i * 10_000L + Math.max(0, micros);
            log.append("0 " + (i + 1) + " " + (micros < 0 ? "failed" : micros) + " 0 " + end / 1_000_000 + " "
                    + end % 1_000_000 + "\n");
        }
        write(folder.resolve("run-" + run).resolve("pgbench_log." + (4000 + run)), log);
        return folder;
    }

    public static String k6Point(String metric, double seconds, double value, Map<String, String> tags) {
        Instant time = Instant.ofEpochSecond(EPOCH).plusNanos(Math.round(seconds * 1e6) * 1000);
        return JsonMapper.shared()
                        .writeValueAsString(Map.of(
                                "metric",
                                metric,
                                "type",
                                "Point",
                                "data",
                                Map.of("time", time.toString(), "value", value, "tags", tags)))
                + "\n";
    }

    public static String k6Request(String name, double seconds, double millis) {
        return k6Point(
                "http_req_duration",
                seconds,
                millis,
                Map.of("name", name, "method", "GET", "expected_response", "true"));
    }

    /** The value at the nearest rank of a sorted copy. */
    public static double nearestRank(double[] values, int permille) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[Math.max(1, Math.ceilDiv(sorted.length * permille, 1000)) - 1];
    }
}
