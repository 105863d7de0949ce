package whisker.analysis;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.FDistribution;
import org.jspecify.annotations.Nullable;
import whisker.model.Statistic;
import whisker.stats.Describe;
import whisker.stats.NormalMixture;
import whisker.stats.Scatter;
import whisker.stats.StudentT;

/** Two builds' observations of one statistic, and the test of their difference. */
final class Contrast {
    private static final double POWER = 0.8;
    /** How often pairing may be taken up for runs that did not really move together. */
    private static final double PAIRING_LEVEL = 0.01;

    private static final int FEWEST_PAIRS = 3;
    private static final int MOST_RUNS_ADVISED = 10_000;

    /** A change, with how sharp the test of it was unless there was none. */
    record Result(Change change, @Nullable Sharpness sharpness) {}

    private final Statistic statistic;
    private final Observation baseline;
    private final Observation candidate;
    private final double floor;
    private final double logChange;
    private final Schedule schedule;
    private final Scatter scatter;

    Contrast(Statistic statistic, Observation baseline, Observation candidate) {
        this.statistic = statistic;
        this.baseline = baseline;
        this.candidate = candidate;
        floor = Math.max(baseline.floor(), candidate.floor());
        logChange = Observation.logarithm(candidate.value(), floor) - Observation.logarithm(baseline.value(), floor);
        Scatter apart = Ramps.without(
                pooledScatter(),
                Stream.concat(baseline.runs().stream(), candidate.runs().stream())
                        .toList());
        Scatter paired = statistic.isShare() ? null : paired(apart);
        schedule = paired != null ? Schedule.PAIRED : Schedule.of(baseline.runs(), candidate.runs());
        scatter = paired != null ? paired : apart;
    }

    Scatter scatter() {
        return scatter;
    }

    /** NaN where a value has no logarithm. */
    double logChange() {
        return logChange;
    }

    Schedule schedule() {
        return schedule;
    }

    boolean showsNoise() {
        return baseline.showsNoise() || candidate.showsNoise();
    }

    /** The change with no test. */
    Change plain() {
        double from = baseline.value() < floor ? 0 : baseline.value();
        double to = candidate.value() < floor ? 0 : candidate.value();
        double change = statistic.isShare()
                ? candidate.value() - baseline.value()
                : from == to ? 0 : from < 0 ? Double.NaN : to / from - 1;
        return new Change(change, Interval.NONE, Double.NaN);
    }

    Result test(Noise noise, Options options) {
        boolean backToBack = schedule == Schedule.BACK_TO_BACK;
        if (statistic.isShare()) {
            return new Result(
                    Shares.change(baseline, candidate, backToBack, options.confidence()),
                    new Sharpness(
                            NoiseSource.COUNTS, schedule, Double.NaN, Later.known(Double.NaN), 0, Interval.NONE, null));
        }
        if (Double.isNaN(logChange) || !(showsNoise() || noise.isKnown())) {
            return new Result(plain(), null);
        }
        NormalMixture oneRun = noise.errorOfOneRun(scatter);
        double runs = backToBack
                ? 2
                : 1.0 / baseline.runs().size() + 1.0 / candidate.runs().size();
        double shared = noise.shared(scatter, schedule) + pairingGap();
        NormalMixture error = oneRun.scaled(runs, shared);
        double tick = tickSlack();
        double reach = error.halfWidth(options.confidence()) + tick;
        double value = plain().value();
        Interval interval = new Interval(
                value == -1 ? -1 : Math.expm1(logChange - reach),
                Double.isInfinite(value) ? value : Math.expm1(logChange + reach));
        // The mixture is made again, since it is too large to keep for every row.
        Later<Double> detectable = new Later<>(() -> Math.expm1(
                reach + noise.errorOfOneRun(scatter).scaled(runs, shared).halfWidth(2 * POWER - 1)));
        return new Result(
                new Change(value, interval, error.twoSidedP(Math.max(0, Math.abs(logChange) - tick))),
                new Sharpness(
                        noise.source(),
                        schedule,
                        oneRun.typicalDeviation(),
                        detectable,
                        runsNeeded(oneRun.typicalDeviation(), tick, options),
                        withinRuns(tick, options),
                        noise.past()));
    }

