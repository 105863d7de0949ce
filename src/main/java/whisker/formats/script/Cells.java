package whisker.formats.script;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whisker.formats.Durations;
import whisker.formats.Request;
import whisker.formats.Row;
import whisker.model.Secrets;
import whisker.model.SeriesId;
import whisker.model.Unit;

/** Reads what a script's rows have in common, whether they are samples or summaries. */
final class Cells {
    private static final Set<String> TOTALS = Set.of("total", "totals", "sum", "average", "mean", "grand total");

    private Cells() {}

    /** The columns that {@link #key} looks at. */
    static int[] keyColumns(Columns columns) {
        return IntStream.concat(
                        IntStream.of(columns.name, columns.unit, columns.run),
                        columns.settings.stream().mapToInt(Integer::intValue))
                .toArray();
    }

    static ScriptRun.Key key(Row row, Columns columns, Scope scope, String subject, @Nullable Unit ofColumn) {
        Unit unit = ofColumn != null ? ofColumn : unit(row.text(columns.unit));
        return new ScriptRun.Key(
                scope, name(row, columns), subject, settings(row, columns), row.text(columns.run), unit);
    }

    static String name(Row row, Columns columns) {
        String name = row.text(columns.name);
        boolean isPath =
                name.startsWith("/") && columns.grid.heading(columns.name).is("url", "uri", "path");
        return name.contains("://") || name.contains("?") || isPath || name.equals(SeriesId.ALL)
                ? Request.of(isPath ? "http://host" + name : name, "", true).name()
                : Secrets.removedFrom(name);
    }

    static Map<String, String> settings(Row row, Columns columns) {
        Map<String, String> settings = new TreeMap<>();
        columns.settings.forEach(column -> settings.put(
                String.join(" ", columns.grid.heading(column).words())
                        .replaceFirst("^(params|parameters|config|tags) ", ""),
                Secrets.removedFrom(row.text(column))));
        settings.computeIfPresent(
                "method",
                (_, method) -> method.matches("(?i)get|post|put|patch|delete|head")
                        ? method.toUpperCase(Locale.ROOT)
                        : method);
        settings.values().removeIf(String::isEmpty);
        return settings;
    }

    static Unit unit(String text) {
        return text.isEmpty()
                ? Unit.UNKNOWN
                : Heading.of(text).isRate()
                        ? Unit.OPS_PER_SECOND
                        : requireNonNullElse(Durations.unit(text), Unit.of(text));
    }

    /** A cell may carry its own unit, as in {@code 850µs} and {@code 1.2ms}. NaN for one that is no number. */
    static double value(Row row, int column, Unit unit) {
        double plain = row.numberOrNaN(column);
        return Double.isNaN(plain) && unit.convertsTo(Unit.S) ? Durations.in(unit, row.text(column)) : plain;
    }

    /** The row that a spreadsheet's user adds below the samples. */
    static boolean isTotal(Row row, Columns columns) {
        String first = row.text(0).replace(":", "");
        // In a column of names, "sum" and "total" may well be operations.
        return columns.name == 0
                ? first.equals("Total") || first.equals("TOTAL")
                : TOTALS.contains(first.toLowerCase(Locale.ROOT));
    }
}
