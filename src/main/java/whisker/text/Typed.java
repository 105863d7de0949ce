package whisker.text;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import whisker.model.Statistic;
import whisker.model.WhiskerException;

/** Reads what a user types for a setting, the same way in the window and on the command line. */
public final class Typed {
    private static final String NUMBER = "([-+−]?(?:\\d{1,12}(?:[.,]\\d{0,12})?|[.,]\\d{1,12}))";
    private static final Pattern SHARE = Pattern.compile(NUMBER + "\\s*(%?)");
    private static final Pattern DURATION = Pattern.compile("(?i)" + NUMBER + "\\s*(ms|s|sec|m|min|h|)");
    private static final Pattern PERCENTILE = Pattern.compile("(?i)p?\\(?(\\d{1,2}(?:[.,]\\d{1,4})?)\\)?%?");

    private Typed() {}

    /** {@code 5%} or {@code 0.05}. A bare number of 1 or more is a percentage, since no setting is that large. */
    public static double share(String text) {
        Matcher match = match(SHARE, text, "a percentage such as 5%");
        BigDecimal number = number(match.group(1));
        boolean percent = !match.group(2).isEmpty() || number.compareTo(BigDecimal.ONE) >= 0;
        return (percent ? number.movePointLeft(2) : number).doubleValue();
    }

    /** {@code 30s}, {@code -1.5m}, {@code 500ms}. A bare number is seconds. */
    public static double seconds(String text) {
        Matcher match = match(DURATION, text, "a time such as 30s, 2m or -10s");
        double number = number(match.group(1)).doubleValue();
        return switch (match.group(2).toLowerCase(Locale.ROOT)) {
            case "ms" -> number / 1000;
            case "m", "min" -> number * 60;
            case "h" -> number * 3600;
            default -> number;
        };
    }

    /** {@code p99.9}, {@code 99.9} or k6's {@code p(99.9)}. */
    public static Statistic percentile(String text) {
        String example = "a percentile between 0 and 100, such as p99.9";
        int millionths = number(match(PERCENTILE, text, example).group(1))
                .movePointRight(4)
                .intValueExact();
        if (millionths == 0) {
            throw notA(example, text);
        }
        return Statistic.percentile(millionths);
    }

    public static Statistic statistic(String text) {
        return Stream.of(Statistic.MEAN, Statistic.THROUGHPUT, Statistic.ERRORS, Statistic.DROPS)
                .filter(statistic -> statistic.key().equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseGet(() -> percentile(
                        match(PERCENTILE, text, "mean, throughput, errors, drops or a percentile such as p99")
                                .group()));
    }

    private static Matcher match(Pattern pattern, String text, String what) {
        Matcher match = pattern.matcher(text.strip());
        if (!match.matches()) {
            throw notA(what, text);
        }
        return match;
    }

    private static WhiskerException notA(String what, String text) {
        return new WhiskerException("'" + Names.shorten(text, 40) + "' is not " + what + ".");
    }

    private static BigDecimal number(String text) {
        return new BigDecimal(text.replace(',', '.').replace('−', '-'));
    }
}
