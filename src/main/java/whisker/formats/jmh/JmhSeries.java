package whisker.formats.jmh;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.math3.distribution.TDistribution;
import org.jspecify.annotations.Nullable;
import whisker.formats.Numbers;
import whisker.formats.ToolFigures;
import whisker.model.Better;
import whisker.model.Measure;
import whisker.model.SeriesId;
import whisker.model.SeriesSpec;
import whisker.model.Statistic;
import whisker.model.Unit;

/** Names JMH's results, the same way whichever file they come from. */
final class JmhSeries {
    static final String TOOL = "jmh";
    static final String SAMPLE = "sample";
    static final String OWN_FIGURES = "JMH interpolates between samples";
    static final String NO_ROWS = "it has no results, as when every benchmark failed";
    private static final Set<String> MODES = Set.of("thrpt", "avgt", SAMPLE, "ss");

    /** Sample mode repeats its percentiles as secondary results. */
    private static final Pattern PERCENTILE = Pattern.compile("(^|:)p[01][.,]\\d+$");

    private final String benchmark;
    private final List<String> parameters = new ArrayList<>();

    JmhSeries(String benchmark, String mode, Map<String, String> parameters) {
        this.benchmark = benchmark;
        this.parameters.add(mode);
        new TreeMap<>(parameters).forEach((key, value) -> this.parameters.add(key + "=" + value));
    }

    /** Up to 1.36, JMH wrote a middle dot where later versions write nothing or a colon. */
    static String secondaryLabel(String written) {
        return (written.startsWith("·") ? written.substring(1) : written).replace('·', ':');
    }

    /** Empty for a word that is no mode. */
    static String mode(String word) {
        return MODES.contains(word.toLowerCase(Locale.ROOT)) ? word.toLowerCase(Locale.ROOT) : "";
    }

    /** A series whose values were printed with a fixed number of decimals. */
    static SeriesSpec printed(SeriesSpec spec, double lastPlace) {
        return new SeriesSpec(
                spec.id(),
                spec.measure(),
                spec.unit(),
                spec.better(),
                Math.max(spec.resolution(), lastPlace),
                spec.alias());
    }

    /** The percentile that a label such as {@code p0.99} names. Null if it is that of a group's member. */
    static @Nullable Statistic ownPercentile(String label, String benchmark) {
        int start = label.lastIndexOf('p');
        boolean own = start == 0 || benchmark.endsWith("." + label.substring(0, start - 1));
        return own
                ? ToolFigures.statistic(
                        String.format(Locale.ROOT, "p%.4f", 100 * Numbers.orNaN(label.substring(start + 1))))
                : null;
    }

    static boolean isPercentile(String label) {
        return PERCENTILE.matcher(label).find();
    }

    /** JMH's error is half a 99.9% interval of the mean. Returns the deviation behind it, or NaN. */
    static double deviation(double error, double iterations) {
        return iterations > 1 && iterations < 1e9 && error > 0
                ? error
                        * Math.sqrt(iterations)
                        / new TDistribution(null, iterations - 1).inverseCumulativeProbability(0.9995)
                : Double.NaN;
    }

    SeriesSpec primary(Unit unit) {
        boolean sampled = parameters.getFirst().equals(SAMPLE) && unit.convertsTo(Unit.NS);
        return spec("", Measure.VALUES, unit, sampled ? Unit.NS.factorTo(unit) : 0);
    }

    SeriesSpec secondary(String label, Unit unit) {

        if (label.equals("gc.alloc.rate.norm")) {
            return spec(":" + label, Measure.DETERMINISTIC, unit, 1);
        }
        // Profilers' totals for an iteration, such as gc.time, grow when the code gets faster.
        boolean total = label.contains(".") && unit.dimension() == Unit.Dimension.TIME;
        SeriesSpec spec = spec(":" + label, Measure.VALUES, unit, 0);
        return total ? spec.withBetter(Better.NEITHER) : spec;
    }

    String label() {
        return benchmark + " " + parameters;
    }

    /** What is left of it in a table, which shortens packages. */
    List<Object> shortIdentity() {
        return List.of(classAndMethod(), parameters);
    }

    private String classAndMethod() {
        return benchmark.substring(benchmark.lastIndexOf('.', benchmark.lastIndexOf('.') - 1) + 1);
    }

    private SeriesSpec spec(String suffix, Measure measure, Unit unit, double resolution) {
        return SeriesSpec.of(new SeriesId(TOOL, benchmark + suffix, parameters), measure, unit, resolution)
                .withAlias(classAndMethod() + suffix);
    }
}
