package whisker.formats.k6;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whisker.formats.Limits;
import whisker.formats.Request;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Statistic;
import whisker.model.Unit;

/** What k6 says at the end of a run, whichever way it was saved. Times are in milliseconds. */
final class K6Summary {
    private static final String SUCCESSES = K6Run.REQUEST + "{expected_response:true}";
    private static final Pattern NAMED = Pattern.compile("name:(.*)");

    private record Trend(Figures figures, Unit unit) {}

    private final Map<String, Trend> trends = new LinkedHashMap<>();
    private final Map<String, Figures> counters = new HashMap<>();
    private final Map<String, Figures> checks = new LinkedHashMap<>();
    private final Map<String, Boolean> thresholds = new LinkedHashMap<>();

    /** Of two values for one metric the first counts, since totals come before each scenario's. */
    void trend(String metric, Figures figures, Unit unit) {
        trends.putIfAbsent(metric, new Trend(figures, K6Run.isBuiltIn(base(metric)) ? Unit.MS : unit));
        Limits.checkSeries(trends.size());
    }

    void counter(String metric, double count, double perSecond) {
        counters.putIfAbsent(metric, Figures.NONE.with(Figures.COUNT, count).with(Statistic.THROUGHPUT, perSecond));
        Limits.checkSeries(counters.size());
    }

    /** For {@code http_req_failed}, the matches are the failures. */
    void rate(String metric, double matches, double total) {
        counters.putIfAbsent(metric, Figures.NONE.with(Figures.COUNT, total).with(Figures.FAILED, matches));
        Limits.checkSeries(counters.size());
    }

    /** Checks of one name in several groups add up. */
    void check(String name, double passes, double fails) {
        Figures known = checks.getOrDefault(name, ToolFigures.counts(0, 0, Double.NaN));
        checks.put(
                name,
                Figures.NONE
                        .with(Figures.COUNT, known.get(Figures.COUNT) + passes)
                        .with(Figures.FAILED, known.get(Figures.FAILED) + fails));
        Limits.checkSeries(checks.size());
    }

    void threshold(String metric, String condition, boolean passed) {
        thresholds.putIfAbsent((metric + " " + condition).strip(), passed);
        Limits.checkSeries(thresholds.size());
    }

    boolean hasResults() {
        return !trends.isEmpty();
    }

    void emit(ToolRun run) {
        run.ownFigures("k6 interpolates between samples and includes failed, set-up and tear-down requests");
        thresholds.forEach((threshold, passed) -> {
            run.detail("threshold " + threshold, passed ? "passed" : "failed");
            if (!passed) {
                run.warn(ToolRun.THRESHOLD_FAILED, "k6's threshold '" + threshold + "' failed.");
            }
        });
        double dropped = counter("dropped_iterations").get(Figures.COUNT);
        Trend all = trends.get(K6Run.REQUEST);
        if (all != null) {
            run.summary(Unit.MS, 0, all(all.figures, run).with(Figures.SKIPPED, dropped));
        }
        trends.forEach((metric, trend) -> emit(metric, trend, run));
        checks.forEach((name, counts) -> run.add(K6Run.check(name), new Evidence.Reported(), counts));
        if (dropped > 0) {
            run.warn(K6Run.DROPPED, K6Run.droppedMessage((long) dropped));
        }
    }

    /** The successes' own figures, where k6 gave them, with its headline figures kept beside. */
    private Figures all(Figures headline, ToolRun run) {
        Figures counts = counts("");
        Trend successes = trends.get(SUCCESSES);
        if (successes == null) {
            run.includesFailures(counts.get(Figures.FAILED));
        }
        Map<String, Double> figures = new HashMap<>((successes == null ? headline : successes.figures).byKey());
        headline.byKey().forEach((key, value) -> figures.put(Figures.HEADLINE + key, value));
        return counts.get(Figures.COUNT) == 0 ? counts : new Figures(figures).and(counts);
    }

    private void emit(String metric, Trend trend, ToolRun run) {
        String base = base(metric);
        String tags = metric.substring(base.length());
        // Scripts define sub-metrics to have them printed, and those that nothing matched are all zeros.
        if (K6Run.IGNORED.contains(base)
                || metric.equals(K6Run.REQUEST)
                || metric.equals(SUCCESSES)
                || metric.equals("group_duration")
                || (!tags.isEmpty() && trend.figures.get(Statistic.MAX) == 0)) {
            return;
        }
        if (base.equals(K6Run.REQUEST)) {
            Matcher named = NAMED.matcher(tags.replaceAll("^\\{|}$", ""));

            run.summary(
                    Request.of(named.matches() ? named.group(1) : "requests " + tags, "", true),
                    Unit.MS,
                    0,
                    trend.figures.and(counts(tags)));
        } else {
            run.askForUnit(trend.unit);
            run.add(
                    K6Run.trend(
                            base,
                            base.equals("group_duration") ? tags.replaceAll("^\\{group:(::)?|}$", "") : tags,
                            trend.unit),
                    new Evidence.Reported(),
                    trend.figures);
        }
    }

    private Figures counts(String tags) {
        Figures requests = counter("http_reqs" + tags);
        Figures failures = counter("http_req_failed" + tags);
        double total = failures.get(Figures.COUNT) >= 0 ? failures.get(Figures.COUNT) : requests.get(Figures.COUNT);
        return ToolFigures.counts(total, failures.get(Figures.FAILED), requests.get(Statistic.THROUGHPUT));
    }

    private Figures counter(String metric) {
        return counters.getOrDefault(metric, Figures.NONE);
    }

    private static String base(String metric) {
        return metric.indexOf('{') < 0 ? metric : metric.substring(0, metric.indexOf('{'));
    }
}
