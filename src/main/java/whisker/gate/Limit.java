package whisker.gate;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;
import whisker.analysis.Estimate;
import whisker.model.Evidence;
import whisker.model.Measure;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.WhiskerException;
import whisker.text.Names;
import whisker.text.Typed;

/**
 * A bound on one statistic, in k6's syntax with units: {@code p(95)<500ms}, {@code checkout: errors<1%}.
 *
 * @param pattern the whole name of a series, in which {@code *} is any text; empty for all series
 * @param unit as typed; empty for a bare number
 */
public record Limit(String pattern, Statistic statistic, Relation relation, BigDecimal number, String unit) {
    private static final Pattern SYNTAX =
            Pattern.compile("(?is)(?:(.*?)\\s*:\\s*)?(p ?\\([^()]*\\)|[a-z][\\w.]*)\\s*(<=|>=|={2,3}|!=|<|>)\\s*"
                    + "(\\d{1,18}(?:\\.\\d{0,18})?(?:e[-+]?\\d{1,2})?|\\.\\d{1,18})\\s*(%|[\\p{L}/][\\p{L}/]{0,30}|)");
    private static final int LONGEST = 1000;

    /** How a value must stand to the bound. */
    public enum Relation {
        BELOW("<"),
        AT_MOST("<="),
        ABOVE(">"),
        AT_LEAST(">="),
        EQUAL("=="),
        UNEQUAL("!=");

        /** Converting a unit must not move a value that lies on the bound to either side of it. */
        private static final double ROUNDING = 1e-12;

        private final String sign;

        Relation(String sign) {
            this.sign = sign;
        }

        private static Relation of(String sign) {
            return Arrays.stream(values())
                    .filter(own -> own.sign.equals(sign))
                    .findFirst()
                    .orElse(EQUAL);
        }

        boolean holds(double value, double bound) {
            int order = Math.abs(value - bound) <= ROUNDING * bound ? 0 : Double.compare(value, bound);
            return switch (this) {
                case BELOW -> order < 0;
                case AT_MOST -> order <= 0;
                case ABOVE -> order > 0;
                case AT_LEAST -> order >= 0;
                case EQUAL -> order == 0;
                case UNEQUAL -> order != 0;
            };
        }
    }

    public static Limit parse(String text) {
        Matcher match = SYNTAX.matcher(text.strip());
        if (text.length() > LONGEST || !match.matches()) {
            throw refusal(text, "Write one such as p(95)<500ms, errors<1% or checkout: throughput>1000/s.");
        }
        Limit limit = new Limit(
                requireNonNullElse(match.group(1), ""),
                statistic(match.group(2), match.group(5), text),
                Relation.of(match.group(3)),
                new BigDecimal(match.group(4)).stripTrailingZeros(),
                match.group(5));
        String fault = limit.unitFault();
        if (!fault.isEmpty()) {
            throw refusal(text, fault);
        }
        return limit;
    }

    /** Those of the thresholds in k6's output that are about this series. */
    public static List<Limit> savedIn(Series series) {
        return K6Threshold.in(List.of(series)).stream()
                .flatMap(threshold -> threshold.limitOn(series).stream())
                .toList();
    }

    /** What {@link #parse} reads back. */
    public String text() {
        return pattern.isEmpty() ? condition() : pattern + ": " + condition();
    }

    /** The text without its pattern. */
    public String condition() {
        String name = statistic.isPercentile() ? "p(" + statistic.key().substring(1) + ")" : statistic.key();
        return name + relation.sign + number.toPlainString() + unit;
    }

    /** Whether the series is named, and is of a kind that can have this statistic in this unit. */
    public boolean appliesTo(Series series) {
        return names(series) && misfit(series).isEmpty();
    }

    /** As {@link #statistic()}, but the throughput of a benchmark whose score is a rate is its mean. */
    public Statistic statisticOf(Series series) {
        return statistic.equals(Statistic.THROUGHPUT) && series.spec().unit().dimension() == Unit.Dimension.RATE
                ? Statistic.MEAN
                : statistic;
    }

    /**
     * The bound in the unit that the statistic has for such a series, or NaN if the units do not convert. A bare time is
     * milliseconds to k6 and the series' own unit to others, so it counts only where those agree.
     */
    public double bound(Unit seriesUnit) {
        Unit target = statistic.unit(seriesUnit);
        if (unit.isEmpty()) {
            return target.dimension() == Unit.Dimension.TIME && !target.equals(Unit.MS)
                    ? Double.NaN
                    : number.doubleValue();
        }
        Unit typed = typedUnit();
        double value = (unit.equals("%") ? number.movePointLeft(2) : number).doubleValue();
        return typed.convertsTo(target) ? value * typed.factorTo(target) : Double.NaN;
    }

