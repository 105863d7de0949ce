package whisker.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.jupiter.params.shadow.de.siegmar.fastcsv.reader.CsvReader;
import org.junit.jupiter.params.shadow.de.siegmar.fastcsv.reader.CsvRecord;
import org.w3c.dom.Document;
import tools.jackson.databind.JsonNode;
import whisker.chart.ChartKind;
import whisker.testing.Cli;
import whisker.testing.Made;
import whisker.text.Names;
import whisker.workspace.SafeFile;
import whisker.workspace.Workspace;

class CommandsTest {
    private static final List<String> HOSTILE = List.of(
            "<script>alert(1)</script>",
            "=1+1",
            "a|b",
            "../x",
            "検索",
            "red\u001b[31m\nline",
            "'); DROP TABLE build; --");

    @TempDir
    Path folder;

    @Test
    void theSamplesShowWhatTheirReadmePromises() {
        List<JsonNode> rows = Cli.rows(Made.SAMPLES);
        assertThat(Cli.verdict(Cli.row(rows, "shop.ShopBenchmark.formatPrice", "mean")))
                .isEqualTo("worse");
        assertThat(Cli.verdict(Cli.row(rows, "order-history.sql", "p50"))).isEqualTo("better");
        assertThat(Cli.verdict(Cli.row(rows, "checkout", "p99"))).isEqualTo("worse");
        assertThat(Cli.verdict(Cli.row(rows, "checkout", "p50"))).isEqualTo("same");
        assertThat(Cli.verdict(Cli.row(rows, "browse", "p50"))).isEqualTo("same");
        assertThat(Cli.row(rows, "shop.ShopBenchmark.matchDiscount", "mean")
                        .at("/baseline/wide")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void jsonHasTheKeysOfTheContract() {
        JsonNode summary = Cli.json("summary", Made.SAMPLES.resolve("before"), "--series", "pgbench:all");
        assertThat(summary.get("schema").asInt()).isEqualTo(1);
        assertThat(summary.at("/builds/0/series/0").propertyNames())
                .contains("name", "tool", "unit", "better", "evidence", "runs", "count", "failed", "skipped");
        assertThat(summary.at("/builds/0/series/0/statistics").propertyNames())
                .contains("min", "p50", "p95", "p99", "max", "mean", "throughput", "errors");
        assertThat(summary.at("/builds/0/series/0/statistics/p99").propertyNames())
                .contains("value", "low", "high", "runMin", "runMax", "wide");
        assertThat(summary.at("/builds/0/series/0/statistics/max/low").isNull()).isTrue();
        JsonNode comparison = Cli.json("compare", Made.SAMPLES);
        assertThat(List.of(
                        comparison.get("baseline").asString(),
                        comparison.at("/comparisons/0/candidate").asString()))
                .containsExactly("before", "after");
        assertThat(comparison.at("/comparisons/0/rows/0").propertyNames())
                .contains(
                        "tool", "series", "statistic", "unit", "baseline", "candidate", "change", "p", "q", "verdict");
        assertThat(comparison.at("/diagnostics/0").propertyNames())
                .containsExactly("code", "severity", "message", "file", "line");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            comprae a b                                           | is no file, folder or command
            compare                                               | See 'whisker compare --help'
            compare sample-results/before                         | a comparison needs two
            summary nowhere                                       | no file, folder or stored build called 'nowhere'
            summary assets                                        | No results in assets
            summary sample-results/before --format xml            | --format
            summary sample-results/before --from soon             | 'soon' is not a time
            summary sample-results/before --confidence 120%       | from 50% to 99.99%
            summary sample-results/before --series nothing        | No series matches 'nothing'
            chart pie sample-results -o x.png                     | is no kind of chart
            chart runs sample-results -o x.gif                    | must end in .png
            chart runs sample-results -o nowhere/x.png            | Cannot write
            chart heatmap sample-results --series format -o x.png | needs a value for each operation
            remove nothing                                        | No stored build is called 'nothing'
            """)
    void aMistakeGetsOneMessageAndExitCodeTwo(String command, String message) {
        Cli refused = Cli.run((Object[]) command.split(" ", -1));
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).startsWith("whisker: ").contains(message).doesNotContain("Exception");
        assertThat(refused.out()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"summary", "compare", "audit", "chart", "import", "list", "rename", "remove"})
    void everyCommandHasHelp(String command) {
        assertThat(Cli.run("--help").out()).contains("  " + command + " ");
        assertThat(Cli.run(command, "--help").out()).contains("Usage: whisker " + command, "--store");
    }

    @Test
    void pathsLeaveTheUsersStoreAlone() {
        Cli.json("compare", Made.SAMPLES);
        assertThat(Cli.run("list").out()).contains("holds no builds");
        assertThat(Workspace.defaultStore()).doesNotExist();
    }

    @Test
    void storedBuildsAreListedRenamedAndRemoved() {
        Path store = folder.resolve("store.db");
        Cli.json("import", Made.SAMPLES, "--store", store, "--dry-run");
        assertThat(store).doesNotExist();
        Cli.json("import", Made.SAMPLES, "--store", store);
        assertThat(Cli.run("rename", "before", "after", "--store", store).err())
                .contains("Another build is called 'after'");
        Cli.run("rename", "before", HOSTILE.getLast(), "--store", store);
        assertThat(Cli.rows(HOSTILE.getLast(), "after", "--store", store)).hasSameSizeAs(Cli.rows(Made.SAMPLES));
        assertThat(Cli.run("remove", "after", "missing", "--store", store).exitCode())
                .isEqualTo(2);
        Cli.run("remove", "after", "--store", store);
        assertThat(Cli.json("list", "--store", store).findValuesAsString("name"))
                .containsExactly(HOSTILE.getLast());
    }

    @Test
    void severalCandidatesEachFaceTheBaseline() {
        Object[] builds = Stream.of(100, 200, 50)
                .map(micros -> Made.pgbench(folder.resolve("b" + micros), 1, micros, 2, _ -> micros))
                .toArray();
        JsonNode result = Cli.json(
                Stream.concat(Stream.of("compare"), Arrays.stream(builds)).toArray());
        assertThat(result.get("comparisons")
                        .valueStream()
                        .map(own -> Cli.row(own.get("rows").valueStream().toList(), "all", "p50")
                                .at("/change/value")
                                .asDouble()))
                .containsExactly(1.0, -0.5);
    }

    @Test
    void namesStayTextInEveryOutput() {
        Path build = hostile();
        assertThat(Cli.json("summary", build).at("/builds/0/series").findValuesAsString("name"))
                .containsAll(HOSTILE);
        assertThat(Cli.run("summary", build).out()).doesNotContain("\u001b").contains("検索");
        assertThat(Cli.run("compare", build, build, "--format", "markdown", "--explain")
                        .out())
                .contains("a\\|b", "\\<script\\>")
                .doesNotContain("<script>");
        List<CsvRecord> records =
                CsvReader.builder()
                        .ofCsvRecord(
                                Cli.run("summary", build, "--format", "csv").out())
                        .stream()
                        .toList();
        assertThat(records)
                .map(CsvRecord::getFieldCount)
                .containsOnly(records.getFirst().getFieldCount());
        assertThat(records)
                .map(record -> record.getField(2))
                .contains("'=1+1", "a|b")
                .doesNotContain("=1+1");
    }

    @Test
    void namesStayTextInSvg() throws Exception {
        Path build = hostile();
        for (String name : HOSTILE) {
            Path file = folder.resolve("chart.svg");
            assertThat(Cli.run("chart", "percentiles", build, "--series", name, "-o", file, "--force")
                            .exitCode())
                    .isZero();
            Document svg = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(file.toFile());
            assertThat(svg.getElementsByTagName("script").getLength()).isZero();
            assertThat(svg.getElementsByTagName("title").item(0).getTextContent())
                    .startsWith(Names.printable(name));
        }
    }

    @ParameterizedTest
    @EnumSource(ChartKind.class)
    void everyChartStandsAloneAndIsTheSameEachTime(ChartKind kind) throws IOException {
        List<String> drawn = new ArrayList<>();
        for (String name : List.of("first.svg", "second.svg", "chart.png")) {
            Cli done = Cli.run("chart", kind.key(), Made.SAMPLES, "--from", "5s", "-o", folder.resolve(name));
            assertThat(done.exitCode()).as(done.err()).isZero();
            assertThat(Files.size(folder.resolve(name))).isBetween(3000L, 1_000_000L);
            drawn.add(name.endsWith("svg") ? Files.readString(folder.resolve(name)) : "");
        }
        assertThat(drawn.getFirst())
                .isEqualTo(drawn.get(1))
                .contains("viewBox=\"0 0 860 520\"", "</text>", "before", "after", "5 runs");
        assertThat(drawn.getFirst().replaceAll("<[^>]*>", " ").replaceAll(" +", " "))
                .contains("Each run counts from 5 s to the end");
        assertThat(ImageIO.read(folder.resolve("chart.png").toFile()).getWidth())
                .isEqualTo(2 * 860);
    }

    @Test
    void aChartNeverReplacesAFileUnasked() throws IOException {
        Path file = Made.write(folder.resolve("kept.png"), "precious");
        assertThat(Cli.run("chart", "runs", Made.SAMPLES, "-o", file).err()).contains("--force");
        assertThatThrownBy(() -> SafeFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("the disk is full");
                }))
                .hasMessageContaining("the disk is full");
        assertThat(file).hasContent("precious");
        try (Stream<Path> left = Files.list(folder)) {
            assertThat(left).containsExactly(file);
        }
    }

    @Test
    void aTerminalGetsAProgressBarThatCleansUp() {
        StringWriter err = new StringWriter();
        new Terminal(new PrintWriter(new StringWriter()), new PrintWriter(err), true).working(progress -> {
            progress.begin("Reading", 4);
            progress.advance(1);
            while (!err.toString().contains("Reading  25%")) {
                Thread.onSpinWait();
            }
            return true;
        });
        assertThat(err.toString()).containsPattern("█{5}░{15}").matches("(?s).*\r +\r");
    }

    private Path hostile() {
        return Made.write(
                folder.resolve("k6.json"),
                IntStream.range(0, 700)
                        .mapToObj(i -> Made.k6Request(HOSTILE.get(i % HOSTILE.size()), i / 10.0, 1 + i % 13))
                        .collect(joining()));
    }
}
