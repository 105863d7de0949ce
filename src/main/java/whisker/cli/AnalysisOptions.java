package whisker.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import whisker.analysis.NoiseMemory;
import whisker.analysis.Options;
import whisker.analysis.PercentileMethod;
import whisker.analysis.TimeWindow;
import whisker.model.WhiskerException;
import whisker.text.Typed;

/** The settings of an analysis. */
final class AnalysisOptions {
    @Option(
            names = "--from",
            paramLabel = "TIME",
            order = 10,
            description = "Count each run from this time on, such as 30s. auto leaves out a slow start.")
    private @Nullable String from;

    @Option(
            names = "--to",
            paramLabel = "TIME",
            order = 11,
            description = "Count each run up to this time. -10s is ten seconds before its end.")
    private @Nullable String to;

    @Option(
            names = "--percentile",
            paramLabel = "P",
            split = ",",
            order = 12,
            description = "Add percentiles, such as p90,p99.9.")
    private List<String> percentiles = new ArrayList<>();

    @Option(
            names = "--percentile-method",
            paramLabel = "METHOD",
            order = 13,
            description = "nearest-rank (default); linear, as k6 and NumPy; weibull, as JMH and JMeter.")
    private @Nullable String method;

    @Option(
            names = "--confidence",
            paramLabel = "PERCENT",
            order = 14,
            description = "Of intervals and tests. Default: 95%%.")
    private @Nullable String confidence;

    @Option(
            names = "--noise-threshold",
            paramLabel = "PERCENT",
            order = 15,
            description = "A smaller change is never better or worse. Default: 1%%.")
    private @Nullable String noiseThreshold;

    @Option(
            names = "--matters",
            paramLabel = "PERCENT",
            order = 16,
            description = "The smallest change that matters. Default: 5%%.")
    private @Nullable String matters;

    @Option(
            names = "--large-spread",
            paramLabel = "PERCENT",
            order = 17,
            description = "Runs that vary more are shown as a range. Default: 5%%.")
    private @Nullable String largeSpread;

    @Option(
            names = "--run-noise",
            paramLabel = "PERCENT",
            order = 18,
            description = "The standard deviation between runs, if you know it, such as 2%%.")
    private @Nullable String runNoise;

    @Option(
            names = "--no-noise-memory",
            order = 19,
            description = "Do not learn the noise from the other stored builds.")
    private boolean forgetful;

    /** What was not typed is as usual. */
    Options options(Options usual) {
        return new Options(
                        share(confidence, usual.confidence()),
                        share(noiseThreshold, usual.noiseThreshold()),
                        share(matters, usual.changeThatMatters()),
                        share(largeSpread, usual.largeSpread()),
                        share(runNoise, usual.runNoise()),
                        usual.percentiles(),
                        method == null ? usual.method() : method(method),
                        new TimeWindow(
                                from == null
                                        ? usual.window().from()
                                        : from.equalsIgnoreCase("auto") ? Double.NaN : Typed.seconds(from),
                                to == null ? usual.window().to() : Typed.seconds(to)),
                        forgetful ? NoiseMemory.NONE : usual.memory())
                .withPercentiles(Stream.concat(
                                usual.percentiles().stream(),
                                percentiles.stream().map(Typed::percentile))
                        .toList());
    }

    private static PercentileMethod method(String method) {
        return switch (method.toLowerCase(Locale.ROOT)) {
            case "nearest-rank", "nearest" -> PercentileMethod.NEAREST_RANK;
            case "linear", "k6", "numpy" -> PercentileMethod.LINEAR;
            case "weibull", "jmh", "jmeter" -> PercentileMethod.WEIBULL;
            default ->
                throw new WhiskerException("'" + method
                        + "' is no percentile method. Use nearest-rank, linear (k6, numpy) or weibull (jmh, jmeter).");
        };
    }

    private static double share(@Nullable String typed, double usual) {
        return typed == null ? usual : Typed.share(typed);
    }
}
