package whisker.analysis;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import whisker.model.Better;
import whisker.model.SeriesId;
import whisker.model.Verdict;
import whisker.text.Names;
import whisker.text.Quantities;

/** The answer of a comparison in a sentence or two. */
public record Headline(String answer, String detail) {
    /** A change this large is named even if it is not confirmed. */
    private static final double LARGE = Math.log(1.25);

    public static Headline of(Comparison comparison) {
        List<String> details = new ArrayList<>();
        Optional<Row> confirmed = first(comparison, Verdict.WORSE).or(() -> first(comparison, Verdict.BETTER));
        confirmed.ifPresent(
                row -> details.add((row.leansWorse() ? "Largest regression: " : "Largest gain: ") + describe(row)));
        double confirmedWorst = confirmed.filter(Row::leansWorse).map(Row::size).orElse(0.0);
        comparison.rows().stream()
                .filter(row -> isDoubtful(row) && row.size() > confirmedWorst)
                .filter(row -> row.size() > LARGE
                        || (confirmed.isEmpty()
                                && row.verdict() != Verdict.INCONCLUSIVE
                                && row.verdict() != Verdict.UNTESTED))
                .max(comparing(Row::leansWorse).thenComparingDouble(Row::size))
                .ifPresent(row -> details.add("Not confirmed: " + describe(row)));
        long unmatched = comparison.count(Verdict.ADDED, Verdict.REMOVED);
        if (details.isEmpty()) {
            slowdownBound(comparison, unmatched + comparison.count(Verdict.UNTESTED, Verdict.FAILED) > 0)
                    .ifPresent(details::add);
        }
        if (unmatched > 0) {
            details.add(
                    Quantities.count(unmatched, "series") + (unmatched == 1 ? " is" : " are") + " on one side only.");
        }
        details.addAll(warnings(comparison));
        return new Headline(answer(comparison), String.join(" ", details));
    }

    /** What must not be missed by someone who reads only the answer, or sees only one chart. */
    public static List<String> warnings(Comparison comparison) {
        return warnings(comparison, _ -> true);
    }

    /** What is said of intervals is of those rows that are shown. */
    public static List<String> warnings(Comparison comparison, Predicate<Row> shown) {
        List<String> warnings = new ArrayList<>();
        comparison.rows().stream()
                .filter(Row::isRisenRate)
                .max(comparing((Row row) -> row.pair().named().id().name().equals(SeriesId.ALL))
                        .thenComparingDouble(Row::size))
                .ifPresent(row -> warnings.add(Names.capitalised(row.statistic().key()) + " of "
                        + Names.shorten(Names.brief(row.pair().named()), 50) + " rose from "
                        + requireNonNull(row.baseline()).text() + " to "
                        + requireNonNull(row.candidate()).text() + "."));
        Stream.of(comparison.baseline(), comparison.candidate())
                .filter(build -> !build.unfinished().isEmpty())
                .forEach(build -> warnings.add("Some runs of " + Names.printable(build.name()) + " did not finish."));
        List<Row> tested = comparison.rows().stream()
                .filter(row -> row.change().isTested() && !row.statistic().isShare())
                .filter(shown)
                .toList();
        boolean remembered =
                tested.stream().anyMatch(row -> requireNonNull(row.sharpness()).source() == NoiseSource.MEMORY);
        if (remembered) {
            warnings.add("Intervals use the noise " + NoiseSource.MEMORY.description() + ".");
        }
        if (tested.stream()
                .anyMatch(row -> row.hasOneRunASide()
                        && Set.of(NoiseSource.TYPICAL, NoiseSource.SUITE)
                                .contains(requireNonNull(row.sharpness()).source()))) {
            warnings.add(
                    remembered
                            ? "Where there is none, they rest on assumed noise."
                            : "With one run a side, intervals rest on assumed noise.");
        } else if (tested.stream()
                .anyMatch(row ->
                        !row.hasOneRunASide() && requireNonNull(row.sharpness()).schedule() == Schedule.BACK_TO_BACK)) {
            warnings.add("The runs were not interleaved, so intervals allow for drift.");
        }
        return warnings;
    }