    /** One tick of the clock, as a log ratio. That much of any difference is no evidence. */
    private double tickSlack() {
        double tick = Math.max(baseline.tick(), candidate.tick());
        return tick == 0 ? 0 : Math.log1p(tick / Math.max(floor, Math.min(baseline.value(), candidate.value())));
    }

    private Scatter pooledScatter() {
        double runs = 0;
        double within = 0;
        double slices = 0;
        for (Observation side : List.of(baseline, candidate)) {
            if (!Double.isNaN(side.within())) {
                runs += side.runs().size();
                within += side.within() * side.runs().size();
                slices += side.slices() * side.runs().size();
            }
        }
        return new Scatter(
                baseline.squares() + candidate.squares(),
                baseline.runs().size() + candidate.runs().size() - 2,
                within / Math.max(1, runs),
                slices / Math.max(1, runs));
    }

    /** Pairing halves the degrees of freedom, so it is used only where the pairs clearly share their noise. */
    private @Nullable Scatter paired(Scatter apart) {
        int pairs = baseline.runs().size();
        if (pairs < FEWEST_PAIRS || !Schedule.alternates(baseline.runs(), candidate.runs())) {
            return null;
        }
        double ofDifferences = Describe.sumOfSquares(combinedLogs(-1));
        double ratio = Describe.sumOfSquares(combinedLogs(1)) / ofDifferences;
        boolean shared = ratio > 1
                && (Double.isInfinite(ratio)
                        || new FDistribution(null, pairs - 1, pairs - 1).cumulativeProbability(ratio)
                                > 1 - PAIRING_LEVEL);
        return shared ? new Scatter(ofDifferences / 2, pairs - 1, apart.within(), apart.slices()) : null;
    }

    private double[] combinedLogs(int signOfBaseline) {
        return IntStream.range(0, baseline.runs().size())
                .mapToDouble(i -> Observation.logarithm(candidate.runs().get(i).value(), floor)
                        + signOfBaseline
                                * Observation.logarithm(baseline.runs().get(i).value(), floor))
                .toArray();
    }

    /** Pairs pin down their mean change, from which the change of the pooled values may stray. */
    private double pairingGap() {
        double gap = schedule == Schedule.PAIRED ? logChange - Describe.mean(combinedLogs(-1)) : 0;
        return gap * gap;
    }

    private static int runsNeeded(double deviation, double tick, Options options) {
        double visible = Math.log1p(options.changeThatMatters()) - tick;
        double least = quantiles(MOST_RUNS_ADVISED, options);
        for (int runs = 2;
                visible > 0 && runs <= MOST_RUNS_ADVISED;
                runs += runs < 30 ? 1 : runs < 100 ? 10 : runs < 1000 ? 100 : 1000) {
            double room = visible / (deviation * Math.sqrt(2.0 / runs));
            if (least <= room && quantiles(runs, options) <= room) {
                return runs;
            }
        }
        return 0;
    }

    private static double quantiles(int runs, Options options) {
        return StudentT.quantile((1 + options.confidence()) / 2, 2 * runs - 2) + StudentT.quantile(POWER, 2 * runs - 2);
    }

    private Interval withinRuns(double tick, Options options) {
        double degrees = Math.floor(2 * (scatter.slices() - 1));
        if (scatter.degrees() > 0 || degrees < 1) {
            return Interval.NONE;
        }
        double reach =
                StudentT.quantile((1 + options.confidence()) / 2, degrees) * Math.sqrt(4 * scatter.within() / degrees)
                        + tick;
        return new Interval(Math.expm1(logChange - reach), Math.expm1(logChange + reach));
    }
}
