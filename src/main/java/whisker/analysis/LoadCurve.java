package whisker.analysis;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import whisker.model.Build;
import whisker.model.Parallel;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.model.Unit;

/**
 * One series at each value of a numeric parameter, such as its number of clients.
 *
 * @param points by rising level
 */
public record LoadCurve(String parameter, List<Point> points) {
    private static final Pattern NUMERIC = Pattern.compile("(|.{0,60}?[^\\d.])(\\d{1,15}(?:\\.\\d{1,9})?)");

    /** The series at one level of the parameter. */
    public record Point(double level, SeriesSummary summary) {
        public double value(Statistic statistic) {
            return summary.estimate(statistic).map(Estimate::value).orElse(Double.NaN);
        }
    }

    /** The curve through a series along whichever of its numbers takes most values, if any takes several. */
    public static Optional<LoadCurve> through(Build build, Series series, Unit unit, Options options) {
        return longest(build, series)
                .map(family -> new LoadCurve(
                        family.getKey().replaceFirst("[-_ =]+$", ""),
                        Parallel.map(
                                List.copyOf(family.getValue().entrySet()),
                                member -> new Point(
                                        member.getKey(),
                                        Summaries.observe(member.getValue(), unit, options)
                                                .summary()))));
    }

    public static boolean exists(Build build, Series series) {
        return longest(build, series).isPresent();
    }

    /** Where throughput over latency peaks: beyond it, more load buys more waiting than work. Never the last point. */
    public Optional<Point> knee() {
        ToDoubleFunction<Point> power = point -> point.value(Statistic.THROUGHPUT) / point.value(Statistic.MEAN);
        return points.stream()
                .filter(point -> Double.isFinite(power.applyAsDouble(point)))
                .max(comparingDouble(power))
                .filter(point -> points.size() > 2 && point.level < points.getLast().level);
    }

    private static Optional<Map.Entry<String, NavigableMap<Double, Series>>> longest(Build build, Series series) {
        List<Series> kin = build.series().stream()
                .filter(other -> other.id().tool().equals(series.id().tool())
                        && other.id().name().equals(series.id().name()))
                .filter(other -> other.spec().unit().convertsTo(series.spec().unit()))
                .toList();
        return qualifiers(series).stream()
                .map(NUMERIC::matcher)
                .filter(Matcher::matches)
                .map(match -> Map.entry(match.group(1), family(kin, series, match.group(1))))
                .filter(family -> family.getValue().size() > 1)
                .max(comparingInt(family -> family.getValue().size()));
    }

    /**
     * Parameters must agree apart from the one that varies. Other numbers in a variant may move with it, as a folder's
     * name and the thread count do with the clients, and then the closest match is taken.
     */
    private static NavigableMap<Double, Series> family(List<Series> kin, Series series, String prefix) {
        Function<Series, List<String>> fixed = own -> Stream.concat(
                        own.id().parameters().stream()
                                .filter(parameter -> level(parameter, prefix).isEmpty()),
                        own.variant().stream()
                                .filter(trait -> !NUMERIC.matcher(trait).matches()))
                .toList();
        ToLongFunction<Series> shared =
                own -> own.variant().stream().filter(series.variant()::contains).count();
        NavigableMap<Double, Series> family = new TreeMap<>();
        for (Series other : kin) {
            if (fixed.apply(other).equals(fixed.apply(series))) {
                qualifiers(other).stream()
                        .flatMap(qualifier -> level(qualifier, prefix).stream())
                        .findFirst()
                        .ifPresent(level -> family.merge(level, other, BinaryOperator.maxBy(comparingLong(shared))));
            }
        }
        return family;
    }

    private static Optional<Double> level(String qualifier, String prefix) {
        Matcher match = NUMERIC.matcher(qualifier);
        return match.matches() && match.group(1).equals(prefix)
                ? Optional.of(Double.valueOf(match.group(2)))
                : Optional.empty();
    }

    /** Recorded settings go first, since they name the number better than a folder does. */
    private static List<String> qualifiers(Series series) {
        return Stream.concat(series.id().parameters().stream(), series.variant().stream())
                .sorted(comparing(qualifier -> !qualifier.contains("=")))
                .toList();
    }
}
