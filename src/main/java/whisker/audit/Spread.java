package whisker.audit;

import java.util.Optional;
import whisker.analysis.Loads;
import whisker.analysis.SeriesSummary;
import whisker.analysis.Settling;
import whisker.model.Better;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.Statistic;

/** Whether one number can describe a series. */
final class Spread {
    static final Check SEVERAL_MODES = new Check(
            "several-modes",
            "Several modes",
            "No one number describes it, and a percentile between two humps jumps with their shares.",
            "Find what tells the groups apart, such as cache hits, and measure each.",
            "distribution",
            // A load's "all" mixes different requests on purpose.
            inquiry -> inquiry.examine(
                    inquiry.seen().items().stream()
                            .filter(item -> item.summary().shape() != null && !isMixture(item))
                            .toList(),
                    item -> Optional.of(new Inquiry.Case(item, modes(item), "has " + modes(item) + " separate humps"))
                            .filter(_ -> modes(item) > 1)));

    static final Check WIDE = new Check(
            "wide-spread",
            "Wide spread, with no cause found",
            "Only a large change can show through it.",
            "Add runs, and look for other work on the machine.",
            "runs",
            Spread::wide);

    private Spread() {}

    private static boolean isMixture(Inquiry.Item item) {
        SeriesId id = item.series().id();
        return item.series().spec().better() == Better.NEITHER
                || (id.name().equals(SeriesId.ALL)
                        && item.build().series().stream()
                                        .filter(other -> other.id().tool().equals(id.tool())
                                                && Loads.isLoad(other)
                                                && !other.id().equals(id))
                                        .map(Series::id)
                                        .distinct()
                                        .count()
                                > 1);
    }

    private static int modes(Inquiry.Item item) {
        SeriesSummary.Shape shape = item.summary().shape();
        return shape == null ? 1 : shape.modes();
    }

    private static void wide(Inquiry inquiry) {
        if (Machine.unevenness(inquiry).isEmpty()) {
            inquiry.examine(
                    inquiry.seen().principal().stream()
                            .filter(item -> item.summary().runs() > 1)
                            .toList(),
                    item -> wide(item, inquiry));
        }
    }

    private static Optional<Inquiry.Case> wide(Inquiry.Item item, Inquiry inquiry) {
        Settling course = inquiry.seen().courses().get(item);
        boolean explained = (modes(item) > 1 && !isMixture(item))
                || (course != null && (course.settled() > 0 || course.drift() != 1));
        return item.summary()
                .estimate(Statistic.MEAN)
                .filter(mean ->
                        !explained && mean.wide() && !mean.middleNinety().isKnown())
                .map(mean -> new Inquiry.Case(
                        item, mean.runRange().high() / mean.runRange().low(), "has runs of " + mean.text()));
    }
}
