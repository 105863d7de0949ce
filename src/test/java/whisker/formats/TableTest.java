package whisker.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.shadow.de.siegmar.fastcsv.reader.CsvReader;
import org.junit.jupiter.params.shadow.de.siegmar.fastcsv.reader.CsvRecord;
import org.junit.jupiter.params.shadow.de.siegmar.fastcsv.writer.CsvWriter;
import org.junit.jupiter.params.shadow.de.siegmar.fastcsv.writer.LineDelimiter;
import whisker.ingest.Fixtures;
import whisker.ingest.FoundFile;
import whisker.ingest.ImportPlan;
import whisker.model.Diagnostic;
import whisker.model.Progress;
import whisker.model.ReadHints;

/** The table reader against the CSV library and the JDK's number parser, on random files of several blocks. */
class TableTest {
    private static final List<String> PIECES = List.of(
            "a",
            "é",
            "検",
            " x",
            "\"",
            ",",
            ";",
            "\n",
            "\r\n",
            "12",
            "*",
            "\t",
            "a longer piece of text than one word holds");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1,',',30000", "2,;,30000", "3,',',40", "4,'\t',500"})
    void readsTheSameCellsAsTheLibrary(long seed, char separator, int rows) throws IOException {
        Random random = new Random(seed);
        StringWriter text = new StringWriter();
        try (CsvWriter out = CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(seed % 2 == 0 ? LineDelimiter.LF : LineDelimiter.CRLF)
                .build(text)) {
            out.writeRecord("number", "first", "second", "third");
            IntStream.range(0, rows)
                    .forEach(i -> out.writeRecord(Integer.toString(i), cell(random), cell(random), cell(random)));
        }
        List<List<String>> expected;
        try (CsvReader<CsvRecord> in =
                CsvReader.builder().fieldSeparator(separator).ofCsvRecord(text.toString())) {
            expected = in.stream()
                    .skip(1)
                    .map(row -> row.getFields().stream().map(String::strip).toList())
                    .toList();
        }

        Map<Long, List<String>> found = new ConcurrentSkipListMap<>();
        SourceFile file = file(text.toString());
        file.head()
                .table()
                .read(
                        file,
                        () -> row -> found.put(
                                row.whole(0),
                                IntStream.range(0, row.count())
                                        .mapToObj(row::text)
                                        .toList()));

        assertThat(List.copyOf(found.values())).isEqualTo(expected);
        assertThat(file.diagnostics()).isEmpty();
    }

    @Test
    void readsTheSameNumbersAsTheJdk() {
        Random random = new Random(5);
        Row row = Row.empty();
        for (int i = 0; i < 50_000; i++) {
            String number = BigDecimal.valueOf(
                            random.nextLong(Long.MAX_VALUE) >> random.nextInt(63), random.nextInt(20))
                    .toPlainString();
            row.fill(List.of(number), 0);

            assertThat(row.number(0)).isEqualTo(Double.parseDouble(number));
        }
    }

    @Test
    void aCacheNeverGivesWhatItMadeOfAnotherCell() {
        Random random = new Random(6);
        Row row = Row.empty();
        RowCache<String> cache = new RowCache<>(own -> own.text(0), 0);
        for (int i = 0; i < 100_000; i++) {
            StringBuilder cell = new StringBuilder("a".repeat(random.nextInt(40)));
            cell.insert(random.nextInt(cell.length() + 1), "b".repeat(random.nextInt(3)));
            row.fill(List.of(cell.toString(), "next " + i), 0);
            assertThat(cache.get(row)).isEqualTo(cell.toString());
        }
    }

    @Test
    void aFileIsKnownByItsTwoStandardChecks() throws IOException {
        SourceFile file = new SourceFile(
                "digits",
                new Content() {
                    @Override
                    public long size() {
                        return 9;
                    }

                    @Override
                    public InputStream open() {
                        return new ByteArrayInputStream("123456789".getBytes(UTF_8));
                    }
                },
                ReadHints.NONE,
                new Progress());

        assertThat(file.hash()).isEqualTo("e3069283" + "cbf43926");
    }

    @Test
    void aBadLineInALaterBlockHasItsOwnNumberAfterCellsOfSeveralLines() throws IOException {
        SourceFile file = file("title\nvalue,message,more\n" + "1,\"one\ntwo\",x\n".repeat(100_000) + "oops,,\n2,,\n");

        file.head().table().read(file, () -> row -> row.whole(0));

        assertThat(file.diagnostics())
                .singleElement()
                .extracting(Diagnostic::line)
                .isEqualTo(200_003L);
        assertThat(file.receipt("").records()).isEqualTo(100_001);
    }

    @Test
    void aStrayQuoteSpoilsNoOtherLine() throws IOException {
        SourceFile file = file("value,message\n1,plain\n2,5\" disk\n3,\"never closed\n4,plain\n5,\"a,b\"\n");
        List<Long> values = new ArrayList<>();

        file.head().table().readInOrder(file, row -> values.add(row.whole(0)));

        assertThat(values).containsExactly(1L, 2L, 3L, 4L, 5L);
    }

    private static String cell(Random random) {
        return random.nextInt(3000) == 0
                ? "long ".repeat(random.nextInt(4000))
                : random.ints(random.nextInt(4), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(joining());
    }

    private SourceFile file(String text) {
        FoundFile found = ImportPlan.oneBuildEach(List.of(Fixtures.write(folder, "table.csv", text)), new Progress())
                .builds()
                .getFirst()
                .files()
                .getFirst();
        return new SourceFile(found.path(), found.content(), ReadHints.NONE, new Progress());
    }
}
