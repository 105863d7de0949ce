package whisker.analysis;

import static java.util.Comparator.comparing;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import whisker.model.Better;
import whisker.model.Evidence;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.Verdict;
import whisker.text.Names;
import whisker.text.Quantities;

/**
 * One statistic of one series, compared.
 *
 * @param baseline null where that build has no such value
 * @param q the p-value adjusted for all the rows of the comparison
 * @param sharpness null unless the change was tested
 * @param caveat why the verdict is not what the numbers alone would give, or empty
 */
public record Row(
        SeriesPair pair,
        Statistic statistic,
        @Nullable Estimate baseline,
        @Nullable Estimate candidate,
        Change change,
        double q,
        Verdict verdict,
        @Nullable Sharpness sharpness,
        String caveat) {

    /** The worst verdict first, and then the largest change. */
    static final Comparator<Row> WORST_FIRST = comparing(Row::verdict).thenComparingDouble(row -> -row.size());

    public Unit unit() {
        return statistic.unit(pair.unit());
    }

    public Better better() {
        return statistic.better(pair.named().spec().better());
    }

    /** The size of the change, the same whichever build is the baseline. */
    public double size() {
        double size = Math.abs(statistic.isShare() ? change.value() : Math.log1p(change.value()));
        return Double.isNaN(size) ? 0 : size;
    }

    /** Whether the change points the bad way, whatever its verdict. */
    public boolean leansWorse() {
        return better() != Better.NEITHER && (better() == Better.LOWER ? change.value() > 0 : change.value() < 0);
    }

    /** A rate counts as having risen on its own p, since doubt is enough to withhold praise. */
    public boolean isRisenRate() {
        return statistic.isShare() && leansWorse() && (change.p() < 0.05 || verdict == Verdict.POSSIBLY_WORSE);
    }

    boolean failsMore() {
        return isRisenRate() || (verdict == Verdict.FAILED && Loads.isLoad(pair.named()));
    }

    /** The logarithm of the change, turned so that more is slower. NaN for a rate of failures, or a number with no direction. */
    double slowdown() {
        return statistic.isShare() || better() == Better.NEITHER
                ? Double.NaN
                : Math.log1p(change.value()) * (better() == Better.LOWER ? 1 : -1);
    }

    /** Such as {@code checkout p99}. */
    public String shortName() {
        boolean score = statistic.equals(Statistic.MEAN) && pair.named().evidence() == Evidence.Kind.ITERATIONS;
        String name = Names.brief(pair.named());
        return score ? name : name + " " + statistic.key();
    }

    /** Candidate less baseline, in the row's unit, or NaN. */
    public double difference() {
        return baseline == null || candidate == null ? Double.NaN : candidate.value() - baseline.value();
    }

    boolean hasOneRunASide() {
        return baseline != null
                && candidate != null
                && baseline.runs().size() + candidate.runs().size() == 2;
    }

    public String changeText() {
        return Quantities.change(change.value(), statistic);
    }

    /** Such as {@code +24% to +53%}; empty without a test. */
    public String intervalText() {
        return Double.isInfinite(change.value()) ? "" : text(change.interval());
    }

    String text(Interval interval) {
        return interval.isKnown()
                ? Quantities.change(interval.low(), statistic) + " to " + Quantities.change(interval.high(), statistic)
                : "";
    }

    Row with(double adjusted, Verdict other, String reason) {
        return new Row(pair, statistic, baseline, candidate, change, adjusted, other, sharpness, reason);
    }

    /** A row is itself, and comparing its parts would walk through every run. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
