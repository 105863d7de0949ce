package whisker.analysis;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import whisker.model.Better;
import whisker.model.Fact;
import whisker.model.Statistic;
import whisker.text.Quantities;

/** The series that the user marked as unchanged between two builds. Whatever it moved by, the machine did. */
public record Control(List<Row> rows) {
    /** The rows whose series hold the text of either build's {@link Fact#CONTROL}. */
    public static Control of(Comparison comparison) {
        String marked = name(comparison).toLowerCase(Locale.ROOT);
        return new Control(
                marked.isEmpty()
                        ? List.of()
                        : comparison.rows().stream()
                                .filter(row -> Double.isFinite(row.slowdown())
                                        && !row.pair().named().id().isSecondary())
                                .filter(row -> (row.pair().tool() + ":"
                                                + row.pair().label())
                                        .toLowerCase(Locale.ROOT)
                                        .contains(marked))
                                .toList());
    }

    public static String name(Comparison comparison) {
        String own = comparison.candidate().info().fact(Fact.CONTROL);
        return own.isEmpty() ? comparison.baseline().info().fact(Fact.CONTROL) : own;
    }

    /** A row's change once the control's is taken out, or NaN. It uses the same statistic where the control has it. */
    public double relative(Row row) {
        if (rows.isEmpty()) {
            return Double.NaN;
        }
        double shared = Stream.of(row.statistic(), Statistic.MEAN)
                .flatMapToDouble(statistic -> rows.stream()
                        .filter(own -> own.statistic().equals(statistic))
                        .mapToDouble(Row::slowdown)
                        .average()
                        .stream())
                .findFirst()
                .orElse(Double.NaN);
        return Math.expm1((row.slowdown() - shared) * (row.better() == Better.LOWER ? 1 : -1));
    }

    /** Empty where there is no control to set the row against. */
    public String text(Row row) {
        return Double.isNaN(relative(row)) ? "" : Quantities.change(relative(row), row.statistic());
    }
}
