package whisker.gate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import whisker.analysis.Comparison;
import whisker.analysis.Explanation;
import whisker.analysis.Interval;
import whisker.analysis.Options;
import whisker.analysis.Row;
import whisker.model.Better;
import whisker.model.SeriesId;
import whisker.model.Verdict;
import whisker.text.Quantities;

/** Rules on the rows of a comparison. Sizes are logarithms, so half the throughput is the same as twice the time. */
final class ChangeRules {
    /** A slowdown that is never waved through as noise. It is below twice the time, so that a doubling measured a little low counts. */
    private static final double LARGE = Math.log(1.75);

    private final Comparison comparison;
    private final Policy policy;

    ChangeRules(Comparison comparison, Policy policy) {
        this.comparison = comparison;
        this.policy = policy;
    }

    Ruling on(Row row) {
        Standing standing = standing(row);
        List<String> reasons = new ArrayList<>(Explanation.of(comparison, row));
        if (includesNewWork(row)) {
            reasons.add("The command also ran series that are new, so its wall time does not count.");
        } else if (isLetThrough(row) && policy.fails(row.verdict())) {
            reasons.add("That is within the " + Quantities.setting(policy.maxRegression()) + " allowed.");
        } else if (standing == Standing.CANNOT_TELL && row.verdict() == Verdict.INCONCLUSIVE) {
            reasons.set(
                    0, "It measured " + row.changeText() + ", which is too large to pass and too noisy to confirm.");
        }
        return Ruling.on(
                row.pair().named(),
                Ruling.Kind.CHANGE,
                row.statistic().key(),
                standing,
                String.join(" ", reasons),
                row.candidate());
    }

    private Standing standing(Row row) {
        if (isLetThrough(row) || includesNewWork(row)) {
            return Standing.PASSED;
        }
        if (policy.fails(row.verdict())) {
            return Standing.FAILED;
        }
        boolean open = switch (row.verdict()) {
            case REMOVED -> true;
            case POSSIBLY_WORSE -> leastSize(row) > matters(row) || isLarge(row);
            case INCONCLUSIVE ->
                isLarge(row) && !requireNonNull(row.candidate()).thin();
            case UNTESTED -> isSlowerBy(row, matters(row));
            case FAILED, WORSE, BETTER, POSSIBLY_BETTER, SAME, ADDED -> false;
        };
        return open ? Standing.CANNOT_TELL : Standing.PASSED;
    }

    /** A new benchmark makes a round's command take longer, and must not fail the gate that way. */
    private boolean includesNewWork(Row row) {
        return row.pair().named().id().name().equals(SeriesId.WALL_TIME)
                && row.leansWorse()
                && !row.statistic().isShare()
                && comparison.count(Verdict.ADDED) > 0;
    }

    /** An allowance for slowness is none for errors. */
    private boolean isLetThrough(Row row) {
        return (row.verdict() == Verdict.WORSE || row.verdict() == Verdict.POSSIBLY_WORSE)
                && !row.statistic().isShare()
                && row.size() <= Math.log1p(policy.maxRegression());
    }

    private double matters(Row row) {
        double share = Double.isNaN(policy.maxRegression())
                ? comparison.options().changeThatMatters()
                : policy.maxRegression();
        return row.statistic().isShare() ? Options.SHARE_THAT_MATTERS : Math.log1p(share);
    }

    private boolean isLarge(Row row) {
        return isSlowerBy(row, Math.max(LARGE, matters(row)));
    }

    /** One tick of a coarse clock can double a value, and shows nothing. */
    private static boolean isSlowerBy(Row row, double size) {
        double tick = row.statistic().isPercentile()
                ? row.pair().named().spec().in(row.unit()).resolution()
                : 0;
        return row.leansWorse() && row.size() > size && Math.abs(row.difference()) > 1.5 * tick;
    }

    /** The end of the interval that is nearer to no change. */
    private static double leastSize(Row row) {
        Interval interval = row.change().interval();
        return row.statistic().isShare()
                ? interval.low()
                : row.better() == Better.HIGHER ? -Math.log1p(interval.high()) : Math.log1p(interval.low());
    }
}
