package whisker.analysis;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import whisker.model.Series;
import whisker.model.Unit;

/** The same series in two builds. One side is null where it has no partner. */
public record SeriesPair(
        @Nullable Series baseline, @Nullable Series candidate) {
    /** The side that names the pair: the one with the longer variant, or the baseline's. */
    public Series named() {
        boolean ofCandidate = baseline == null
                || (candidate != null
                        && candidate.variant().size() > baseline.variant().size());
        return requireNonNull(ofCandidate ? candidate : baseline);
    }

    public String label() {
        return named().label();
    }

    public String tool() {
        return named().id().tool();
    }

    /** The unit that both sides are given in. */
    public Unit unit() {
        return requireNonNull(baseline == null ? candidate : baseline).spec().unit();
    }
}
