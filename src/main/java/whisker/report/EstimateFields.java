package whisker.report;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.analysis.Estimate;
import whisker.analysis.Interval;
import whisker.analysis.Options;

/** The parts that summaries and comparisons share. */
final class EstimateFields {
    private EstimateFields() {}

    static void write(Estimate estimate, JsonOut json) {
        json.number("value", estimate.value());
        write(estimate.interval(), json)
                .number("runMin", estimate.runRange().low())
                .number("runMax", estimate.runRange().high())
                .flag("wide", estimate.wide());
        if (estimate.middleNinety().isKnown()) {
            json.number("p5", estimate.middleNinety().low())
                    .number("p95", estimate.middleNinety().high());
        }
        if (estimate.statistic().isPercentile()) {
            json.flag("thin", estimate.thin());
        }
    }

    static JsonOut write(Interval interval, JsonOut json) {
        return json.number("low", interval.low()).number("high", interval.high());
    }

    static void write(Options options, List<String> caveats, JsonOut json) {
        json.object(
                        "settings",
                        () -> json.number("confidence", options.confidence())
                                .number("noiseThreshold", options.noiseThreshold())
                                .number("changeThatMatters", options.changeThatMatters())
                                .number("largeSpread", options.largeSpread())
                                .number("runNoise", options.runNoise())
                                .text("percentileMethod", options.method().key())
                                .number(
                                        "from",
                                        options.window().from() == 0
                                                ? Double.NaN
                                                : options.window().from())
                                .number(
                                        "to",
                                        options.window().to() == 0
                                                ? Double.NaN
                                                : options.window().to()))
                .texts("caveats", caveats);
    }

    static List<String> headers(String prefix) {
        return Stream.of("value", "low", "high", "run_min", "run_max", "wide")
                .map(key -> prefix + key)
                .toList();
    }

    static List<Object> cells(@Nullable Estimate estimate) {
        return estimate == null
                ? Collections.nCopies(headers("").size(), "")
                : List.of(
                        estimate.value(),
                        estimate.interval().low(),
                        estimate.interval().high(),
                        estimate.runRange().low(),
                        estimate.runRange().high(),
                        estimate.wide());
    }

    static Object[] joined(List<?>... parts) {
        return Arrays.stream(parts).flatMap(List::stream).toArray();
    }
}
