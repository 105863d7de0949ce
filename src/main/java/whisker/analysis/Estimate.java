package whisker.analysis;

import java.util.List;
import whisker.model.Evidence;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.text.Quantities;

/**
 * One build's value of one statistic.
 *
 * @param bounds where the value would lie over many runs, at the chosen confidence
 * @param runRange of the runs' values; with one run, of its iterations or slices
 * @param wide whether the spread is too large for the value to stand alone
 * @param middleNinety p5 to p95, where that is shown in place of a mean
 * @param thin whether fewer than ten samples lie above this percentile
 * @param count the successes or iterations behind it; NaN where the files cannot say
 */
public record Estimate(
        Statistic statistic,
        Unit unit,
        double value,
        Later<Interval> bounds,
        Interval runRange,
        boolean wide,
        Interval middleNinety,
        boolean thin,
        double count,
        List<RunValue> runs) {

    public Interval interval() {
        return bounds.get();
    }

    /** Whether people see a range in place of the value. */
    public boolean isReplacedByRange() {
        return wide && statistic.isAverage();
    }

    /** Whether it is a percentile of iteration means, which is no tail latency. */
    public boolean isOfIterations() {
        return statistic.isPercentile()
                && !runs.isEmpty()
                && runs.getFirst().run().evidence().kind() == Evidence.Kind.ITERATIONS;
    }

    public Interval shownRange() {
        return middleNinety.isKnown() ? middleNinety : runRange;
    }

    /** The value as a person should read it, with the range rule applied. */
    public String text() {
        return isReplacedByRange() ? rangeText() : Quantities.of(value, unit);
    }

    /** What belongs beside {@link #text()}: what kind of range it is, or the runs' range, or nothing. */
    public String aside() {
        if (isReplacedByRange()) {
            return middleNinety.isKnown() ? "p5–p95" : "";
        }
        return !wide ? (thin ? "thin" : "") : rangeText() + (thin ? ", thin" : "");
    }

    public String fullText() {
        String aside = aside();
        return aside.isEmpty() ? text() : text() + " (" + aside + ")";
    }

    /** In another unit, and light enough to keep for every build of a history. */
    Estimate withoutRuns(Unit other) {
        double factor = unit.factorTo(other);
        return new Estimate(
                statistic,
                other,
                value * factor,
                Later.known(interval().times(factor)),
                runRange.times(factor),
                wide,
                middleNinety.times(factor),
                thin,
                count,
                List.of());
    }

    private String rangeText() {
        return Quantities.range(shownRange().low(), shownRange().high(), unit);
    }
}