    /** The finding of one row, as a title. */
    public static String ofRow(Comparison comparison, Row row) {
        String name = Names.shorten(row.shortName(), 80);
        String candidate = Names.printable(comparison.candidate().name());
        String change = row.changeText() + (row.intervalText().isEmpty() ? "" : " (" + row.intervalText() + ")");
        return switch (row.verdict()) {
            case WORSE, BETTER, POSSIBLY_WORSE, POSSIBLY_BETTER ->
                name + " is " + row.verdict().key().replace('-', ' ') + " in " + candidate + ": " + change;
            case SAME -> name + " is the same in " + candidate + ": " + change;
            case INCONCLUSIVE -> "No change found in " + name + ": " + change;
            case UNTESTED ->
                name + " could not be tested" + (Double.isNaN(row.change().value()) ? "" : ": " + change);
            case FAILED -> name + " failed in " + candidate;
            case ADDED -> name + " is new in " + candidate;
            case REMOVED -> name + " is gone from " + candidate;
        };
    }

    public String text() {
        return (answer + " " + detail).strip();
    }

    private static String answer(Comparison comparison) {
        String name = Names.printable(comparison.candidate().name());
        String baseline = Names.printable(comparison.baseline().name());
        long matched = comparison.rows().size() - comparison.count(Verdict.ADDED, Verdict.REMOVED);
        String all = Quantities.count(matched, "measurement");
        List<String> found = new ArrayList<>();
        for (Verdict verdict : List.of(Verdict.FAILED, Verdict.WORSE, Verdict.BETTER)) {
            if (comparison.count(verdict) > 0) {
                String verb = verdict == Verdict.FAILED
                        ? "failed"
                        : (found.isEmpty() || !found.getLast().startsWith("is") ? "is " : "") + verdict.key();
                found.add(verb + " in " + Quantities.count(comparison.count(verdict)));
            }
        }
        if (!found.isEmpty()) {
            String last = found.removeLast();
            return name + " " + (found.isEmpty() ? "" : String.join(", ", found) + " and ") + last + " of " + all + ".";
        }
        if (matched == 0) {
            return name + " and " + baseline + " have no series in common.";
        }
        if (comparison.count(Verdict.UNTESTED) == matched) {
            return "Nothing could be tested between " + baseline + " and " + name + ".";
        }
        if (comparison.count(Verdict.SAME) == matched) {
            return name + " is the same as " + baseline + " in " + (matched > 1 ? "all " : "") + all + ".";
        }
        return "No confirmed change from " + baseline + " to " + name + " in " + all + ".";
    }

    private static Optional<String> slowdownBound(Comparison comparison, boolean partly) {
        OptionalDouble worst = comparison.rows().stream()
                .filter(row -> row.change().isTested() && !row.statistic().isShare())
                .mapToDouble(Explanation::worstCase)
                .max();
        return worst.stream()
                .filter(bound -> bound > 0 && Double.isFinite(bound))
                .mapToObj(bound -> (partly ? "In what could be tested, any" : "Any") + " slowdown is under "
                        + Quantities.percent(bound) + ".")
                .findFirst();
    }

    private static boolean isDoubtful(Row row) {
        return row.better() != Better.NEITHER
                && EnumSet.of(Verdict.POSSIBLY_WORSE, Verdict.POSSIBLY_BETTER, Verdict.INCONCLUSIVE, Verdict.UNTESTED)
                        .contains(row.verdict());
    }

    private static Optional<Row> first(Comparison comparison, Verdict verdict) {
        return comparison.rows().stream()
                .filter(row -> row.verdict() == verdict)
                .findFirst();
    }

    private static String describe(Row row) {
        return Names.shorten(row.shortName(), 70) + ", " + row.changeText()
                + (row.intervalText().isEmpty() ? "" : " (" + row.intervalText() + ")") + ".";
    }
}
