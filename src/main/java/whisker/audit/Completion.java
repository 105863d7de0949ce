package whisker.audit;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import whisker.analysis.Comparison;
import whisker.analysis.Row;
import whisker.analysis.TimeWindow;
import whisker.model.Build;
import whisker.model.Run;
import whisker.model.Series;

/** Whether all the work was done, and all the runs are here. */
final class Completion {
    private static final Pattern RUN_NUMBER =
            Pattern.compile("(?i)(?<![a-z])(?:run|rep|repeat|round|trial)[-_ ]?(\\d{1,3})(?!\\d)");

    static final Check DID_NOT_FINISH = new Check(
            "did-not-finish",
            "Did not finish",
            "What is missing may be the slow part, so none of this build's numbers can be taken as they stand.",
            "Find out why from the tool's output, and run it again.",
            "runs",
            Completion::didNotFinish);

    static final Check ERRORS_ROSE = new Check(
            "errors-rose",
            "Errors rose",
            "Failing can be faster than working, so no gain beside it counts as better.",
            "Mend the failures, and compare again.",
            "timeline",
            Completion::errorsRose);

    static final Check RUNS_LEFT_OUT = new Check(
            "runs-left-out",
            "Runs were left out",
            "Choosing runs hides noise, and can make any build look better.",
            "Report every run, or say why each was dropped.",
            "runs",
            inquiry -> inquiry.examine(inquiry.seen().principal(), Completion::leftOut));

    private Completion() {}

    /** It marks the whole of a build. */
    private static void didNotFinish(Inquiry inquiry) {
        inquiry.pass();
        for (Build build : inquiry.study().builds()) {
            List<String> causes = build.unfinished();
            if (!causes.isEmpty()) {
                List<Finding.Place> places = build.series().stream()
                        .sorted(comparing(series -> series.runs().stream().allMatch(Run::finished)))
                        .map(series -> new Finding.Place(build, series, Set.of()))
                        .toList();
                String more = causes.size() > 1
                        ? " There "
                                + (causes.size() == 2 ? "is 1 more sign" : "are " + (causes.size() - 1) + " more signs")
                                + " of it."
                        : "";
                inquiry.warn(
                        "In " + build.name() + ", " + causes.getFirst() + more, places, List.of(), TimeWindow.WHOLE);
            }
        }
    }

    private static void errorsRose(Inquiry inquiry) {
        for (Comparison comparison : inquiry.study().comparisons()) {
            if (comparison.rows().stream().anyMatch(row -> row.statistic().isShare())) {
                inquiry.pass();
            } else if (!inquiry.seen().loads().isEmpty()) {
                inquiry.cannotTell("no count of failures");
            }
            List<Row> risen =
                    comparison.rows().stream().filter(Row::isRisenRate).toList();
            if (!risen.isEmpty()) {
                Row first = risen.getFirst();
                inquiry.warn(
                        first.shortName() + " went from "
                                + requireNonNull(first.baseline()).text() + " to "
                                + requireNonNull(first.candidate()).text() + " in "
                                + comparison.candidate().name() + "."
                                + (risen.size() > 1 ? " " + risen.size() + " rates rose in all." : ""),
                        comparison,
                        risen);
            }
        }
    }

    /** Runs that the user left out, or gaps in the numbers of their folders, as a best-of-N leaves them. */
    private static Optional<Inquiry.Case> leftOut(Inquiry.Item item) {
        Series series = item.series();
        Optional<String> reason = series.stored().stream()
                .flatMap(run -> item.build().reasonLeftOut(series, run).stream())
                .findFirst();
        if (reason.isPresent()) {
            return Optional.of(new Inquiry.Case(
                    item,
                    1,
                    "counts " + series.runs().size() + " of its "
                            + series.stored().size() + " runs (" + reason.get() + ")"));
        }
        List<Integer> numbers = series.runs().stream()
                .flatMap(run ->
                        RUN_NUMBER.matcher(run.invocation().source()).results().limit(1))
                .map(match -> Integer.valueOf(match.group(1)))
                .distinct()
                .sorted()
                .toList();
        boolean gaps = numbers.size() > 1 && numbers.getLast() - numbers.getFirst() >= numbers.size();
        return Optional.of(new Inquiry.Case(
                        item,
                        0,
                        "has only the runs numbered "
                                + numbers.stream()
                                        .limit(10)
                                        .map(String::valueOf)
                                        .collect(joining(", "))))
                .filter(_ -> gaps);
    }
}
