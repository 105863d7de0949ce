package whisker.audit;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import whisker.analysis.Comparison;
import whisker.analysis.Control;
import whisker.analysis.Row;
import whisker.analysis.TimeWindow;
import whisker.model.Verdict;

/** Whether what should not have changed stayed put. */
final class Controls {
    private static final Set<Verdict> MOVES =
            EnumSet.of(Verdict.WORSE, Verdict.BETTER, Verdict.POSSIBLY_WORSE, Verdict.POSSIBLY_BETTER);

    static final Check MOVED = new Check(
            "control-moved",
            "The control moved",
            "The machine or the set-up changed, and every other row carries that too.",
            "Read the changes against the control, and run again.",
            "runs",
            Controls::examine);

    private Controls() {}

    private static void examine(Inquiry inquiry) {
        for (Comparison comparison : inquiry.study().comparisons()) {
            List<Row> rows = Control.of(comparison).rows();
            List<Row> moved =
                    rows.stream().filter(row -> MOVES.contains(row.verdict())).toList();
            if (!moved.isEmpty()) {
                inquiry.warn(
                        moved.getFirst().shortName() + " is marked as a control, and changed by "
                                + moved.getFirst().changeText() + " in "
                                + comparison.candidate().name() + ".",
                        Stream.concat(
                                        moved.stream().map(row -> row.pair().candidate()),
                                        comparison.candidate().series().stream())
                                .map(series ->
                                        new Finding.Place(comparison.candidate(), requireNonNull(series), Set.of()))
                                .toList(),
                        List.of(),
                        TimeWindow.WHOLE);
            } else if (rows.stream().anyMatch(row -> row.change().isTested())) {
                inquiry.pass();
            } else if (!Control.name(comparison).isEmpty()) {
                inquiry.cannotTell("no tested series matches the control");
            }
        }
    }
}
