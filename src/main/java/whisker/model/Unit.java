package whisker.model;

import java.util.Locale;
import java.util.Map;

/**
 * A unit of measurement. Units of one dimension convert into each other.
 *
 * @param scale nanoseconds in one of this unit for a time, or in the period of a rate; otherwise 1
 */
public record Unit(String symbol, Dimension dimension, double scale) {
    public enum Dimension {
        TIME,
        RATE,
        OTHER
    }

    private static final Map<String, Double> NANOSECONDS =
            Map.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "min", 6e10, "hr", 3.6e12, "day", 8.64e13);

    /** How an interval log that Whisker wrote states its unit. */
    public static final String IN_NANOSECONDS = "Times are in nanoseconds";

    public static final Unit NS = of("ns");
    public static final Unit US = of("us");
    public static final Unit MS = of("ms");
    public static final Unit S = of("s");
    public static final Unit OPS_PER_SECOND = of("ops/s");
    public static final Unit SHARE = of("share");
    public static final Unit UNKNOWN = of("unknown");

    /** Reads a tool's spelling. A time for each operation, such as {@code us/op}, is a time. */
    public static Unit of(String spelling) {
        String symbol = spelling.strip();
        String plain = symbol.toLowerCase(Locale.ROOT).replace('µ', 'u').replace('μ', 'u');
        String time = plain.endsWith("/op") ? plain.substring(0, plain.length() - 3) : plain;
        Double nanoseconds = NANOSECONDS.get(time);
        if (nanoseconds != null) {
            return new Unit(time, Dimension.TIME, nanoseconds);
        }
        Double period = plain.startsWith("ops/") ? NANOSECONDS.get(plain.substring(4)) : null;
        return period == null ? new Unit(symbol, Dimension.OTHER, 1) : new Unit(plain, Dimension.RATE, period);
    }

    /** The unit that results are given in: {@code ops/s} for any rate, and no time above seconds. */
    public Unit standard() {
        return switch (dimension) {
            case RATE -> OPS_PER_SECOND;
            case TIME -> scale > S.scale ? S : this;
            case OTHER -> this;
        };
    }

    public boolean convertsTo(Unit other) {
        return dimension == other.dimension && (dimension != Dimension.OTHER || symbol.equals(other.symbol));
    }

    /** What to multiply a value in this unit by to have it in {@code other}. */
    public double factorTo(Unit other) {
        return dimension == Dimension.RATE ? other.scale / scale : scale / other.scale;
    }

    public Better naturalDirection() {
        return switch (dimension) {
            case TIME -> Better.LOWER;
            case RATE -> Better.HIGHER;
            case OTHER -> symbol.endsWith("/op") || equals(UNKNOWN) ? Better.LOWER : Better.NEITHER;
        };
    }
}
