package whisker.analysis;

import java.util.List;
import java.util.stream.Stream;
import whisker.model.Statistic;

/** The percentiles to find, and how. */
record Wanted(List<Statistic> percentiles, PercentileMethod method) {
    static final Wanted NONE = new Wanted(List.of(), PercentileMethod.NEAREST_RANK);

    static Wanted of(Options options) {
        return new Wanted(options.percentiles(), options.method());
    }

    Wanted and(List<Statistic> more) {
        return new Wanted(
                Stream.concat(percentiles.stream(), more.stream()).distinct().toList(), method);
    }
}
