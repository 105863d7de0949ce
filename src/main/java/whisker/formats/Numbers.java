package whisker.formats;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as tools print them and as spreadsheets save them. */
public final class Numbers {
    private static final Pattern PLAIN =
            Pattern.compile("[-+]?(\\d{1,400}([.,]\\d{0,400})?|[.,]\\d{1,400})([eE][-+]?\\d{1,4})?");
    private static final Pattern GROUPED =
            Pattern.compile("([-+]?[1-9]\\d{0,2}([., '\u2019])\\d{3}(?:\\2\\d{3}){0,6})(?:(?!\\2)[.,](\\d{1,400}))?");

    /** What the mark is in {@code 1,234} or {@code 1.234}, which alone could be read either way. */
    public enum Style {
        DECIMAL_POINT,
        DECIMAL_COMMA,
        /** Either mark groups thousands. */
        WHOLE,
        /** A point is taken as decimal, and a comma is refused. */
        UNKNOWN
    }

    private Numbers() {}

    /** Reads a number with a decimal point or comma and no grouping. Anything else is NaN. */
    public static double orNaN(String text) {
        String number = text.strip();
        long whole = wholeOrNone(number);
        return whole >= 0
                ? (double) whole
                : PLAIN.matcher(number).matches() ? Double.parseDouble(number.replace(',', '.')) : Double.NaN;
    }

    /** The value of up to 15 digits, which a double holds exactly, or -1 for anything else. */
    public static long wholeOrNone(String text) {
        long value = !text.isEmpty() && text.length() <= 15 ? 0 : -1;
        for (int i = 0; i < text.length() && value >= 0; i++) {
            int digit = text.charAt(i) - '0';
            value = digit >= 0 && digit <= 9 ? value * 10 + digit : -1;
        }
        return value;
    }

    /** Reads a number whose thousands may be grouped. Anything else is NaN. */
    public static double orNaN(String text, Style style) {
        String number = plainCharacters(text);
        Matcher grouped = GROUPED.matcher(number);
        if (!grouped.matches()) {
            return orNaN(number);
        }
        if (isAmbiguous(number)) {
            boolean comma = grouped.group(2).equals(",");
            if (comma && style == Style.UNKNOWN) {
                throw new BadRecord(
                        "'" + number
                                + "' could have a decimal comma or grouped thousands; save numbers without grouping and with a decimal point");
            }
            if (style != Style.WHOLE && comma == (style == Style.DECIMAL_COMMA)) {
                return orNaN(number);
            }
        }
        return Double.parseDouble(
                grouped.group(1).replace(grouped.group(2), "") + "." + requireNonNullElse(grouped.group(3), "0"));
    }

    public static boolean isNumber(String text) {
        return !Double.isNaN(orNaN(text, Style.WHOLE));
    }

    /** The style that some numbers prove, or else {@code otherwise}. */
    static Style styleOf(List<String> texts, Style otherwise) {
        int point = 0;
        int comma = 0;
        for (String text : texts) {
            String number = plainCharacters(text);
            int last = Math.max(number.lastIndexOf('.'), number.lastIndexOf(','));
            if (last >= 0 && isNumber(number) && !isAmbiguous(number)) {
                boolean groups = number.indexOf(number.charAt(last)) != last;
                point += (number.charAt(last) == '.') != groups ? 1 : 0;
                comma += (number.charAt(last) == ',') != groups ? 1 : 0;
            }
        }
        return point + comma == 0 ? otherwise : comma > point ? Style.DECIMAL_COMMA : Style.DECIMAL_POINT;
    }

    private static boolean isAmbiguous(String number) {
        Matcher grouped = GROUPED.matcher(number);
        return grouped.matches()
                && grouped.group(3) == null
                && ".,".contains(grouped.group(2))
                && number.indexOf(grouped.group(2)) == number.length() - 4;
    }

    /** Turns wide digits, fixed spaces and a typographic minus into their ASCII forms. */
    private static String plainCharacters(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace('\u2212', '-')
                .strip();
    }
}
