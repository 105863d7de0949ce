package whisker.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.stats.ChangePoints;
import whisker.stats.Describe;

/** Finds the levels of a track, on a scale where its noise adds. */
final class Shifts {
    /** On the angle of a share: from no failures to about one in a thousand. */
    private static final double SMALLEST_ANGLE = 0.03;

    /** The half-width of a 95% interval, in standard deviations, of the long-tailed blend that it is made from. */
    private static final double DEVIATIONS_IN_INTERVAL = 3;

    private Shifts() {}

    static Track found(Series series, Statistic statistic, String machine, List<Track.Point> all, Options options) {
        List<Track.Point> counted = all.stream()
                .filter(point -> point.state() == Track.State.COUNTED)
                .toList();
        DoubleUnaryOperator scale = scale(statistic, counted);
        ChangePoints found = ChangePoints.of(
                counted.stream().mapToDouble(Track.Point::value).map(scale).toArray(),
                counted.stream().mapToDouble(Track.Point::error).toArray(),
                expectedNoise(counted, scale),
                statistic.isShare() ? SMALLEST_ANGLE : Math.log1p(options.noiseThreshold()));
        Set<Integer> odd = found.odd().stream().map(i -> counted.get(i).place()).collect(toSet());
        List<Integer> bounds = new ArrayList<>(List.of(0));
        bounds.addAll(found.shifts());
        if (found.pending() >= 0) {
            bounds.add(found.pending());
        }
        bounds.add(counted.size());
        List<Track.Level> levels = IntStream.range(1, bounds.size())
                .mapToObj(i -> counted.subList(bounds.get(i - 1), bounds.get(i)).stream()
                        .filter(point -> !odd.contains(point.place()))
                        .toList())
                .filter(points -> !points.isEmpty())
                .map(Track.Level::of)
                .toList();
        List<Track.Shift> shifts = IntStream.range(1, levels.size())
                .mapToObj(i -> new Track.Shift(
                        levels.get(i - 1),
                        levels.get(i),
                        statistic,
                        statistic.better(series.spec().better()),
                        i <= found.shifts().size()))
                .toList();
        return new Track(
                series,
                statistic,
                machine,
                all.stream()
                        .map(point -> odd.contains(point.place()) ? point.as(Track.State.ODD) : point)
                        .toList(),
                levels,
                shifts.subList(0, found.shifts().size()),
                found.pending() < 0 ? null : shifts.getLast());
    }

    /** The logarithm, bent into a straight line around zero where there are values that have none. */
    private static DoubleUnaryOperator scale(Statistic statistic, List<Track.Point> points) {
        if (statistic.isShare()) {
            return share -> Math.asin(Math.sqrt(Math.clamp(share, 0, 1)));
        }
        double[] sizes = points.stream()
                .mapToDouble(point -> Math.abs(point.value()))
                .filter(size -> size > 0)
                .toArray();
        double knee = sizes.length == 0 ? 1 : Describe.median(sizes) / 10;
        return points.stream().allMatch(point -> point.value() > 0) ? Math::log : value -> FastMath.asinh(value / knee);
    }

    /** What the builds' own intervals say, for a history too short to show its noise. */
    private static double expectedNoise(List<Track.Point> points, DoubleUnaryOperator scale) {
        double[] reaches = points.stream()
                .mapToDouble(point -> scale.applyAsDouble(
                                requireNonNull(point.estimate()).interval().high())
                        - scale.applyAsDouble(point.value()))
                .filter(Double::isFinite)
                .toArray();
        return reaches.length == 0 ? Double.NaN : Describe.median(reaches) / DEVIATIONS_IN_INTERVAL;
    }
}
