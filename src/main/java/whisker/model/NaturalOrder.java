package whisker.model;

import java.util.Comparator;

/** Orders text as people do: {@code size=2} before {@code size=10}, whatever the letter case. */
public final class NaturalOrder {
    public static final Comparator<String> TEXT = NaturalOrder::compare;

    private NaturalOrder() {}

    private static int compare(String a, String b) {
        int i = 0;
        int j = 0;
        while (i < a.length() && j < b.length()) {
            int order;
            if (isDigit(a, i) && isDigit(b, j)) {
                i = skipZeros(a, i);
                j = skipZeros(b, j);
                order = 0;
                for (; isDigit(a, i) && isDigit(b, j); i++, j++) {
                    order = order != 0 ? order : a.charAt(i) - b.charAt(j);
                }
                order = isDigit(a, i) ? 1 : isDigit(b, j) ? -1 : order;
            } else {
                order = Character.toLowerCase(a.charAt(i++)) - Character.toLowerCase(b.charAt(j++));
            }
            if (order != 0) {
                return order;
            }
        }
        int byLength = Boolean.compare(i < a.length(), j < b.length());
        return byLength != 0 ? byLength : a.compareTo(b);
    }

    private static int skipZeros(String text, int from) {
        int at = from;
        while (text.charAt(at) == '0' && isDigit(text, at + 1)) {
            at++;
        }
        return at;
    }

    private static boolean isDigit(String text, int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }
}
