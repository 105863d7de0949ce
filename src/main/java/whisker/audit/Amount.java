package whisker.audit;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import whisker.analysis.Estimate;
import whisker.model.Figures;
import whisker.model.Run;
import whisker.model.Span;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.text.Quantities;
import whisker.text.Typed;

/** Whether enough was measured. */
final class Amount {
    /** A run of one minute spans a little less between its first sample and its last. */
    private static final double MINUTE = 55;

    static final Check SHORT_RUN = new Check(
            "short-run",
            "Short runs",
            "A short run measures caches filling, and misses checkpoints, vacuums and collections.",
            "Run for a fixed duration of some minutes.",
            "timeline",
            Amount::shortRun);

    static final Check SINGLE_RUN = new Check(
            "single-run",
            "No repeats",
            "One run says nothing of how far the next would differ, so its intervals rest on assumed noise.",
            "Make three runs or forks at least, and five if you can.",
            "runs",
            inquiry -> inquiry.examine(
                    inquiry.seen().principal(),
                    item -> Optional.of(new Inquiry.Case(item, 0, "has one run"))
                            .filter(_ -> item.summary().runs() == 1)));

    static final Check THIN_TAIL = new Check(
            "thin-tail",
            "Thin tail",
            "Such a percentile is little more than one of the slowest samples.",
            "Measure longer, or report a lower percentile.",
            "percentiles",
            inquiry -> inquiry.examine(
                    inquiry.seen().items().stream()
                            .filter(item -> item.series().evidence().hasDistribution())
                            .toList(),
                    Amount::thinTail));

    private Amount() {}

    private static void shortRun(Inquiry inquiry) {
        inquiry.examine(inquiry.seen().loads(), item -> {
            double seconds = item.series().stored().stream()
                    .mapToDouble(Amount::seconds)
                    .filter(Double::isFinite)
                    .min()
                    .orElse(Double.NaN);
            if (seconds < MINUTE) {
                return Optional.of(new Inquiry.Case(item, -seconds, "ran for only " + Quantities.of(seconds, Unit.S)));
            }
            if (item.series().id().tool().equals("pgbench")
                    && item.series().runs().getFirst().invocation().details().containsKey("transactions per client")) {
                return Optional.of(new Inquiry.Case(
                        item,
                        -MINUTE,
                        "ran a fixed count of transactions, so a faster build is measured for less time"));
            }
            if (Double.isNaN(seconds)) {
                inquiry.cannotTell("no duration");
            }
            return Optional.empty();
        });
    }

    /** A summary with no clock may state its duration, or else gives its count and its rate. */
    private static double seconds(Run run) {
        Span span = run.invocation().span();
        String stated = run.invocation().details().getOrDefault("duration", "");
        if (span == null && stated.matches("\\d{1,9}(\\.\\d{1,9})? ?(ms|s|m|h)")) {
            return Typed.seconds(stated);
        }
        return span != null && span.seconds() > 0
                ? span.seconds()
                : run.reported().get(Figures.COUNT) / run.reported().get(Statistic.THROUGHPUT);
    }

    private static Optional<Inquiry.Case> thinTail(Inquiry.Item item) {
        List<Statistic> thin = item.summary().statistics().values().stream()
                .filter(Estimate::thin)
                .map(Estimate::statistic)
                .toList();
        return thin.stream()
                .findFirst()
                .map(lowest -> new Inquiry.Case(
                        item,
                        -item.summary().count(),
                        "has " + item.summary().countText() + " samples, so fewer than 10 lie above its "
                                + lowest.key(),
                        Set.copyOf(thin)));
    }
}
