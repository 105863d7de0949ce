package whisker.analysis;

import static java.util.Comparator.comparingInt;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.model.Unit;

/**
 * A series' value at many percentiles, out to the furthest that its samples reach.
 *
 * @param count how many values are behind it
 */
public record PercentileCurve(List<Point> points, long count) {
    private static final int STEPS_A_DECADE = 12;
    private static final int MOST_DECADES = 5;

    /** The band is the percentile's interval, where it has one. */
    public record Point(Statistic percentile, double value, Interval band) {}

    public static PercentileCurve of(Series series, Unit unit, Options options) {
        List<Statistic> wanted = Stream.concat(
                        IntStream.rangeClosed(0, STEPS_A_DECADE * MOST_DECADES).mapToObj(PercentileCurve::percentileAt),
                        options.percentiles().stream())
                .distinct()
                .sorted(comparingInt(Statistic::millionths))
                .toList();
        SeriesData data = new SeriesData(series, unit, Wanted.of(options).and(wanted));
        ExactValues values = data.values();
        long count = values == null ? 0 : values.count();
        Noise noise = Noise.of(series, options);
        List<Point> points = new ArrayList<>();
        for (Statistic percentile : wanted) {
            boolean reached = count == 0
                    || (double) count * (1e6 - percentile.millionths()) >= 1e6
                    || options.percentiles().contains(percentile);
            Observation seen = reached ? data.observe(percentile) : null;
            if (seen != null) {
                Interval band = Estimates.isTestable(series, percentile)
                        ? Estimates.interval(percentile, seen, noise, options)
                        : Interval.NONE;
                points.add(new Point(percentile, seen.value(), band));
            }
        }
        return new PercentileCurve(points, count);
    }

    /** Only the percentiles of the options, with no bands. */
    public static List<Point> marks(Series series, Unit unit, Options options) {
        SeriesData data = new SeriesData(series, unit, Wanted.of(options));
        return options.percentiles().stream()
                .map(percentile -> new Point(percentile, data.value(percentile), Interval.NONE))
                .toList();
    }

    /** Rounded to two digits of its tail, such as p99.68, so that it can be named. */
    private static Statistic percentileAt(int step) {
        BigDecimal tail = BigDecimal.valueOf(1e6 * Math.pow(10, -(double) step / STEPS_A_DECADE))
                .round(new MathContext(2));
        return Statistic.percentile(Math.max(10_000, 1_000_000 - tail.intValue()));
    }
}
