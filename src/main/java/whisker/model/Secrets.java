package whisker.model;

import java.util.List;
import java.util.regex.Pattern;

/** Takes credentials and query strings out of text that becomes a name. */
public final class Secrets {
    private static final String VALUE = "(\"[^\"]*\"|'[^']*'|[^\\s'\"]+)";
    private static final String SECRET_WORD =
            "(?:password|passwd|pwd|secret|token|api[-_]?key|access[-_]?key|credentials?)";
    private static final Pattern USER_IN_URL = Pattern.compile("(://)[^/\\s'\"]{1,500}@");
    private static final Pattern QUERY = Pattern.compile(
            "((?:://|(?<![^\\s'\"])(?:[\\w.:-]{0,200}/|[\\w.-]{1,200}:\\d{2,5}))[^\\s?'\"]{0,2000}+)\\?[^\\s'\"]+");
    private static final List<Pattern> SECRET_VALUES = List.of(
            Pattern.compile("(?i)(" + SECRET_WORD + "['\"]? *[:=] +['\"`]|" + SECRET_WORD + "['\"]:['\"])[^'\"`]+"),
            Pattern.compile("(jdbc:oracle:\\w{1,10}:)[^\\s@]{1,200}(?=@)"),
            Pattern.compile("(\\bsshpass -p ?|\\bcurl .{0,500}? (?:-b|--cookie)[ =])" + VALUE),
            Pattern.compile("((?:Bearer|Basic) )(?=[\\w.~+/=-]{0,200}\\d)[\\w.~+/=-]{6,}"),
            Pattern.compile("(?i)(" + SECRET_WORD + "=|(?<!\\S)-[\\w.-]{0,40}" + SECRET_WORD + " +)" + VALUE),
            Pattern.compile("(?i)((?:authorization|cookie|" + SECRET_WORD + "): *)[^'\"]+"),
            Pattern.compile("((?<!\\S)(?:-u|--user)[ =]?)['\"]?[^\\s:]{1,200}:\\S+"),
            Pattern.compile(
                    "(\\b(?:mysql\\w{0,10}|mariadb|redis-\\w{1,10}) .{0,500}?(?:(?<= )-p(?=\\S)|(?<= )-a ))" + VALUE));

    private static final Pattern SECRET_PAIR = Pattern.compile("(?i)(" + SECRET_WORD + " )[^\\s,]+(?=,|$)");
    private static final Pattern SECRET_NAME = Pattern.compile("(?i)" + SECRET_WORD + "$");

    private Secrets() {}

    /** For a list of keys with their values, such as {@code user app, password x}. */
    public static String removedFromPairs(String text) {
        return SECRET_PAIR.matcher(text).replaceAll("$1…");
    }

    /** Whether a setting of this name holds a credential. */
    public static boolean isNamedBy(String key) {
        return SECRET_NAME.matcher(key).find();
    }

    public static String removedFrom(String text) {
        String clean = QUERY.matcher(USER_IN_URL.matcher(text).replaceAll("$1")).replaceAll("$1");
        for (Pattern secret : SECRET_VALUES) {
            clean = secret.matcher(clean).replaceAll("$1…");
        }
        return clean;
    }
}
