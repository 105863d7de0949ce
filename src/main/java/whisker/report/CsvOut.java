package whisker.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.StringWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Arrays;
import whisker.text.Names;

/** Writes rows of CSV in which text stays text, also when a spreadsheet opens it. */
public final class CsvOut {
    private final CsvWriter out;

    CsvOut(Writer to) {
        out = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(to);
    }

    /** An unknown number is an empty cell. */
    public void row(Object... cells) {
        out.writeRecord(Arrays.stream(cells).map(CsvOut::cell).toList());
    }

    /** One row, without the end of its line. */
    public static String line(Object... cells) {
        StringWriter line = new StringWriter();
        new CsvOut(line).row(cells);
        return line.toString().stripTrailing();
    }

    private static String cell(Object value) {
        return switch (value) {
            case Double number when !Double.isFinite(number) -> "";
            case Double number ->
                BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
            case String text -> asText(Names.printable(text));
            default -> value.toString();
        };
    }

    /** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
    static String asText(String text) {
        String start = text.stripLeading();
        return !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 ? "'" + text : text;
    }
}
