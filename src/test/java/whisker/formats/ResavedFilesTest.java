package whisker.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import whisker.ingest.Fixtures;
import whisker.ingest.Imported;
import whisker.model.Statistic;

/** Files as Windows, editors and spreadsheets save them again give the same result as the tool's own. */
class ResavedFilesTest {
    @TempDir
    Path folder;

    static List<Path> textFiles() {
        return Stream.of(
                        "jmh-csv/result.csv",
                        "jmh-text/result.text",
                        "jmh-params/result.json",
                        "k6-summary-only/console.txt",
                        "go-count10/bench.txt",
                        "hdr-hlog-double/latency.hlog",
                        "wrk2-latency/wrk2.txt",
                        "pgbench-reconnect/pgbench_log.22715",
                        "jmeter-csv-multiline-failures/results.jtl.gz",
                        "k6-json-ramping-vus/results.json.gz",
                        "jmeter-xml-transactions/results.jtl.gz")
                .map(Fixtures::recorded)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("textFiles")
    void byteOrderMarksAndLineEndsChangeNothing(Path file) {
        String marked = "\ufeff" + Fixtures.text(file).replace("\r\n", "\n").replace("\n", "\r\n");
        List<String> clean = Imported.from(file).figures();

        for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            Imported saved = Imported.from(Fixtures.write(folder, "saved.txt", marked.getBytes(charset)));

            assertThat(saved.figures()).isEqualTo(clean);
            assertThat(saved.codes()).doesNotContain("bad-line", "cut-off");
        }
    }

    static Stream<Named<UnaryOperator<String>>> savings() {
        return Stream.of(
                Named.of(
                        "semicolons and decimal commas",
                        text -> text.replace(',', ';').replaceAll("(;\\d+)\\.(\\d+)", "$1,$2")),
                Named.of("grouped thousands", text -> text.replace("1250.5", "\"1,250.5\"")),
                Named.of(
                        "grouped with points",
                        text -> text.replace(',', ';')
                                .replaceAll("(;\\d+)\\.(\\d+)", "$1,$2")
                                .replace("1250,5", "1.250,5")),
                Named.of("tabs", text -> text.replace(',', '\t')),
                Named.of(
                        "a title and empty rows",
                        text -> "Night run,,,,\nRows:,5,,,\n,,,,\n" + text.replace("\n", "\n,,,,\n")),
                Named.of("a line that names the separator", text -> "sep=,\n" + text),
                Named.of(
                        "a header in capitals",
                        text -> text.replaceFirst(".*", "TIMESTAMP, ENDPOINT, METHOD, STATUS, LATENCY (MS)")),
                Named.of("a row of units", text -> text.replace("latency_ms\n", "latency\n,,,,ms\n")),
                Named.of("every cell in quotes", text -> text.replaceAll("[^,\n]+", "\"$0\"")),
                Named.of("carriage returns alone", text -> text.replace('\n', '\r')),
                Named.of("no last line end", String::strip),
                Named.of(
                        "two files joined",
                        text -> text.replace(
                                ",2\n", ",2\n" + text.lines().findFirst().orElseThrow() + "\n")),
                Named.of(
                        "day first with points",
                        text -> text.replace("2027-01-02T", "02.01.2027 ").replace("Z", "")),
                Named.of(
                        "month first with a twelve-hour clock",
                        text -> text.replace("2027-01-02T", "1/2/27 ").replace("Z", " AM")),
                Named.of(
                        "a month's name",
                        text -> text.replace("2027-01-02T", "2 Jan 2027 ").replace("Z", " +0100")));
    }

    @ParameterizedTest
    @MethodSource("savings")
    void aSpreadsheetsTableIsTheSameTable(UnaryOperator<String> saving) {
        Path file = Fixtures.written("script/requests.csv");

        Imported saved = Imported.from(Fixtures.write(folder, "saved.csv", saving.apply(Fixtures.text(file))));

        assertThat(saved.figures()).isEqualTo(Imported.from(file).figures());
        assertThat(saved.value("all", Statistic.THROUGHPUT)).isCloseTo(1, within(1e-12));
        assertThat(saved.codes()).isEmpty();
    }

    @Test
    void aCommaThatCouldBeEitherIsRefusedWithItsCause() {
        Path file = Fixtures.write(folder, "a.csv", "op,latency_ms\nget,\"1,234\"\nget,\"2,345\"\n");

        assertThatThrownBy(() -> Imported.from(file))
                .hasMessageContaining("a.csv:2")
                .hasMessageContaining("decimal comma or grouped thousands");
    }

    @Test
    void anUnquotedDecimalCommaIsABadLineAndNoShorterNumber() {
        Imported run =
                Imported.from(Fixtures.write(folder, "a.csv", "op,latency_ms\nget,10\nget,12,5\nget,30\nget,20\n"));

        assertThat(run.value("get", Statistic.MEAN)).isEqualTo(20);
        assertThat(run.diagnostic("bad-line").line()).isEqualTo(3);
    }

    @Test
    void timestampsThatASpreadsheetRoundedGiveLatenciesAndNoThroughput() {
        Imported run = Imported.from(Fixtures.write(
                folder,
                "a.csv",
                "timeStamp,elapsed,label,success\n1.79891E+12,10,home,TRUE\n1.79891E+12,30,home,TRUE\n"));

        assertThat(run.value("all", Statistic.MEAN)).isEqualTo(20);
        assertThat(run.value("all", Statistic.THROUGHPUT)).isNaN();
        assertThat(run.codes()).contains("no-clock");
    }
}
