package whisker.gate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import whisker.analysis.Estimate;
import whisker.analysis.Options;
import whisker.analysis.SeriesSummary;
import whisker.analysis.Summaries;
import whisker.model.Build;
import whisker.model.Diagnostic;
import whisker.model.Progress;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.text.Quantities;

/** Holds a build against limits. One that could be held against nothing does not pass. */
final class LimitRules {
    private final List<Ruling> rulings = new ArrayList<>();
    private final List<Diagnostic> notes = new ArrayList<>();

    LimitRules(Build stored, Policy policy, Options options, Progress progress) {
        List<Limit> limits = new ArrayList<>(policy.limits());
        if (policy.savedThresholds()) {
            K6Threshold.in(stored.series()).forEach(threshold -> limits.addAll(takeUp(threshold, stored)));
        }
        List<Series> limited = stored.series().stream()
                .filter(series -> limits.stream().anyMatch(limit -> limit.names(series)))
                .toList();
        List<Statistic> percentiles = limits.stream()
                .map(Limit::statistic)
                .filter(Statistic::isPercentile)
                .toList();
        List<SeriesSummary> summaries = Summaries.of(
                        stored.with(limited), options.withPercentiles(percentiles), progress)
                .series();
        limits.forEach(limit -> hold(limit, summaries));
    }

    List<Ruling> rulings() {
        return rulings;
    }

    List<Diagnostic> notes() {
        return notes;
    }

    /** k6's own word stands, since it saw tags and counters that no series keeps. Returns what is left to judge. */
    private List<Limit> takeUp(K6Threshold threshold, Build build) {
        List<Limit> limits = build.series().stream()
                .flatMap(series -> threshold.limitOn(series).stream())
                .distinct()
                .toList();
        if (threshold.judged() == 0 && !limits.isEmpty()) {
            return limits;
        }
        Standing standing = threshold.failed() > 0
                ? Standing.FAILED
                : threshold.judged() > 0 ? Standing.PASSED : Standing.CANNOT_TELL;
        String runs = Quantities.count(threshold.judged(), "run");
        String reason = switch (standing) {
            case FAILED -> "k6 says that it was broken in " + threshold.failed() + " of " + runs + ".";
            case PASSED -> "k6 says that it held in " + runs + ".";
            case CANNOT_TELL -> "No series holds what it is about. Save k6's summary beside its output.";
        };
        rulings.add(new Ruling(Ruling.Kind.LIMIT, K6Threshold.TOOL, "", threshold.text(), standing, reason, null));
        return List.of();
    }

    private void hold(Limit limit, List<SeriesSummary> summaries) {
        List<SeriesSummary> named = summaries.stream()
                .filter(summary -> limit.names(summary.series()))
                .toList();
        List<SeriesSummary> fitting = named.stream()
                .filter(summary -> limit.appliesTo(summary.series()))
                .toList();
        String misfits = named.stream()
                .map(summary -> limit.misfit(summary.series()))
                .filter(why -> !why.isEmpty())
                .distinct()
                .collect(joining("; "));
        fitting.forEach(summary -> rulings.add(ruling(limit, summary)));
        if (fitting.isEmpty()) {
            String reason = named.isEmpty()
                    ? "It matches no series. Give a whole name as 'whisker summary' lists it, or use *."
                    : "It fits none of its series: " + misfits + ".";
            rulings.add(Ruling.general(Ruling.Kind.LIMIT, limit.text(), Standing.CANNOT_TELL, reason));
        } else if (!misfits.isEmpty()) {
            notes.add(Diagnostic.info(
                    "limit-not-applied",
                    limit.text() + " was not applied to " + (named.size() - fitting.size()) + " series: " + misfits
                            + "."));
        }
    }

    private static Ruling ruling(Limit limit, SeriesSummary summary) {
        Series series = summary.series();
        Statistic statistic = limit.statisticOf(series);
        Estimate estimate = summary.statistics().get(statistic);
        boolean allFailed = summary.count() == 0 && summary.failed() > 0;
        Standing standing =
                estimate != null ? limit.judge(estimate) : allFailed ? Standing.FAILED : Standing.CANNOT_TELL;
        String reason = estimate != null
                ? finding(limit, estimate)
                : allFailed
                        ? "It had no successes."
                        : "Its files (" + series.evidence().key() + ") give no " + statistic.key()
                                + ". Save the tool's raw samples.";
        return Ruling.on(series, Ruling.Kind.LIMIT, limit.condition(), standing, reason, estimate);
    }

    private static String finding(Limit limit, Estimate estimate) {
        double bound = limit.bound(estimate.unit());
        if (Double.isNaN(bound)) {
            return limit.unit().isEmpty()
                    ? "The limit needs a unit, such as " + limit.condition() + "ms."
                    : "The files name no unit. Give it with --unit.";
        }
        boolean close =
                estimate.interval().low() < bound && bound < estimate.interval().high();
        return "Measured " + estimate.fullText()
                + (estimate.isReplacedByRange()
                        ? ", and judged by its pooled value of " + Quantities.of(estimate.value(), estimate.unit())
                                + "."
                        : ".")
                + (close ? " The limit lies within its interval, so another run may fall on the other side." : "");
    }
}
