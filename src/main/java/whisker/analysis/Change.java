package whisker.analysis;

/** Candidate over baseline less one, or for a share their difference. It is infinite from a baseline of zero. */
public record Change(double value, Interval interval, double p) {
    static final Change NONE = new Change(Double.NaN, Interval.NONE, Double.NaN);

    public boolean isTested() {
        return !Double.isNaN(p);
    }
}
