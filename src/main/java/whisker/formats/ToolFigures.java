package whisker.formats;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import whisker.model.Figures;
import whisker.model.Statistic;

/** Builds the {@link Figures} of a tool's summary. */
public final class ToolFigures {
    private static final Pattern PERCENTILE = Pattern.compile(
            "(?:p|pct|perc|percentile)[ _(]?(\\d{1,6}(?:[._,]\\d{1,4})?)\\)?|(\\d{1,3}(?:[.,]\\d{1,4})?) ?(?:%+(?:ile)?|(?:th|st|nd|rd)(?: percentile)?)");

    private ToolFigures() {}

    /** Counts and throughput, which is of successes, from a total and a rate that include failures. */
    public static Figures counts(double total, double failed, double perSecond) {
        double successes = Math.max(0, failed > 0 ? total - failed : total);
        return Figures.NONE
                .with(Figures.COUNT, successes)
                .with(Figures.FAILED, failed >= 0 ? failed : Double.NaN)
                .with(Statistic.THROUGHPUT, failed > 0 && total > 0 ? perSecond * successes / total : perSecond);
    }

    /** Adds a figure under a tool's label for it, unless that is no statistic of latency. */
    public static Figures with(Figures figures, String label, double value) {
        Statistic statistic = statistic(label);
        return statistic != null ? figures.with(statistic, value) : figures;
    }

    /** Adds every field of a JSON object that is a statistic of latency. */
    public static Figures withAll(Figures figures, Tree object) {
        Figures all = figures;
        for (Map.Entry<String, Tree> field : object.fields().entrySet()) {
            all = with(all, field.getKey(), field.getValue().number());
        }
        return all;
    }

    /** Knows {@code avg}, {@code med}, {@code p(95)}, {@code 95%}, {@code 95th}, {@code p999} and their like. */
    public static @Nullable Statistic statistic(String label) {
        String word = label.strip().toLowerCase(Locale.ROOT);
        return switch (word) {
            case "mean", "avg", "average" -> Statistic.MEAN;
            case "med", "median" -> Statistic.P50;
            case "min", "minimum", "fastest" -> Statistic.MIN;
            case "max", "maximum", "slowest" -> Statistic.MAX;
            default -> percentile(word);
        };
    }

    private static @Nullable Statistic percentile(String word) {
        Matcher match = PERCENTILE.matcher(word);
        if (!match.matches()) {
            return null;
        }
        String digits = requireNonNullElse(match.group(1), match.group(2)).replace('_', '.');
        double percent = Numbers.orNaN(digits.matches("99\\d+") ? "99." + digits.substring(2) : digits);
        return percent == 0
                ? Statistic.MIN
                : percent == 100
                        ? Statistic.MAX
                        : percent < 100 ? Statistic.percentile((int) Math.round(percent * 10_000)) : null;
    }
}
