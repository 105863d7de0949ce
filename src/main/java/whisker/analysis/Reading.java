package whisker.analysis;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.Diagnostic;
import whisker.model.Measure;
import whisker.model.Progress;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.model.WhiskerException;

/**
 * What a history keeps of one build. It holds no runs, so that thousands fit in memory.
 *
 * @param measured when it ran, or null where nothing says
 */
record Reading(
        BuildInfo build,
        @Nullable Instant measured,
        List<Measured> series,
        List<String> caveats,
        List<Diagnostic> notes) {
    /** One series, without its runs. */
    record Measured(Series series, String machine, boolean failed, List<Value> values) {}

    /**
     * One statistic.
     *
     * @param error the standard error that its own runs and the tool's clock show, relative to the value; for a share, of its angle
     */
    record Value(Estimate estimate, int runs, double error) {}

    /** A build that cannot be read gives a note, and does not stop the others. */
    static Reading of(BuildInfo info, Function<BuildInfo, Build> load, Predicate<Series> wanted, Options options) {
        try {
            Build stored = load.apply(info);
            List<Series> chosen = stored.series().stream()
                    .filter(series -> series.spec().measure() != Measure.RESTATED && wanted.test(series))
                    .toList();
            Study study = Study.of(List.of(stored.with(chosen)), options, new Progress());
            return new Reading(
                    info,
                    BuildOrder.measured(stored),
                    study.baseline().series().stream()
                            .map(series -> measure(info, series, options))
                            .toList(),
                    chosen.isEmpty() ? List.of() : study.caveats(),
                    List.of());
        } catch (WhiskerException e) {
            return new Reading(
                    info,
                    null,
                    List.of(),
                    List.of(),
                    List.of(Diagnostic.warning(
                            "unread-build", info.name() + " is not in the history. " + e.getMessage())));
        }
    }

    /** As a summary has them, but only the statistics that can be tested. */
    private static Measured measure(BuildInfo build, Series series, Options options) {
        SeriesData data = SeriesData.lean(series, series.spec().unit(), options);
        boolean failed = Draft.hasFailed(series, data.count());
        List<Value> values = new ArrayList<>();
        for (Statistic statistic : Estimates.testable(series, options)) {
            Observation seen = failed && !statistic.isShare() ? null : data.observe(statistic);
            if (seen != null) {
                Estimate estimate = Estimates.of(data, statistic, seen, options);
                values.add(
                        new Value(estimate.withoutRuns(estimate.unit()), Summaries.runs(data), error(statistic, seen)));
            }
        }
        return new Measured(
                new Series(series.spec(), series.traits(), series.variant(), List.of()),
                Machines.of(build, series),
                failed,
                values);
    }

    private static double error(Statistic statistic, Observation seen) {
        if (statistic.isShare()) {
            return 0.5 / Math.sqrt(Math.max(1, seen.trials()));
        }
        int runs = seen.runs().size();
        double ofRuns = runs < 2 ? 0 : Math.sqrt(seen.squares() / (runs - 1) / runs);
        return Math.max(
                ofRuns, seen.tick() == 0 ? 0 : Math.log1p(seen.tick() / Math.max(seen.floor(), seen.value())) / 2);
    }
}
