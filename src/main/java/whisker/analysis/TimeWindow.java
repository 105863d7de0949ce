package whisker.analysis;

import whisker.model.Span;
import whisker.text.Quantities;

/**
 * The part of every run that counts, in seconds. A positive bound is after the run's start, a negative one is before
 * its end, and 0 leaves that end of the run alone. A study takes a start of NaN as wherever its runs have settled.
 */
public record TimeWindow(double from, double to) {
    public static final TimeWindow WHOLE = new TimeWindow(0, 0);

    public boolean isWhole() {
        return from == 0 && to == 0;
    }

    /** Seconds after the start of a run of this length. */
    public double start(double length) {
        return Math.clamp(from < 0 ? length + from : from, 0, length);
    }

    public double end(double length) {
        return Math.clamp(to <= 0 ? length + to : to, 0, length);
    }

    Span in(Span run) {
        return new Span(
                run.start() + Math.round(start(run.seconds()) * 1e6),
                run.start() + Math.round(end(run.seconds()) * 1e6));
    }

    /** Such as {@code from 30 s to 10 s before the end}. */
    public String text() {
        return "from " + (from == 0 ? "the start" : bound(from)) + " to " + (to == 0 ? "the end" : bound(to));
    }

    private static String bound(double seconds) {
        return Quantities.tick(Math.abs(seconds), new Quantities.Scale(1, " s"))
                + (seconds < 0 ? " before the end" : "");
    }
}
