package whisker.chart;

import org.jspecify.annotations.Nullable;
import whisker.analysis.Interval;

/**
 * How the data are shown, at whatever size and in whatever colours.
 *
 * @param logarithmic for the axis of values; null for what suits the chart
 * @param zoom the stretch of the horizontal axis, as shares of the whole
 */
public record View(
        boolean sideBySide, boolean cumulative, @Nullable Boolean logarithmic, Interval zoom) {
    public static final Interval WHOLE = new Interval(0, 1);

    public static final View USUAL = new View(false, false, null, WHOLE);
}
