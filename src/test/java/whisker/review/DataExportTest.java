package whisker.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.HdrHistogram.EncodableHistogram;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import whisker.testing.Cli;
import whisker.testing.Made;

class DataExportTest {
    @TempDir
    Path folder;

    private Path export(String name, Object... arguments) {
        Path file = folder.resolve(name);
        Cli done = Cli.run(Stream.of(Stream.of("export"), Arrays.stream(arguments), Stream.of("-o", file))
                .flatMap(part -> part)
                .toArray());
        assertThat(done.exitCode()).as(done.err()).isZero();
        return file;
    }

    private static JsonNode checkout(Object... options) {
        return Cli.json(Stream.concat(
                                Stream.of("summary", Made.SAMPLES.resolve("after"), "--series", "checkout"),
                                Arrays.stream(options))
                        .toArray())
                .at("/builds/0/series/0");
    }

    @Test
    void sortingTheRawSamplesGivesWhiskersPercentileInAnyWindow() throws IOException {
        double[] values;
        try (CsvReader<NamedCsvRecord> rows =
                CsvReader.builder().ofNamedCsvRecord(export("s.csv", Made.SAMPLES.resolve("after"), "--from", "20s"))) {
            values = rows.stream()
                    .filter(row -> row.getField("series").equals("checkout")
                            && row.getField("outcome").equals("ok"))
                    .mapToDouble(row -> Double.parseDouble(row.getField("value")))
                    .toArray();
        }
        JsonNode summary = checkout("--from", "20s");
        assertThat(values).hasSize(summary.get("count").asInt());
        assertThat(Made.nearestRank(values, 990))
                .isEqualTo(summary.at("/statistics/p99/value").asDouble());
    }

    @Test
    void sqlGivesEveryPercentileAgain() throws SQLException {
        Map<String, List<Double>> own = new HashMap<>();
        Cli.json("summary", Made.SAMPLES.resolve("after"))
                .at("/builds/0/series")
                .valueStream()
                .filter(series -> series.get("statistics").has("p99"))
                .forEach(series -> own.put(
                        series.get("tool").asString() + series.get("name").asString(),
                        Stream.of("p50", "p95", "p99")
                                .map(key -> series.at("/statistics/" + key + "/value")
                                        .asDouble())
                                .toList()));
        Map<String, List<Double>> bySql = new HashMap<>();
        try (Connection database = DriverManager.getConnection(
                        "jdbc:sqlite:" + export("s.sqlite", Made.SAMPLES.resolve("after")));
                ResultSet rows = database.createStatement()
                        .executeQuery("SELECT tool || series, p50, p95, p99 FROM percentiles")) {
            while (rows.next()) {
                bySql.put(rows.getString(1), List.of(rows.getDouble(2), rows.getDouble(3), rows.getDouble(4)));
            }
        }
        assertThat(own).hasSizeGreaterThan(10);
        assertThat(bySql).containsAllEntriesOf(own);
    }

    @Test
    void theLibraryReadsTheIntervalLogBack() throws IOException {
        Histogram all = new Histogram(3);
        try (HistogramLogReader log = new HistogramLogReader(
                export("h.hlog", Made.SAMPLES.resolve("after")).toFile())) {
            for (EncodableHistogram next = log.nextIntervalHistogram();
                    next != null;
                    next = log.nextIntervalHistogram()) {
                if (next.getTag().equals("checkout")) {
                    all.add((Histogram) next);
                }
            }
        }
        assertThat(all.getTotalCount()).isEqualTo(checkout().get("count").asLong());
        assertThat((double) all.getValueAtPercentile(99) / 1e6)
                .isCloseTo(checkout().at("/statistics/p99/value").asDouble(), withinPercentage(0.1));
    }

    @Test
    void aPercentileTableIsOfOneSeriesInMilliseconds() throws IOException {
        String median =
                Files.readAllLines(export("h.hgrm", Made.SAMPLES.resolve("after"), "--series", "checkout")).stream()
                        .filter(line -> line.contains(" 0.500000000000 "))
                        .findFirst()
                        .orElseThrow();
        assertThat(Double.parseDouble(median.strip().split(" ", -1)[0]))
                .isCloseTo(checkout().at("/statistics/p50/value").asDouble(), withinPercentage(0.1));
        assertThat(Cli.run("export", Made.SAMPLES, "-o", folder.resolve("all.hgrm"))
                        .err())
                .contains("--series");
    }

    @Test
    void theStoresViewsListItsRunsAndTheToolsOwnFigures() throws SQLException {
        Path store = folder.resolve("store.db");
        Cli.run("import", Made.SAMPLES, "--store", store);

        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + store);
                ResultSet row = database.createStatement().executeQuery("""
        SELECT (SELECT count(*) FROM builds), (SELECT count(*) FROM facts),
          (SELECT max(run) FROM runs WHERE series = 'checkout' AND seconds BETWEEN 59 AND 61),
          (SELECT count(*) FROM files WHERE status = 'read' AND build = 'after'),
          (SELECT value FROM reported_figures WHERE build = 'after' AND run = 2
                           AND tool = 'pgbench' AND series = 'all' AND figure = 'mean')""")) {
            assertThat(List.of(row.getInt(1), row.getInt(2), row.getInt(3), row.getInt(4)))
                    .containsExactly(2, 0, 5, 25);
            assertThat(Made.SAMPLES.resolve("after/run-2/pgbench.txt"))
                    .content()
                    .contains("\nlatency average = " + row.getDouble(5) / 1000 + " ms");
        }
    }

    @Test
    void whiskerReadsItsOwnIntervalLogWithItsUnitAndRate() {
        JsonNode read = Cli.json("summary", export("h.hlog", Made.SAMPLES.resolve("after"), "--series", "checkout"))
                .at("/builds/0/series/0");
        assertThat(read.get("unit").asString()).isEqualTo("ns");
        assertThat(read.at("/statistics/throughput/value").asDouble())
                .isCloseTo(checkout().at("/statistics/throughput/value").asDouble(), withinPercentage(1));
    }
}
