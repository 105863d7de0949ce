package whisker.analysis;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import whisker.model.Better;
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
        if (details.isEmpty()) {
            slowdownBound(comparison).ifPresent(details::add);
        }
        return new Headline(answer(comparison), String.join(" ", details));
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

    private static Optional<String> slowdownBound(Comparison comparison) {
        OptionalDouble worst = comparison.rows().stream()
                .filter(row -> row.change().isTested() && !row.statistic().isShare())
                .mapToDouble(Explanation::worstCase)
                .max();
        return worst.stream()
                .filter(bound -> bound > 0 && Double.isFinite(bound))
                .mapToObj(bound -> "Any slowdown is under " + Quantities.percent(bound) + ".")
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
