package whisker.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import whisker.model.Invocation;
import whisker.model.Measure;
import whisker.model.Run;
import whisker.model.Verdict;
import whisker.stats.FalseDiscovery;

/** The one place where numbers become verdicts. Thresholds apply to logarithms, so swapping the builds mirrors them. */
final class Verdicts {
    /** An error rate is the same if its whole interval is within half a percentage point. */
    private static final double SHARE_THAT_MATTERS = 0.005;

    private Verdicts() {}

    static List<Row> give(List<Row> rows, Options options) {
        double[] q = FalseDiscovery.adjust(
                rows.stream().mapToDouble(row -> row.change().p()).toArray());
        List<Row> judged = IntStream.range(0, rows.size())
                .mapToObj(i -> rows.get(i).change().isTested()
                        ? rows.get(i).with(q[i], of(rows.get(i), q[i], options), "")
                        : rows.get(i))
                .toList();
        Set<List<Object>> failingMore = judged.stream()
                .filter(Verdicts::failsMore)
                .map(Verdicts::workload)
                .collect(toSet());
        return judged.stream()
                .map(row -> row.verdict() == Verdict.BETTER ? doubted(row, failingMore) : row)
                .toList();
    }

    private static Verdict of(Row row, double q, Options options) {
        Interval interval = row.change().interval();
        boolean share = row.statistic().isShare();
        boolean aboveNoise = row.size() > (share ? 0 : Math.log1p(options.noiseThreshold()));
        double matters = Math.log1p(options.changeThatMatters());
        boolean same = share
                ? Math.max(-interval.low(), interval.high()) < SHARE_THAT_MATTERS || bothZero(row)
                : (Math.log1p(interval.low()) > -matters && Math.log1p(interval.high()) < matters);
        if (q < 1 - options.confidence() && aboveNoise) {
            return row.leansWorse() ? Verdict.WORSE : Verdict.BETTER;
        }
        if (same) {
            return Verdict.SAME;
        }
        if (row.change().p() < 1 - options.confidence() && aboveNoise) {
            return row.leansWorse() ? Verdict.POSSIBLY_WORSE : Verdict.POSSIBLY_BETTER;
        }
        return Verdict.INCONCLUSIVE;
    }

    private static boolean bothZero(Row row) {
        return requireNonNull(row.baseline()).value() == 0
                && requireNonNull(row.candidate()).value() == 0;
    }

    /** A rate counts as having risen on its own p, since doubt is enough to withhold praise. */
    private static boolean failsMore(Row row) {
        boolean rose =
                row.statistic().isShare() && row.leansWorse() && row.change().p() < 0.05;
        return rose
                || (row.verdict() == Verdict.FAILED && row.pair().named().spec().measure() == Measure.OPERATIONS);
    }

    /** Rows that were measured by the same launches of a tool. */
    private static List<Object> workload(Row row) {
        Invocation first =
                requireNonNull(row.pair().candidate()).runs().getFirst().invocation();
        return List.of(row.pair().tool(), first.source().replaceAll("\\d+", ""));
    }

    /** Work that fails, or is never done, can make what remains look fast. */
    private static Row doubted(Row row, Set<List<Object>> failingMore) {
        if (!row.statistic().isShare() && failingMore.contains(workload(row))) {
            return row.with(
                    row.q(),
                    Verdict.POSSIBLY_BETTER,
                    "Errors, drops or failed checks rose too, and failing can be faster than working.");
        }
        if (!requireNonNull(row.pair().candidate()).runs().stream().allMatch(Run::finished)) {
            return row.with(
                    row.q(),
                    Verdict.POSSIBLY_BETTER,
                    "Some of its runs did not finish, and they may have been the slow ones.");
        }
        return row;
    }
}
