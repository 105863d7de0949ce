package whisker.formats;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds a table in the head of a file: its separator, and its header below any title. */
final class TableSearch {
    private static final String SEPARATORS = ",;\t|";
    /** Stands in as the separator of a table with one column. */
    private static final char NO_SEPARATOR = '\u001f';

    private static final int MOST_LINES_ABOVE = 40;
    private static final int SAMPLE_ROWS = 200;

    private record Line(int number, List<String> cells, boolean hasNumber) {
        long filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).count();
        }
    }

    private TableSearch() {}

    /** A header that fits its rows counts for most, and then width. A lone header beats a title over split numbers. */
    static Table in(String text) {
        return (SEPARATORS + NO_SEPARATOR)
                .chars()
                .filter(separator -> separator == NO_SEPARATOR || text.indexOf(separator) >= 0)
                .mapToObj(separator -> cut(text, (char) separator))
                .max(comparing((Table table) -> !table.header().isEmpty()).thenComparingInt(Table::width))
                .orElseThrow();
    }

    /** A row of nothing, or a ruled line. */
    static boolean isFiller(List<String> cells) {
        return cells.stream().allMatch(cell -> cell.chars().allMatch(c -> c == '-' || c == '=' || c == ':'));
    }

    private static Table cut(String text, char separator) {
        List<Line> lines = lines(text, separator);
        int width = lines.stream()
                .filter(Line::hasNumber)
                .collect(groupingBy(line -> line.cells.size(), TreeMap::new, Collectors.counting()))
                .descendingMap()
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(
                        lines.size() == 1 && separator != NO_SEPARATOR
                                ? lines.getFirst().cells.size()
                                : 0);
        int header = header(lines, width);
        int first = header + 1;
        List<String> names = header < 0 ? List.of() : lines.get(header).cells;
        if (header >= 0 && first < lines.size() && isUnitsRow(lines.get(first))) {
            names = withUnits(names, lines.get(first++).cells);
        }
        while (header < 0
                && first < lines.size()
                && !(lines.get(first).hasNumber && lines.get(first).filled() * 2 > width)) {
            first++;
        }
        List<Line> rows = lines.subList(first, lines.size());
        boolean regular = rows.stream()
                                .filter(line -> line.hasNumber && line.cells.size() == width)
                                .count()
                        * 3
                >= rows.size();
        if (width == 0 || !regular || first > MOST_LINES_ABOVE || (header < 0 && rows.isEmpty())) {
            return Table.NONE;
        }
        int above = header < 0 ? rows.getFirst().number - 1 : lastLineOf(lines.get(first - 1));
        return new Table(
                separator,
                names,
                header < 0 ? width : names.size(),
                above,
                rows.stream().map(Line::cells).toList());
    }

    private static int lastLineOf(Line line) {
        return line.number
                + (int) String.join("", line.cells)
                        .chars()
                        .filter(c -> c == '\n')
                        .count();
    }

    /** The fullest row of words. Of equals it is the last, unless data lies between them without a break. */
    private static int header(List<Line> lines, int width) {
        int best = -1;
        boolean dataSince = false;
        for (int i = 0; i < Math.min(lines.size(), MOST_LINES_ABOVE); i++) {
            Line line = lines.get(i);
            // R and pandas leave out the heading of their row names.
            boolean spansTable =
                    line.cells.size() >= (width > 2 ? width - 1 : width) && line.filled() >= Math.min(3, width - 1);
            if (line.hasNumber || !spansTable || (isUnitsRow(line) && best >= 0 && best == i - 1)) {
                dataSince |= line.hasNumber;
                continue;
            }
            boolean afterBreak = i > 0 && line.number > lines.get(i - 1).number + 1;
            boolean fuller = best < 0 || line.filled() > lines.get(best).filled();
            if (fuller
                    || (line.filled() == lines.get(best).filled()
                            && !line.cells.equals(lines.get(best).cells)
                            && (!dataSince || afterBreak))) {
                best = i;
                dataSince = false;
            }
        }
        // A row of words below many rows of data is a bad row, or a footer.
        return best > 0
                        && lines.subList(0, best).stream()
                                                .filter(line -> line.hasNumber && line.filled() * 2 > width)
                                                .count()
                                        * 2
                                > lines.size() - best
                ? -1
                : best;
    }

    private static boolean isUnitsRow(Line line) {
        return !line.hasNumber
                && line.cells.stream()
                        .anyMatch(cell ->
                                Durations.unit(Table.key(cell)) != null || cell.equals("-") || cell.equals("%"));
    }

    private static List<String> withUnits(List<String> names, List<String> units) {
        return IntStream.range(0, names.size())
                .mapToObj(i -> i < units.size() && Durations.unit(Table.key(units.get(i))) != null
                        ? names.get(i) + " " + units.get(i)
                        : names.get(i))
                .toList();
    }

    private static List<Line> lines(String text, char separator) {
        List<Line> lines = new ArrayList<>();
        try (CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(true)
                .ofCsvRecord(text)) {
            for (Iterator<CsvRecord> records = reader.iterator(); records.hasNext() && lines.size() < SAMPLE_ROWS; ) {
                CsvRecord record = records.next();
                List<String> cells =
                        record.getFields().stream().map(String::strip).toList();
                if (!isFiller(cells) && !cells.getFirst().startsWith("```")) {
                    lines.add(new Line(
                            (int) record.getStartingLineNumber(),
                            cells,
                            cells.stream().anyMatch(TableSearch::isValue)));
                }
                if (lines.size() == MOST_LINES_ABOVE && lines.stream().noneMatch(Line::hasNumber)) {
                    break;
                }
            }
        } catch (IOException | CsvParseException _) { // The rows above a stray quote show the layout as well as any.
        }
        return lines;
    }

    private static boolean isValue(String cell) {
        return !cell.isEmpty()
                && !Character.isLetter(cell.charAt(0))
                && (Numbers.isNumber(cell) || Durations.unitOf(cell) != null);
    }
}
