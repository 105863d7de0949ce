package whisker.analysis;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import whisker.model.Build;
import whisker.model.Verdict;
import whisker.stats.FalseDiscovery;

/** The one place where numbers become verdicts. Thresholds apply to logarithms, so swapping the builds mirrors them. */
final class Verdicts {

    private static final double LARGE_SHARE = 0.05;
    private static final int FEWEST_IN_A_BURST = 30;

    private Verdicts() {}

    static List<Row> give(List<Row> rows, Build baseline, Options options) {
        double[] q = FalseDiscovery.adjust(
                rows.stream().mapToDouble(row -> row.change().p()).toArray());
        List<Row> judged = IntStream.range(0, rows.size())
                .mapToObj(i -> rows.get(i).change().isTested()
                        ? rows.get(i).with(q[i], of(rows.get(i), q[i], options), "")
                        : rows.get(i))
                .toList();
        Doubts doubts = new Doubts(judged, baseline);
        return judged.stream()
                .map(row -> row.verdict() != Verdict.BETTER
                        ? row
                        : doubts.about(row)
                                .map(reason -> row.with(row.q(), Verdict.POSSIBLY_BETTER, reason))
                                .orElse(row))
                .toList();
    }

    private static Verdict of(Row row, double q, Options options) {
        Interval interval = row.change().interval();
        boolean share = row.statistic().isShare();
        boolean aboveNoise = row.size() > (share ? 0 : Math.log1p(options.noiseThreshold()));
        double matters = Math.log1p(options.changeThatMatters());
        boolean same = share
                ? Math.max(-interval.low(), interval.high()) < Options.SHARE_THAT_MATTERS || bothZero(row)
                : (Math.log1p(interval.low()) > -matters && Math.log1p(interval.high()) < matters);
        if (q < 1 - options.confidence() && aboveNoise) {
            return row.leansWorse() ? Verdict.WORSE : Verdict.BETTER;
        }
        if (same) {
            return Verdict.SAME;
        }
        if ((row.change().p() < 1 - options.confidence() && aboveNoise) || isLargeBurst(row)) {
            return row.leansWorse() ? Verdict.POSSIBLY_WORSE : Verdict.POSSIBLY_BETTER;
        }
        return Verdict.INCONCLUSIVE;
    }

    /** Failures in one run of three pass no test of runs, yet they are too many to call nothing. */
    private static boolean isLargeBurst(Row row) {
        double operations = Math.min(
                requireNonNull(row.baseline()).count(),
                requireNonNull(row.candidate()).count());
        return row.statistic().isShare() && row.size() >= LARGE_SHARE && !(row.size() * operations < FEWEST_IN_A_BURST);
    }

    private static boolean bothZero(Row row) {
        return requireNonNull(row.baseline()).value() == 0
                && requireNonNull(row.candidate()).value() == 0;
    }
}
