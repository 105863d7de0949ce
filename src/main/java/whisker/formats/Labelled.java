package whisker.formats;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code label: value} lines of a console report. Labels are in lower case, and the first of each counts. */
public final class Labelled {
    private static final int MOST_LABELS = 500;
    private static final Pattern NUMBER = Pattern.compile("\\d+([.,]\\d+)?");

    private final Map<String, String> values = new HashMap<>();

    public void add(String line) {
        int colon = line.indexOf(':');
        if (colon > 0 && values.size() < MOST_LABELS) {
            values.putIfAbsent(
                    line.substring(0, colon).strip().toLowerCase(Locale.ROOT),
                    line.substring(colon + 1).strip());
        }
    }

    public boolean has(String label) {
        return values.containsKey(label);
    }

    /** Empty if there is no such line. */
    public String text(String label) {
        return values.getOrDefault(label, "");
    }

    /** The number that the value starts with, or NaN. */
    public double number(String label) {
        Matcher number = NUMBER.matcher(text(label));
        return number.lookingAt() ? Numbers.orNaN(number.group()) : Double.NaN;
    }

    /** For a count that a tool prints only when it is not zero. */
    public double numberOrZero(String label) {
        return has(label) ? number(label) : 0;
    }
}
