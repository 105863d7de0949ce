package whisker.analysis;

import java.util.ArrayList;
import java.util.List;
import whisker.model.Statistic;

/** The percentiles to find, and how. */
record Wanted(List<Statistic> percentiles, PercentileMethod method) {
    static final Wanted NONE = new Wanted(List.of(), PercentileMethod.NEAREST_RANK);

    static Wanted of(Options options) {
        return new Wanted(options.percentiles(), options.method());
    }

    Wanted and(List<Statistic> more) {
        List<Statistic> all = new ArrayList<>(percentiles);
        all.addAll(Each.filter(more, statistic -> !percentiles.contains(statistic)));
        return new Wanted(all, method);
    }
}
