package whisker.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import whisker.model.Better;
import whisker.model.Build;
import whisker.model.Measure;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.stats.Describe;
import whisker.stats.StudentT;

/**
 * How a series behaves through the course of its runs: a slow start, and a level that keeps moving after it.
 *
 * @param settled where a slow start ends, in seconds or iterations; 0 if there is none
 * @param slowStart how much worse the start is than the rest, as a ratio
 * @param drift the level at the end over the level after the start, if it moves steadily; otherwise 1
 */
public record Settling(boolean clocked, double settled, double slowStart, double drift) {
    private static final int FEWEST_PERIODS = 5;
    private static final int SAMPLES_A_PERIOD = 20;
    private static final double SMALLEST_SLOW_START = Math.log(1.25);
    private static final double SMALLEST_DRIFT = Math.log(1.15);
    private static final double DRIFT_LEVEL = 0.01;
    private static final int TREND_BLOCKS = 20;
    private static final double LARGE_DRIFT = Math.log(1.4);

    /** Empty where there is no course to see, or where the load was meant to vary. */
    public static Optional<Settling> of(Series series) {
        Better better = series.spec().better();
        if (better == Better.NEITHER || series.spec().measure() == Measure.OUTCOMES || isRamp(series)) {
            return Optional.empty();
        }
        Timeline timeline = Timeline.of(series, series.spec().unit(), SAMPLES_A_PERIOD);
        // Half a tick keeps the steps of a coarse clock from looking like a change of level.
        ToDoubleFunction<Timeline.Period> level = period -> (better == Better.LOWER ? 1 : -1)
                * Math.log(series.spec().resolution() / 2
                        + (period.values().size() == 0 ? period.mean() : period.percentile(Statistic.P50)));
        List<Timeline.Period> periods = timeline.periods().stream()
                .filter(period -> Double.isFinite(level.applyAsDouble(period)))
                .toList();
        if (periods.size() < FEWEST_PERIODS) {
            return Optional.empty();
        }
        double[] levels = periods.stream().mapToDouble(level).toArray();
        int start = slowPeriods(levels);
        double[] rest = Arrays.copyOfRange(levels, start, levels.length);
        double excess = start == 0 ? 0 : Describe.mean(Arrays.copyOf(levels, start)) - Describe.median(rest);
        return Optional.of(new Settling(
                timeline.clocked(),
                start == 0 ? 0 : periods.get(start - 1).to(),
                Math.exp(excess),
                Math.exp(trend(rest))));
    }

    public static boolean isRamp(Series series) {
        return series.runs().stream().anyMatch(Ramps::isPlanned);
    }

    /** The whole second, or tenth of one, by which every load in these builds has settled. */
    static double latestIn(List<Build> builds) {
        return builds.stream()
                .flatMap(build -> Loads.principal(build).stream())
                .flatMap(series -> of(series).stream())
                .mapToDouble(Settling::trim)
                .max()
                .orElse(0);
    }

    /** The start of a window of time that leaves the slow start out; 0 where that is not possible or not needed. */
    public double trim() {
        return !clocked ? 0 : settled >= 2 ? Math.ceil(settled) : Math.ceil(10 * settled) / 10;
    }

    /** The leading periods that stand furthest above the second half, if they stand clearly above it and end in the first. */
    private static int slowPeriods(double[] levels) {
        double[] late = Arrays.copyOfRange(levels, levels.length / 2, levels.length);
        double steady = Describe.median(late);
        double jitter = 1.4826
                * Describe.median(Arrays.stream(late)
                        .map(level -> Math.abs(level - steady))
                        .toArray());
        double slack = Math.max(3 * jitter, Math.log(1.1));
        int best = 0;
        double bestSum = 0;
        double sum = 0;
        for (int i = 0; i < levels.length; i++) {
            sum += levels[i] - steady - slack;
            if (sum > bestSum) {
                bestSum = sum;
                best = i + 1;
            }
        }
        double clearly = steady + Math.max(6 * jitter, SMALLEST_SLOW_START);
        boolean slow = best * 50 >= levels.length
                && best * 2 < levels.length
                && Describe.mean(Arrays.copyOf(levels, best)) > clearly
                && levels[0] > steady + slack;
        return slow ? best : 0;
    }

    /** The rise of a straight line through the levels, or 0 unless it is large and more than wandering noise explains. */
    private static double trend(double[] fine) {
        // In short periods the noise of sampling would hide how alike neighbours are.
        double[] levels = medians(fine, Math.min(TREND_BLOCKS, fine.length));
        int count = levels.length;
        SimpleRegression line = new SimpleRegression();
        IntStream.range(0, count).forEach(i -> line.addData(i, levels[i]));
        double rise = line.getSlope() * (count - 1);
        if (count < FEWEST_PERIODS || Math.abs(rise) < SMALLEST_DRIFT || !movesOneWay(levels, 4, rise)) {
            return 0;
        }
        // A curve fits a line badly however steady it is, so a large one needs only to keep its direction.
        if (count >= 10 && Math.abs(rise) > LARGE_DRIFT && movesOneWay(levels, 10, rise)) {
            return rise;
        }
        double[] off = IntStream.range(0, count)
                .mapToDouble(i -> levels[i] - line.predict(i))
                .toArray();
        double alike =
                IntStream.range(1, count).mapToDouble(i -> off[i] * off[i - 1]).sum()
                        / Math.max(1e-18, line.getSumSquaredErrors());
        // Fitting a line hides some of the neighbours' likeness, which the second term puts back.
        double memory = Math.clamp(alike + (2 + 5 * Math.max(0, alike)) / count, 0, 0.98);
        double independent = count * (1 - memory) / (1 + memory);
        double t = line.getSlope() / Math.max(1e-12, line.getSlopeStdErr()) * Math.sqrt(independent / count);
        return StudentT.twoSidedP(t, Math.max(2, independent - 2)) < DRIFT_LEVEL ? rise : 0;
    }

    private static boolean movesOneWay(double[] levels, int parts, double direction) {
        double[] medians = medians(levels, parts);
        return IntStream.range(1, parts).allMatch(i -> (medians[i] - medians[i - 1]) * direction > 0);
    }

    private static double[] medians(double[] levels, int parts) {
        return IntStream.range(0, parts)
                .mapToDouble(i -> Describe.median(
                        Arrays.copyOfRange(levels, i * levels.length / parts, (i + 1) * levels.length / parts)))
                .toArray();
    }
}
