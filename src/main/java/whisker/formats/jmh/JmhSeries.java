package whisker.formats.jmh;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.math3.distribution.TDistribution;
import whisker.model.Better;
import whisker.model.Measure;
import whisker.model.SeriesId;
import whisker.model.SeriesSpec;
import whisker.model.Unit;

/** Names JMH's results, the same way whichever file they come from. */
final class JmhSeries {
    static final String TOOL = "jmh";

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

    static boolean isPercentile(String label) {
        return PERCENTILE.matcher(label).find();
    }

    /** JMH's error is half a 99.9% interval of the mean. Returns the deviation behind it, or NaN. */
    static double deviation(double error, double iterations) {
        return iterations > 1 && error > 0
                ? error
                        * Math.sqrt(iterations)
                        / new TDistribution(null, iterations - 1).inverseCumulativeProbability(0.9995)
                : Double.NaN;
    }

    SeriesSpec primary(Unit unit) {
        boolean sampled = parameters.getFirst().equals("sample") && unit.convertsTo(Unit.NS);
        return SeriesSpec.of(id(benchmark), Measure.VALUES, unit, sampled ? Unit.NS.factorTo(unit) : 0);
    }

    SeriesSpec secondary(String label, Unit unit) {
        SeriesId id = id(benchmark + ":" + label);
        if (label.equals("gc.alloc.rate.norm")) {
            return SeriesSpec.of(id, Measure.DETERMINISTIC, unit, 1);
        }
        // Profilers' totals for an iteration, such as gc.time, grow when the code gets faster.
        boolean total = label.contains(".") && unit.dimension() == Unit.Dimension.TIME;
        SeriesSpec spec = SeriesSpec.of(id, Measure.VALUES, unit, 0);
        return total ? spec.withBetter(Better.NEITHER) : spec;
    }

    String label() {
        return benchmark + " " + parameters;
    }

    private SeriesId id(String name) {
        return new SeriesId(TOOL, name, parameters);
    }
}
