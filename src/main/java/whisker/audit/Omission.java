package whisker.audit;

import java.util.Optional;
import whisker.analysis.Correction;
import whisker.analysis.Estimate;
import whisker.analysis.Loads;
import whisker.analysis.SeriesSummary;
import whisker.model.Evidence;
import whisker.model.Statistic;
import whisker.text.Quantities;

/** Whether stalls hid behind clients that stopped sending. */
final class Omission {
    private static final double NOTABLE = 2;

    static final Check COORDINATED = new Check(
            "coordinated-omission",
            "Stalls hidden by a closed loop",
            "Its clients sent nothing while they waited, so the measured tail is far better than users would see.",
            "Apply load at a fixed rate, as pgbench -R, wrk2 or vegeta do.",
            "heatmap",
            inquiry -> inquiry.examine(inquiry.seen().loads(), item -> examine(item, inquiry)));

    private Omission() {}

    private static Optional<Inquiry.Case> examine(Inquiry.Item item, Inquiry inquiry) {
        SeriesSummary summary = item.summary();
        if (Loads.loop(item.series()) == Loads.Loop.OPEN) {
            return Optional.empty();
        }
        Optional<Correction> correction = Correction.of(
                summary, inquiry.seen().interval(), inquiry.study().options());
        if (correction.isEmpty()) {
            if (!item.series().evidence().hasDistribution() || Correction.hasStall(summary)) {
                inquiry.cannotTell(
                        item.series().evidence() == Evidence.Kind.SAMPLES
                                ? "a stall, in a loop that may be open or closed"
                                : "no raw samples");
            }
            return Optional.empty();
        }
        double measured = summary.estimate(Statistic.P99).map(Estimate::value).orElse(Double.NaN);
        double ratio = correction.get().percentiles().getOrDefault(Statistic.P99, Double.NaN) / measured;
        return Optional.of(new Inquiry.Case(
                        item,
                        ratio,
                        "stalled for up to "
                                + summary.estimate(Statistic.MAX).orElseThrow().text()
                                + ". Its measured p99 is " + Quantities.of(measured, summary.unit())
                                + "; derived with the requests that were never sent, it has "
                                + correction.get().text(summary.unit())))
                .filter(_ -> ratio > NOTABLE);
    }
}
