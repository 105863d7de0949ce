package whisker.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whisker.model.Parallel;
import whisker.text.Names;

/** Rows of text under headers, for a terminal, Markdown or the clipboard. A column with nothing in it is not shown. */
public final class TextTable {
    private final List<String> headers = new ArrayList<>();
    private final List<Boolean> numeric = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /** Adds columns that line up on the left. */
    public TextTable text(String... names) {
        return columns(List.of(names), false);
    }

    /** Adds columns that line up on the right. */
    public TextTable numbers(String... names) {
        return columns(List.of(names), true);
    }

    /** Adds sentences that go with the table wherever it is copied. */
    public TextTable noting(List<String> sentences) {
        notes.addAll(sentences);
        return this;
    }

    public void row(List<String> cells) {
        rows.add(cells);
    }

    public void row(String... cells) {
        row(List.of(cells));
    }

    public String plain() {
        List<Integer> shown = shown();
        List<List<String>> lines = Parallel.map(
                Stream.concat(Stream.of(headers), rows.stream()).toList(),
                cells -> cells.stream().map(Names::printable).toList());
        int[] widths = new int[headers.size()];
        for (List<String> cells : lines) {
            for (int column : shown) {
                widths[column] = Math.max(widths[column], width(cells.get(column)));
            }
        }
        return String.join("\n", Parallel.map(lines, cells -> aligned(cells, shown, widths))) + notes(Names::printable);
    }

    public String markdown() {
        List<Integer> shown = shown();
        Function<List<String>, String> line = cells ->
                shown.stream().map(column -> Page.escaped(cells.get(column))).collect(joining(" | ", "| ", " |"));
        String rule = shown.stream()
                .map(column -> numeric.get(column) ? "--:" : ":--")
                .collect(joining("|", "|", "|"));
        return Stream.concat(Stream.of(line.apply(headers), rule), rows.stream().map(line))
                        .collect(joining("\n"))
                + notes(Page::escaped);
    }

    private String aligned(List<String> cells, List<Integer> shown, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int column : shown) {
            String cell = cells.get(column);
            int padding = widths[column] - width(cell);
            line.repeat(' ', numeric.get(column) ? padding : 0)
                    .append(cell)
                    .repeat(' ', 2 + (numeric.get(column) ? 0 : padding));
        }
        return line.toString().stripTrailing();
    }

    private String notes(UnaryOperator<String> safe) {
        return notes.isEmpty() ? "" : notes.stream().map(safe).collect(joining("\n", "\n\n", ""));
    }

    private TextTable columns(List<String> names, boolean areNumbers) {
        headers.addAll(names);
        names.forEach(_ -> numeric.add(areNumbers));
        return this;
    }

    private List<Integer> shown() {
        return IntStream.range(0, headers.size())
                .filter(column -> rows.isEmpty()
                        || rows.stream().anyMatch(cells -> !cells.get(column).isEmpty()))
                .boxed()
                .toList();
    }

    /** Chinese, Japanese and Korean letters take two cells of a terminal, as does an emoji with its two chars. */
    private static int width(String text) {
        int width = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            width += (c >= 0x2e80 && c <= 0xd7a3) || (c >= 0xff01 && c <= 0xff60) ? 2 : 1;
        }
        return width;
    }
}
