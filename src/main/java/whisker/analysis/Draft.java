package whisker.analysis;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.model.Better;
import whisker.model.Measure;
import whisker.model.Run;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.Statistic;
import whisker.model.Verdict;

/**
 * A row before its test, which may learn from all the others.
 *
 * @param contrast null where there is nothing to compare
 */
record Draft(Row row, @Nullable Contrast contrast, Noise noise) {
    /** The rows of one pair of series. */
    static List<Draft> of(SeriesPair pair, Options options) {
        if (pair.named().spec().measure() == Measure.RESTATED) {
            return List.of();
        }
        Summaries.Observed before =
                pair.baseline() == null ? null : Summaries.observeForRows(pair.baseline(), pair.unit(), options);
        Summaries.Observed after =
                pair.candidate() == null ? null : Summaries.observeForRows(pair.candidate(), pair.unit(), options);
        Noise noise = Noise.of(pair.named(), options);
        if (before == null || after == null) {
            Summaries.Observed only = requireNonNull(before == null ? after : before);
            Verdict verdict = before == null ? Verdict.ADDED : Verdict.REMOVED;
            return List.of(untested(pair, Estimates.headline(only.summary()), before, after, verdict, "", noise));
        }
        if (hasFailed(after)) {
            return withErrors(
                    untested(
                            pair,
                            Estimates.headline(before.summary()),
                            hasFailed(before) ? null : before,
                            null,
                            Verdict.FAILED,
                            failure(after),
                            noise),
                    before,
                    after);
        }
        if (hasFailed(before)) {
            return withErrors(
                    untested(
                            pair,
                            Estimates.headline(after.summary()),
                            null,
                            after,
                            Verdict.UNTESTED,
                            failure(before),
                            noise),
                    before,
                    after);
        }
        List<Draft> drafts = options.statistics().stream()
                .filter(statistic -> isCompared(pair, statistic, before, after))
                .map(statistic -> contrasted(pair, statistic, before, after, noise))
                .toList();
        return drafts.isEmpty()
                ? List.of(untested(
                        pair,
                        Estimates.headline(before.summary()),
                        before,
                        after,
                        Verdict.UNTESTED,
                        "The two builds' files share no statistic.",
                        noise))
                : drafts;
    }

    Draft with(Noise learned) {
        return new Draft(row, contrast, learned);
    }

    /** What is remembered is of whole runs, and gives way to a noise that the user states. */
    Draft remembering(int place, Options options) {
        return noise.isKnown() || !options.window().isWhole()
                ? this
                : options.memory()
                        .of(place, row)
                        .map(past -> with(noise.after(past)))
                        .orElse(this);
    }

    /** The row with its change and p. Its verdict waits for q. */
    Row tested(Options options) {
        if (contrast == null) {
            return row;
        }
        boolean directed = row.better() != Better.NEITHER;
        Contrast.Result result = directed ? contrast.test(noise, options) : new Contrast.Result(contrast.plain(), null);
        String caveat = !directed
                ? "Neither direction of this number is better, so it gets no verdict."
                : result.change().isTested()
                        ? ""
                        : Double.isNaN(contrast.logChange())
                                ? "A value of zero or less has no relative interval."
                                : "One figure a side gives nothing to make an interval from. Add runs, or state the noise between runs (in Settings, or with --run-noise).";
        return new Row(
                row.pair(),
                row.statistic(),
                row.baseline(),
                row.candidate(),
                result.change(),
                Double.NaN,
                Verdict.UNTESTED,
                result.sharpness(),
                caveat);
    }

    private static Draft contrasted(
            SeriesPair pair, Statistic statistic, Summaries.Observed before, Summaries.Observed after, Noise noise) {
        return new Draft(
                row(pair, statistic, before, after, Verdict.UNTESTED, ""),
                new Contrast(statistic, seen(before, statistic), seen(after, statistic)),
                noise);
    }

    /** A side on which every operation failed has no time, but it has an error rate. */
    private static List<Draft> withErrors(Draft failed, Summaries.Observed before, Summaries.Observed after) {
        SeriesPair pair = failed.row.pair();
        boolean allFailed = Stream.of(before, after)
                .anyMatch(side -> side.summary().count() == 0 && side.summary().failed() > 0);
        return allFailed && !failed.row.statistic().isShare() && isCompared(pair, Statistic.ERRORS, before, after)
                ? List.of(failed, contrasted(pair, Statistic.ERRORS, before, after, failed.noise))
                : List.of(failed);
    }

    /** A share that is zero on both sides is shown for the errors of {@code all}, and is clutter anywhere else. */
    private static boolean isCompared(
            SeriesPair pair, Statistic statistic, Summaries.Observed before, Summaries.Observed after) {
        boolean both = before.observations().containsKey(statistic)
                && after.observations().containsKey(statistic);
        if (!both || !statistic.isShare()) {
            return both;
        }
        boolean always = statistic.equals(Statistic.ERRORS)
                && (pair.named().id().name().equals(SeriesId.ALL)
                        || pair.named().spec().measure() == Measure.OUTCOMES);
        return always
                || seen(before, statistic).value() > 0
                || seen(after, statistic).value() > 0;
    }

    /** A check that never passes is an error rate of 100%, and no failure to measure. */
    static boolean hasFailed(Series series, double successes) {
        return series.runs().stream().noneMatch(Run::finished)
                || (successes == 0 && series.spec().measure() != Measure.OUTCOMES);
    }

    private static boolean hasFailed(Summaries.Observed side) {
        return hasFailed(side.summary().series(), side.summary().count());
    }

    private static String failure(Summaries.Observed side) {
        return side.summary().count() == 0 ? "It had no successes." : "None of its runs finished.";
    }

    private static Draft untested(
            SeriesPair pair,
            Statistic statistic,
            Summaries.@Nullable Observed before,
            Summaries.@Nullable Observed after,
            Verdict verdict,
            String caveat,
            Noise noise) {
        return new Draft(row(pair, statistic, before, after, verdict, caveat), null, noise);
    }

    private static Row row(
            SeriesPair pair,
            Statistic statistic,
            Summaries.@Nullable Observed before,
            Summaries.@Nullable Observed after,
            Verdict verdict,
            String caveat) {
        return new Row(
                pair,
                statistic,
                estimate(before, statistic),
                estimate(after, statistic),
                Change.NONE,
                Double.NaN,
                verdict,
                null,
                caveat);
    }

    private static @Nullable Estimate estimate(Summaries.@Nullable Observed side, Statistic statistic) {
        return side == null ? null : side.summary().statistics().get(statistic);
    }

    private static Observation seen(Summaries.Observed side, Statistic statistic) {
        return requireNonNull(side.observations().get(statistic));
    }
}
