package whisker.formats.script;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import whisker.formats.Durations;
import whisker.formats.ToolFigures;
import whisker.model.Statistic;
import whisker.model.Unit;

/**
 * A column's name taken apart: {@code read_p99_ms} is the statistic p99, in milliseconds, of the subject "read".
 *
 * @param words all but the unit and the statistic, in lower case
 */
record Heading(
        String text,
        List<String> words,
        @Nullable Unit unit,
        @Nullable Statistic statistic,
        boolean isRate) {
    private static final int LONGEST = 200;
    private static final Pattern CAMEL_CASE = Pattern.compile("(?<=[a-z\\d])(?=[A-Z])");
    private static final Pattern RATE = Pattern.compile(
            "(?<![a-z])(?:(?:ops?|operations|req|reqs|requests|tx|txns?|transactions|queries|msgs?|messages|events|iterations)[ _]?(?:/|per|_| )[ _]?(?:seconds?|secs?|s)|throughput|[rqt]ps)(?![a-z])");
    private static final Pattern PERCENTILE = Pattern.compile(
            "(?<![a-z\\d])(?:(?:p|pct|percentiles?)[ _.(]?(\\d{1,5}(?:[._]\\d{1,3})?)|(\\d{1,2}(?:\\.\\d{1,3})?) ?(?:%(?:ile)?|th))(?!\\d)");
    private static final Pattern BREAK = Pattern.compile("[^\\p{L}\\d\ufffd]+");
    private static final Set<String> LATENCY = Set.of(
            "latency",
            "latencies",
            "lat",
            "duration",
            "durations",
            "elapsed",
            "took",
            "rt",
            "rtt",
            "ttfb",
            "runtime",
            "walltime",
            "responsetime",
            "timings",
            "timing");
    private static final Set<String> FILLER = Set.of(
            "time",
            "times",
            "response",
            "resp",
            "in",
            "per",
            "op",
            "percentile",
            "percentiles",
            "pct",
            "perc",
            "line",
            "stats",
            "statistics",
            "summary",
            "metrics",
            "value",
            "values",
            "samples",
            "raw",
            "result",
            "results");
    private static final Set<String> NO_LATENCY = Set.of(
            "timeout",
            "interval",
            "sleep",
            "warmup",
            "limit",
            "budget",
            "threshold",
            "target",
            "slo",
            "period",
            "std",
            "stddev",
            "stdev",
            "sd",
            "variance",
            "deviation",
            "sem",
            "ci",
            "iqr",
            "margin",
            "bytes",
            "mb",
            "kb",
            "gb",
            "mib",
            "kib",
            "memory",
            "mem",
            "rss",
            "size",
            "percent",
            "ratio",
            "speedup",
            "count",
            "id",
            "offset",
            "epoch",
            "timestamp",
            "ts",
            "start",
            "started",
            "end",
            "ended",
            "date",
            "at",
            "uptime",
            "sum");

    static Heading of(String text) {
        String plain = CAMEL_CASE
                .matcher(
                        Normalizer.normalize(text.substring(0, Math.min(LONGEST, text.length())), Normalizer.Form.NFKC))
                .replaceAll(" ")
                .toLowerCase(Locale.ROOT);
        Matcher rate = RATE.matcher(plain);
        boolean isRate = rate.find();
        Matcher percentile = PERCENTILE.matcher(rate.replaceAll(" "));
        Statistic statistic = percentile.find()
                ? ToolFigures.statistic("p" + requireNonNullElse(percentile.group(1), percentile.group(2)))
                : null;
        Unit unit = null;
        List<String> words = new ArrayList<>();
        for (String word : BREAK.split(percentile.replaceAll(" "), -1)) {
            Unit found = Durations.unit(word);
            Statistic named = ToolFigures.statistic(word);
            if (found != null) {
                unit = found;
            } else if (statistic == null && named != null) {
                statistic = named;
            } else if (!word.isEmpty()) {
                words.add(word);
            }
        }
        // Anything else "per second" is a rate of something other than operations.
        boolean perTime = unit != null && plain.matches(".*(?:/|per[ _]?)(?:s|secs?|seconds?|ms)\\b.*");
        return new Heading(text, perTime ? List.of("ratio") : words, perTime ? null : unit, statistic, isRate);
    }

    /** Whether it says that it is a length of time, with a word or a unit. */
    boolean namesTime() {
        return !isRate && !isOtherQuantity() && (namesLatency() || unit != null || hasAny(Set.of("time", "times")));
    }

    boolean namesLatency() {
        return hasAny(LATENCY) || (hasAny(Set.of("response", "resp")) && hasAny(Set.of("time", "times")));
    }

    /** A setting, a clock, a spread or an amount of something else. */
    boolean isOtherQuantity() {
        return hasAny(NO_LATENCY) && !is("end to end", "end to end latency");
    }

    /** What it is the time or the rate of, where a table has several. */
    String subject() {
        return words.stream()
                .filter(word -> !FILLER.contains(word) && (!LATENCY.contains(word) || word.equals("ttfb")))
                .collect(joining(" "));
    }

    boolean is(String... names) {
        return List.of(names).contains(String.join(" ", words));
    }

    boolean hasAny(Set<String> wanted) {
        return words.stream().anyMatch(wanted::contains);
    }
}
