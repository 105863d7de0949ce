package whisker.text;

import static java.util.stream.Collectors.groupingBy;

import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import whisker.model.Diagnostic;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.Statistic;
import whisker.model.Verdict;

/** Makes users' names fit to show. */
public final class Names {
    private static final Pattern PACKAGE = Pattern.compile("^(?:[a-z_][a-z0-9_]*+\\.)++(?=[A-Z])");
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069\\ufffe\\uffff\\p{Cs}]");

    private Names() {}

    /** With control characters replaced, so that a name cannot steer a terminal, break a line or spoil XML. */
    public static String printable(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i)) || (text.charAt(i) >= 0x2028 && text.charAt(i) != '−')) {
                return UNPRINTABLE.matcher(text).replaceAll("\ufffd");
            }
        }
        return text;
    }

    /** A benchmark's name without its Java package. */
    public static String withoutPackage(String label) {
        return label.indexOf('.') < 0 ? label : PACKAGE.matcher(label).replaceFirst("");
    }

    /** A series in a sentence: no Java package, and {@code all} with its tool. */
    public static String brief(Series series) {
        String label = printable(withoutPackage(series.label()));
        return series.id().name().equals(SeriesId.ALL) ? series.id().tool() + " " + label : label;
    }

    /** Takes the Java package off each label, except where that would make two of these alike. */
    public static UnaryOperator<String> briefAmong(Stream<String> labels) {
        Map<String, Long> uses = labels.distinct().collect(groupingBy(Names::withoutPackage, Collectors.counting()));
        return label -> printable(uses.getOrDefault(withoutPackage(label), 0L) > 1 ? label : withoutPackage(label));
    }

    /** Shortens a label by the names of its parameters first, since their values and its own name tell it from others. */
    public static String compact(String label, int most) {
        return shorten(label.length() <= most ? label : label.replaceAll("(?<=\\[|, )[^\\[\\],=]{1,60}=", ""), most);
    }

    /** Shortens from the left, since names differ most at their ends. */
    public static String shorten(String text, int most) {
        int length = text.codePointCount(0, text.length());
        return length <= most ? text : "…" + text.substring(text.offsetByCodePoints(0, length - most + 1));
    }

    public static String of(Verdict verdict) {
        return capitalised(verdict.key().replace('-', ' '));
    }

    /** As the header of a column. */
    public static String of(Statistic statistic) {
        return statistic.isPercentile() ? statistic.key() : capitalised(statistic.key());
    }

    public static String capitalised(String words) {
        return words.isEmpty() ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** The name itself if it can be claimed, or else the first of its numbered forms, from 2, that can. */
    public static String claimed(String name, IntFunction<String> numbered, Predicate<String> claim) {
        String free = name;
        for (int n = 2; !claim.test(free); n++) {
            free = numbered.apply(n);
        }
        return free;
    }

    /** A name that is safe as a file's on any system. */
    public static String forFile(String text) {
        String safe = text.replaceAll("[^\\p{L}\\p{N}]+", "-").replaceAll("^-|-$", "");
        return safe.isEmpty() ? "chart" : shorten(safe, 60).replace("…", "");
    }

    public static String of(Diagnostic diagnostic) {
        String line = diagnostic.line() == null ? "" : ":" + diagnostic.line();
        return printable((diagnostic.file() == null ? "" : diagnostic.file() + line + ": ") + diagnostic.message());
    }
}
