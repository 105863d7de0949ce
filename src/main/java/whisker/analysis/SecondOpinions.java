package whisker.analysis;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whisker.model.Parallel;
import whisker.model.Statistic;
import whisker.stats.Describe;
import whisker.stats.Resamples;
import whisker.stats.TwoSamples;
import whisker.text.Quantities;

/**
 * What the textbook methods make of a row. They explain a verdict and never decide one. NaN where a method needs more.
 *
 * @param bootstrap of the change, from drawing runs and then their slices
 */
public record SecondOpinions(Interval bootstrap, double welchP, double mannWhitneyP, double cliffsDelta) {
    /** A textbook method, by its key in JSON. */
    public record Method(String key, String name, String assumes) {}

    public static final List<Method> ASSUMPTIONS = List.of(
            new Method(
                    "bootstrap",
                    "Two-level bootstrap",
                    "the runs at hand show all the noise there is, so it is too narrow with few runs"),
            new Method("welchP", "Welch's t", "run values are independent and normal; it needs two runs a side"),
            new Method(
                    "mannWhitneyP",
                    "Exact Mann-Whitney",
                    "only that runs are independent; it cannot reach 0.05 with three runs a side"),
            new Method(
                    "cliffsDelta",
                    "Cliff's delta",
                    "nothing; it says how often a candidate run is higher than a baseline run, not by how much"));

    /** One method as a person reads it. */
    public record Line(Method method, String result) {}

    /** Reads each series again, once for all its rows. Rows with nothing to compare get no entry. */
    public static IdentityHashMap<Row, SecondOpinions> of(List<Row> rows, Options options) {
        IdentityHashMap<SeriesPair, List<Row>> byPair = new IdentityHashMap<>();
        rows.stream()
                .filter(row -> row.baseline() != null && row.candidate() != null)
                .forEach(row -> byPair.computeIfAbsent(row.pair(), _ -> new ArrayList<>())
                        .add(row));
        List<List<Row>> groups = List.copyOf(byPair.values());
        List<List<SecondOpinions>> opinions = Parallel.map(groups, group -> ofOnePair(group, options));
        IdentityHashMap<Row, SecondOpinions> byRow = new IdentityHashMap<>();
        for (int group = 0; group < groups.size(); group++) {
            for (int i = 0; i < groups.get(group).size(); i++) {
                byRow.put(groups.get(group).get(i), opinions.get(group).get(i));
            }
        }
        return byRow;
    }

    public List<Line> lines(Row row) {
        List<String> results = List.of(
                bootstrap.isKnown() ? row.text(bootstrap) : Quantities.UNKNOWN,
                p(welchP),
                p(mannWhitneyP),
                String.format(Locale.ROOT, "%+.2f", cliffsDelta).replace('-', '−'));
        return IntStream.range(0, results.size())
                .mapToObj(i -> new Line(ASSUMPTIONS.get(i), results.get(i)))
                .toList();
    }

    private static String p(double p) {
        return Double.isNaN(p) ? Quantities.UNKNOWN : (p < 0.001 ? "p " : "p = ") + Quantities.probability(p);
    }

    private static List<SecondOpinions> ofOnePair(List<Row> rows, Options options) {
        SeriesPair pair = rows.getFirst().pair();
        SeriesData baseline = new SeriesData(requireNonNull(pair.baseline()), pair.unit(), Wanted.NONE);
        SeriesData candidate = new SeriesData(requireNonNull(pair.candidate()), pair.unit(), Wanted.NONE);
        return rows.stream()
                .map(row -> {
                    double[] a = runValues(row.baseline());
                    double[] b = runValues(row.candidate());
                    Interval interval = interval(
                            draws(baseline, row.statistic()),
                            draws(candidate, row.statistic()),
                            row.statistic(),
                            options);
                    return new SecondOpinions(
                            interval,
                            TwoSamples.welchP(a, b),
                            TwoSamples.mannWhitneyP(a, b),
                            TwoSamples.cliffsDelta(a, b));
                })
                .toList();
    }

    private static double[] runValues(@Nullable Estimate side) {
        return requireNonNull(side).runs().stream().mapToDouble(RunValue::value).toArray();
    }

    /** Empty where there is nothing to draw from. */
    private static double[] draws(SeriesData data, Statistic statistic) {
        if (statistic.isPercentile()) {
            return data.hasDistribution() ? data.percentiles().twoLevelDraws(statistic) : new double[0];
        }
        List<List<Totals>> runs = data.having(statistic).stream()
                .sorted(comparingDouble(run -> run.value(statistic)))
                .map(run -> run.slices().isEmpty() || statistic.equals(Statistic.DROPS)
                        ? List.of(run.totals())
                        : run.slices())
                .toList();
        List<Totals> slices = runs.stream().flatMap(List::stream).toList();
        if (slices.size() < 2) {
            return new double[0];
        }
        double[] numerators =
                slices.stream().mapToDouble(slice -> slice.numerator(statistic)).toArray();
        double[] denominators = slices.stream()
                .mapToDouble(slice -> slice.denominator(statistic))
                .toArray();
        return Arrays.stream(
                        Resamples.twoLevel(runs.stream().mapToInt(List::size).toArray()))
                .mapToDouble(mix -> Describe.weightedSum(numerators, mix) / Describe.weightedSum(denominators, mix))
                .toArray();
    }

    /** Both sides use one seed, so each draw meets others' draws, in both directions so that swapping mirrors it. */
    private static Interval interval(double[] baseline, double[] candidate, Statistic statistic, Options options) {
        int count = Math.min(baseline.length, candidate.length);
        double[] changes = IntStream.range(0, 2 * count)
                .mapToDouble(i -> {
                    double from = baseline[i % count];
                    double to = candidate[(i + (i < count ? 1 : -1)) % count];
                    return statistic.isShare() ? to - from : to / from - 1;
                })
                .filter(change -> !Double.isNaN(change))
                .sorted()
                .toArray();
        int cut = (int) (changes.length * (1 - options.confidence()) / 2);
        return changes.length == 0 ? Interval.NONE : new Interval(changes[cut], changes[changes.length - 1 - cut]);
    }
}
