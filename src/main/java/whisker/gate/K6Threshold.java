package whisker.gate;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.Unit;
import whisker.model.WhiskerException;

/**
 * A threshold that k6 saved with its output.
 *
 * @param condition empty where an old k6 printed only a tick or a cross
 * @param judged the runs for which k6 also saved whether it held
 */
record K6Threshold(String metric, String condition, long judged, long failed) {
    static final String TOOL = "k6";

    /** The key of a run's detail. Its value is {@code passed} or {@code failed} where k6 said so. */
    private static final Pattern DETAIL = Pattern.compile("(?s)(?:declared )?threshold ([^\\s{]*(?:\\{.*})?) ?(.*)");

    private static final Pattern REQUESTS = Pattern.compile(
            "(?s)(http_req_duration|http_req_failed|http_reqs)(?:\\{name: ?([^,]*)}|(\\{expected_response: ?true}))?");

    static List<K6Threshold> in(List<Series> series) {
        Map<String, K6Threshold> found = new TreeMap<>();
        series.stream()
                .filter(own -> own.id().tool().equals(TOOL))
                .flatMap(own -> own.runs().stream())
                .collect(Collectors.toMap(
                        run -> run.invocation().source(),
                        run -> run.invocation().details(),
                        (first, _) -> first))
                .values()
                .forEach(details -> details.forEach((key, state) -> {
                    Matcher match = DETAIL.matcher(key);
                    if (match.matches()) {
                        int failed = state.equals("failed") ? 1 : 0;
                        K6Threshold one = new K6Threshold(
                                match.group(1), match.group(2), state.equals("passed") ? 1 : failed, failed);
                        found.merge(one.text(), one, K6Threshold::plus);
                    }
                }));
        return found.values().stream()
                .filter(one -> found.values().stream().noneMatch(one::abbreviates))
                .toList();
    }

    String text() {
        return condition.isEmpty() ? metric : metric + ": " + condition;
    }

    /** Empty if it is about another series, or about something that no series holds, such as a counter or a scenario. */
    Optional<Limit> limitOn(Series series) {
        Matcher requests = REQUESTS.matcher(metric);
        String name = requests.matches() ? requireNonNullElse(requests.group(2), SeriesId.ALL) : metric;
        String ofRate = metric.startsWith("http_req_failed")
                ? "errors"
                : metric.startsWith("http_reqs") ? "throughput" : "none";
        if (!series.id().tool().equals(TOOL) || !series.id().name().equals(name)) {
            return Optional.empty();
        }
        try {
            Limit bare = Limit.parse(condition.strip().replaceFirst("^rate", ofRate));
            boolean isTime = bare.statistic().unit(series.spec().unit()).equals(Unit.MS);
            return Optional.of(new Limit(
                    TOOL + ":" + name, bare.statistic(), bare.relation(), bare.number(), isTime ? "ms" : bare.unit()));
        } catch (WhiskerException _) {
            return Optional.empty();
        }
    }

    /** The console may leave out the metric before its tags, or the condition, where the summary beside it has them. */
    private boolean abbreviates(K6Threshold full) {
        return !equals(full)
                && failed <= full.failed
                && (metric.equals(full.metric) || (metric.startsWith("{") && full.metric.endsWith(metric)))
                && (condition.isEmpty() || condition.equals(full.condition));
    }

    private K6Threshold plus(K6Threshold other) {
        return new K6Threshold(metric, condition, judged + other.judged, failed + other.failed);
    }
}
