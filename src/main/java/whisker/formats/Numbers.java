package whisker.formats;

import java.util.regex.Pattern;

/** Reads numbers as tools print them. */
public final class Numbers {
    private static final Pattern PLAIN =
            Pattern.compile("[-+]?(\\d{1,400}([.,]\\d{0,400})?|[.,]\\d{1,400})([eE][-+]?\\d{1,4})?");

    private Numbers() {}

    /** Reads a number with a decimal point or comma and no grouping. Anything else is NaN. */
    public static double orNaN(String text) {
        String number = text.strip();
        return PLAIN.matcher(number).matches() ? Double.parseDouble(number.replace(',', '.')) : Double.NaN;
    }
}
