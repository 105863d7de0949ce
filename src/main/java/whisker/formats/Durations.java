package whisker.formats;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import whisker.model.Unit;

/** Reads lengths of time that carry their unit: {@code 560.03µs}, {@code 0.0254 secs}, {@code 1m3.5s}. */
public final class Durations {
    private static final Pattern PART =
            Pattern.compile("(\\d{1,30}(?:[.,]\\d{1,30})?(?:[eE][-+]?\\d{1,3})?)\\h?([^\\d\\s]{1,12})");
    private static final Unit MINUTES = Unit.of("min");
    private static final Unit HOURS = Unit.of("hr");

    private Durations() {}

    /** Any spelling of a unit from nanoseconds to seconds, or null. */
    public static @Nullable Unit unit(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "ns", "nsec", "nsecs", "nano", "nanos", "nanosec", "nanosecond", "nanoseconds" -> Unit.NS;
            // The last three are µs after a Windows console has had it.
            case "us",
                    "µs",
                    "μs",
                    "usec",
                    "usecs",
                    "µsec",
                    "micro",
                    "micros",
                    "microsec",
                    "microsecond",
                    "microseconds",
                    "\ufffds",
                    "âµs",
                    "┬╡s" -> Unit.US;
            case "ms", "msec", "msecs", "milli", "millis", "millisec", "millisecond", "milliseconds" -> Unit.MS;
            case "s", "sec", "secs", "second", "seconds" -> Unit.S;
            default -> null;
        };
    }

    /** The unit of its last part, or null if the text is no length of time. */
    public static @Nullable Unit unitOf(String text) {
        return Double.isNaN(in(Unit.NS, text))
                ? null
                : PART.matcher(text)
                        .results()
                        .map(part -> unit(part.group(2)))
                        .filter(Objects::nonNull)
                        .reduce((_, last) -> last)
                        .orElse(Unit.S);
    }

    /** NaN if the text is no length of time. */
    public static double in(Unit wanted, String text) {
        String rest = text.strip();
        Matcher part = PART.matcher(rest);
        double total = rest.isEmpty() ? Double.NaN : 0;
        for (int at = 0; at < rest.length(); at = part.end()) {
            if (!part.region(at, rest.length()).lookingAt()) {
                return Double.NaN;
            }
            total += Numbers.orNaN(part.group(1)) * factor(part.group(2), wanted);
        }
        return total;
    }

    private static double factor(String word, Unit wanted) {
        Unit unit = unit(word);
        return switch (word) {
            case "ps" -> Unit.NS.factorTo(wanted) / 1000;
            case "m", "min" -> MINUTES.factorTo(wanted);
            case "h" -> HOURS.factorTo(wanted);
            default -> unit == null ? Double.NaN : unit.factorTo(wanted);
        };
    }
}
