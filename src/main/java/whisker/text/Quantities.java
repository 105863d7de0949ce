package whisker.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import whisker.model.Statistic;
import whisker.model.Unit;

/** Writes numbers with three significant digits, in the unit that suits their size. */
public final class Quantities {
    public static final String UNKNOWN = "–";

    private static final MathContext THREE_DIGITS = new MathContext(3, RoundingMode.HALF_UP);
    private static final List<Unit> TIMES = List.of(Unit.S, Unit.MS, Unit.US, Unit.NS);

    /** A unit to show values in. */
    public record Scale(double factor, String suffix) {}

    private Quantities() {}

    /** Such as {@code 4.78 ms}. */
    public static String of(double value, Unit unit) {
        if (!Double.isFinite(value)) {
            return UNKNOWN;
        }
        Scale scale = scaleFor(value, unit);
        return number(value * scale.factor) + scale.suffix;
    }

    /** Such as {@code 412–655 µs}, or {@code 412 µs–12.0 ms} where one unit would not suit both. */
    public static String range(double low, double high, Unit unit) {
        Scale scale = scaleFor(high, unit);
        boolean oneUnit = low == 0 || Math.abs(low * scale.factor) >= 0.1 || scale.equals(scaleFor(low, unit));
        return (oneUnit ? number(low * scale.factor) : of(low, unit)) + (low < 0 ? " to " : "–") + of(high, unit);
    }

    /** A round value with no trailing zeros, such as {@code 10 ms}, for an axis. */
    public static String tick(double value, Scale scale) {
        return grouped(new BigDecimal(value * scale.factor, new MathContext(8)).stripTrailingZeros()) + scale.suffix;
    }

    public static Scale scaleFor(double value, Unit unit) {
        // So that 999.7 µs, which rounds to 1,000, becomes 1.00 ms.
        double size = Math.abs(value) * 1.0005;
        if (unit.dimension() == Unit.Dimension.TIME) {
            Unit shown = size == 0 ? unit : largestFitting(size, unit);
            return new Scale(unit.factorTo(shown), " " + shown.symbol().replace('u', 'µ'));
        }
        if (unit.dimension() == Unit.Dimension.RATE) {
            double factor = unit.factorTo(Unit.OPS_PER_SECOND);
            double rate = size * factor;
            return rate >= 1e9
                    ? new Scale(factor / 1e9, " G/s")
                    : rate >= 1e6
                            ? new Scale(factor / 1e6, " M/s")
                            : rate >= 1e4 ? new Scale(factor / 1e3, " k/s") : new Scale(factor, "/s");
        }
        if (unit.equals(Unit.SHARE)) {
            return new Scale(100, "%");
        }
        return new Scale(1, unit.equals(Unit.UNKNOWN) || unit.symbol().equals("value") ? "" : " " + unit.symbol());
    }

    public static String number(double value) {
        if (value == 0) {
            return "0";
        }
        if (Math.abs(value) < 1e-5 || Math.abs(value) >= 1e15) {
            return String.format(Locale.ROOT, "%.2e", value);
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(THREE_DIGITS);
        return grouped(rounded.setScale(rounded.scale() + 3 - rounded.precision(), RoundingMode.UNNECESSARY));
    }

    public static String count(long count) {
        return grouped(BigDecimal.valueOf(count));
    }

    /** Such as {@code 1 run} or {@code 5 runs}. */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 || noun.endsWith("s") ? "" : "s");
    }

    /** A share with no sign, such as {@code 38%} or {@code 2.4%}. */
    public static String percent(double share) {
        double percent = Math.abs(share) * 100;
        int decimals = percent >= 9.95 ? 0 : 1;
        return grouped(BigDecimal.valueOf(percent).setScale(decimals, RoundingMode.HALF_UP)) + "%";
    }

    /** A share that a user chose, as they would write it: {@code 5%}, {@code 99.9%}. */
    public static String setting(double share) {
        return tick(share, new Scale(100, "%"));
    }

    /** A relative change such as {@code +38%}, or for a share a difference such as {@code +30.0 pt}. */
    public static String change(double change, Statistic statistic) {
        if (Double.isNaN(change)) {
            return UNKNOWN;
        }
        if (change > 1e6) {
            return "+∞";
        }
        if (statistic.isShare()) {
            BigDecimal points = BigDecimal.valueOf(change * 100).round(new MathContext(2));
            return sign(Math.abs(change) < 1e-9 ? 0 : change) + (Math.abs(change) < 1e-9 ? "0" : grouped(points.abs()))
                    + " pt";
        }
        if (change > -1 && change < -0.99) {
            // What is left matters here: a fall to a hundredth and to a thousandth would both round to 100%.
            BigDecimal left = BigDecimal.valueOf(100 * (1 + change)).round(new MathContext(1));
            return "−" + grouped(BigDecimal.valueOf(100).subtract(left).stripTrailingZeros()) + "%";
        }
        String size = percent(change);
        return size.equals("0.0%") ? size : sign(change) + size;
    }

    /** A difference with its sign, such as {@code +1.81 ms}. */
    public static String difference(double difference, Unit unit) {
        return Double.isFinite(difference) ? sign(difference) + of(Math.abs(difference), unit) : UNKNOWN;
    }

    public static String bytes(long bytes) {
        int power = Math.min(4, (Long.toString(bytes).length() - 1) / 3);
        return power == 0
                ? bytes + " B"
                : number((double) bytes / Math.pow(1000, power)) + " " + "kMGT".charAt(power - 1) + "B";
    }

    public static String probability(double p) {
        return Double.isNaN(p)
                ? UNKNOWN
                : p < 0.001
                        ? "< 0.001"
                        : BigDecimal.valueOf(p).round(new MathContext(2)).toPlainString();
    }

    private static Unit largestFitting(double size, Unit unit) {
        for (Unit time : TIMES) {
            if (size * unit.factorTo(time) >= 1) {
                return time;
            }
        }
        return Unit.NS;
    }

    private static String sign(double value) {
        return value > 0 ? "+" : value < 0 ? "−" : "";
    }

    private static String grouped(BigDecimal value) {
        StringBuilder text = new StringBuilder(value.abs().toPlainString());
        int point = text.indexOf(".");
        for (int at = (point < 0 ? text.length() : point) - 3; at > 0; at -= 3) {
            text.insert(at, ',');
        }
        return (value.signum() < 0 ? "−" : "") + text;
    }
}