    /** Judges the value itself, as k6 does, and not its interval. */
    public Standing judge(Estimate estimate) {
        double bound = bound(estimate.unit());
        if (Double.isNaN(bound) || Double.isNaN(estimate.value()) || estimate.isOfIterations()) {
            return Standing.CANNOT_TELL;
        }
        return relation.holds(estimate.value(), bound) ? Standing.PASSED : Standing.FAILED;
    }

    boolean names(Series series) {
        if (pattern.isEmpty()) {
            return !isSideMetric(series);
        }
        String name = series.id().name();
        String brief = Names.withoutPackage(name);
        String method = brief.equals(name) ? name : brief.substring(brief.indexOf('.') + 1);
        return Stream.of(name, brief, method, series.label(), Names.withoutPackage(series.label()))
                .flatMap(own -> Stream.of(own, series.id().tool() + ":" + own))
                .anyMatch(own -> FilenameUtils.wildcardMatch(own, pattern, IOCase.INSENSITIVE));
    }

    /** Why no run of such a series could ever be held against this limit, or empty. */
    String misfit(Series series) {
        Statistic own = statisticOf(series);
        Unit measured = series.spec().unit();
        if (own.isPercentile() && series.evidence() == Evidence.Kind.ITERATIONS) {
            return "percentiles of iteration means are not tail latency, so limit the mean";
        }
        boolean has = switch (series.spec().measure()) {
            case OPERATIONS -> true;
            case OUTCOMES -> own.equals(Statistic.ERRORS);
            case VALUES, DETERMINISTIC, RESTATED -> !own.isShare() && !own.equals(Statistic.THROUGHPUT);
        };
        if (!has) {
            return "there is no " + own.key() + " figure";
        }
        // These two only lack a word from the user, so they must not be passed over.
        boolean unstated = measured.equals(Unit.UNKNOWN) || unit.isEmpty();
        return Double.isNaN(bound(measured)) && !unstated ? "the unit is " + measured.symbol() : "";
    }

    /** Nobody who writes {@code p(95)<500ms} means a whole iteration with its sleeps, or the length of the run. */
    private boolean isSideMetric(Series series) {
        SeriesId id = series.id();
        boolean beside = id.isSecondary()
                || id.name().equals(SeriesId.WALL_TIME)
                || (id.tool().equals(K6Threshold.TOOL) && series.spec().measure() != Measure.OPERATIONS);
        return beside && (unit.isEmpty() || unit.equals("%") || typedUnit().dimension() != Unit.Dimension.OTHER);
    }

    private Unit typedUnit() {
        return switch (unit.toLowerCase(Locale.ROOT)) {
            case "%" -> Unit.SHARE;
            case "rps", "tps", "qps", "req/s", "/sec" -> Unit.OPS_PER_SECOND;
            case "sec" -> Unit.S;
            case "m" -> Unit.of("min");
            case "h" -> Unit.of("hr");
            default -> Unit.of(unit.startsWith("/") ? "ops" + unit : unit);
        };
    }

    private String unitFault() {
        if (statistic.isShare()) {
            // A bare 1 is all operations to k6, and 1% to whoever forgot the sign.
            boolean share = unit.equals("%") ? number.doubleValue() <= 100 : unit.isEmpty() && number.doubleValue() < 1;
            return share ? "" : "Give " + statistic.key() + " as a share, such as 1% or 0.01.";
        }
        if (statistic.equals(Statistic.THROUGHPUT)) {
            return unit.isEmpty() || typedUnit().dimension() == Unit.Dimension.RATE
                    ? ""
                    : "Give throughput as a rate, such as 1000/s.";
        }
        return unit.equals("%")
                ? "Give " + statistic.key()
                        + " in its unit, such as 500ms. For a change in percent, use --max-regression."
                : "";
    }

    private static Statistic statistic(String name, String unit, String text) {
        try {
            return switch (name.toLowerCase(Locale.ROOT)) {
                case "avg" -> Statistic.MEAN;
                case "med", "median" -> Statistic.P50;
                case "min" -> Statistic.MIN;
                case "max" -> Statistic.MAX;
                case "rate" -> unit.contains("/") ? Statistic.THROUGHPUT : Statistic.ERRORS;
                default -> Typed.statistic(name.replace(" ", ""));
            };
        } catch (WhiskerException _) {
            throw refusal(
                    text, "Limit a percentile such as p(99.9), or min, med, avg, max, throughput, errors or drops.");
        }
    }

    private static WhiskerException refusal(String text, String remedy) {
        return new WhiskerException(
                "'" + Names.printable(Names.shorten(text.strip(), 80)) + "' is no limit. " + remedy);
    }
}
