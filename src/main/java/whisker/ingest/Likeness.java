package whisker.ingest;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import whisker.formats.PathText;
import whisker.model.Better;
import whisker.model.Measure;

/** Judges whether two recordings are of the same launch. The first of each pair is the richer. */
final class Likeness {
    /** Words that say what kind of file it is, and not which run. */
    private static final Pattern GENERIC = Pattern.compile(
            "(?i)(summary|console|report|stats?|statistics|stdout|out|output|log|results?|percentiles?|export|global|js|dashboard|html|run|test|raw|data|bench|benchmark|k6|jmeter|gatling|vegeta|locust|ab|oha|hey)");

    private static final double SAME_COUNT = 0.01;
    private static final double SAME_MEAN = 0.1;
    private static final double MOST_AGREE = 0.8;
    private static final double MOST_MISSING = 0.6;
    private static final double BY_NAME_ALONE = 100;

    private Likeness() {}

    /** Two raw logs of one run, such as k6's JSON and CSV. */
    static boolean holdSameSamples(Recording a, Recording b) {
        List<Witness> shared = b.witnesses().stream()
                .filter(series -> !a.like(series).isEmpty())
                .toList();
        return !shared.isEmpty()
                && shared.stream()
                        .allMatch(series -> a.like(series).stream()
                                .anyMatch(own -> own.total() == series.total()
                                        && (own.isPrintedAs(series) || Double.isNaN(own.mean()))));
    }

    /** For benchmarks: the poorer's series that the richer has too, each with its partner, if most of them agree. */
    static IdentityHashMap<Witness, Witness> sameBenchmarks(Recording richer, Recording poorer) {
        IdentityHashMap<Witness, Witness> pairs = new IdentityHashMap<>();
        int compared = 0;
        int agreed = 0;
        for (Witness series : poorer.witnesses()) {
            List<Witness> like = richer.like(series).stream()
                    .filter(own ->
                            ReadRun.agree(own.first().settings(), series.first().settings()))
                    .toList();
            Optional<Witness> partner =
                    like.stream().filter(own -> own.isPrintedAs(series)).findFirst();
            // Secondary figures repeat from run to run, or are summed in one file and averaged in another.
            boolean telling = series.first().spec().measure() != Measure.DETERMINISTIC
                    && series.first().spec().better() != Better.NEITHER
                    && !series.isEmpty();
            if (!like.isEmpty()) {
                compared += telling ? 1 : 0;
                agreed += telling && partner.isPresent() ? 1 : 0;
                pairs.put(series, partner.orElse(like.getFirst()));
            }
        }
        return agreed > 0 && agreed >= MOST_AGREE * compared ? pairs : new IdentityHashMap<>();
    }

    /**
     * For loads: how far a summary's figures are from a recording's, or NaN if it is of another run. Tools count set-up
     * or leave out the last second, so a summary that is named and placed like the log's needs no equal count.
     */
    static double distance(Recording richer, Recording summary) {
        List<double[]> gaps = summary.witnesses().stream()
                .filter(series -> series.first().spec().measure() == Measure.OPERATIONS || !summary.isLoad())
                .flatMap(series -> richer.like(series).stream().limit(1).map(own -> new double[] {
                    gap(own.total(), series.total()),
                    gap(own.mean(), series.mean() * series.factorTo(own)),
                    1 - own.total() / series.total()
                }))
                .toList();
        double count = median(gaps, 0);
        double mean = median(gaps, 1);
        boolean near = PathText.contains(richer.folder(), summary.folder())
                || PathText.contains(summary.folder(), richer.folder());
        boolean sameFigures =
                count == 0 ? near || !(mean > SAME_MEAN) : count < SAME_COUNT && near && !(mean > SAME_MEAN);
        boolean lacksMost = richer.runs().getFirst().run().finished() && median(gaps, 2) > MOST_MISSING;
        boolean namedAlike = near && !lacksMost && isNamedAfter(summary, richer);
        if (!ReadRun.agree(richer.invocation().settings(), summary.invocation().settings())
                || !(sameFigures || namedAlike)) {
            return Double.NaN;
        }
        return (Double.isNaN(count) ? 1 : count * 10)
                + (Double.isNaN(mean) ? 1 : mean)
                + (namedAlike ? 0 : SAME_MEAN)
                + (sameFigures ? 0 : BY_NAME_ALONE);
    }

    /** As {@code soak-summary.json} and {@code console.txt} both are after {@code soak.json}. */
    private static boolean isNamedAfter(Recording summary, Recording richer) {
        List<String> known = words(richer.source());
        return words(summary.source()).stream()
                .allMatch(word -> known.contains(word) || GENERIC.matcher(word).matches());
    }

    private static List<String> words(String path) {
        String stem = PathText.folder(path) + "/" + RepeatMarks.stem(PathText.fileName(path));
        return Arrays.stream(stem.toLowerCase(Locale.ROOT).split("[-_./ ]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static double gap(double a, double b) {
        return a == b ? 0 : Math.abs(a - b) / Math.max(Math.abs(a), Math.abs(b));
    }

    private static double median(List<double[]> gaps, int which) {
        double[] known = gaps.stream()
                .mapToDouble(gap -> gap[which])
                .filter(gap -> !Double.isNaN(gap))
                .sorted()
                .toArray();
        return known.length == 0 ? Double.NaN : known[(known.length - 1) / 2];
    }
}
