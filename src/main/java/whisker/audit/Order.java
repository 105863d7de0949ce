package whisker.audit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whisker.analysis.Comparison;
import whisker.analysis.Row;
import whisker.analysis.Schedule;
import whisker.model.Build;
import whisker.model.Invocation;
import whisker.model.Span;
import whisker.text.Dates;

/** Whether the builds had the same moments of the machine. */
final class Order {
    private static final double HOURS_APART = 8;

    static final Check NOT_INTERLEAVED = new Check(
            "not-interleaved",
            "Not interleaved",
            "Any drift of the machine looks like a change, so the intervals are wider.",
            "Alternate the builds' runs, as whisker round does.",
            "runs",
            Order::notInterleaved);

    static final Check DIFFERENT_ROUNDS = new Check(
            "different-rounds",
            "Measured on different days",
            "Machines change from day to day by more than they do within a round.",
            "Measure the baseline again beside the candidate.",
            "",
            Order::differentRounds);

    private Order() {}

    private static void notInterleaved(Inquiry inquiry) {
        for (Comparison comparison : inquiry.study().comparisons()) {
            Map<Schedule, List<Row>> rows = comparison.rows().stream()
                    .filter(row -> row.sharpness() != null)
                    .collect(groupingBy(row -> requireNonNull(row.sharpness()).schedule()));
            List<Row> apart = rows.getOrDefault(Schedule.BACK_TO_BACK, List.of());
            if (!apart.isEmpty()) {
                String tools = apart.stream()
                        .map(row -> row.pair().tool())
                        .distinct()
                        .sorted()
                        .collect(joining(" and "));
                inquiry.warn(
                        "All the " + tools + " runs of one of "
                                + comparison.baseline().name() + " and "
                                + comparison.candidate().name() + " came before the other's.",
                        comparison,
                        apart);
            } else if (rows.isEmpty() || rows.containsKey(Schedule.UNKNOWN)) {
                inquiry.cannotTell("results with no clock");
            } else {
                inquiry.pass();
            }
        }
    }

    private static void differentRounds(Inquiry inquiry) {
        for (Comparison comparison : inquiry.study().comparisons()) {
            Span first = span(comparison.baseline());
            Span second = span(comparison.candidate());
            if (first == null || second == null) {
                inquiry.cannotTell("no dates");
            } else if (Math.max(first.start() - second.end(), second.start() - first.end()) > HOURS_APART * 3.6e9) {
                inquiry.warn(comparison.baseline().name() + " ran at " + Dates.minute(first) + ", and "
                        + comparison.candidate().name() + " at " + Dates.minute(second) + ".");
            } else {
                inquiry.pass();
            }
        }
    }

    private static @Nullable Span span(Build build) {
        return Evidences.launches(build).stream()
                .map(Invocation::span)
                .filter(span -> span != null && span.isWallClock())
                .reduce(Span::union)
                .orElse(null);
    }
}
