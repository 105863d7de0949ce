package whisker.analysis;

import org.jspecify.annotations.Nullable;
import whisker.model.Run;
import whisker.model.Span;

/**
 * One run's own value of a statistic.
 *
 * @param parts the values of its iterations or slices of time, in order; NaN for an empty slice
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
public record RunValue(Run run, double value, double[] parts) {
    public @Nullable Span span() {
        return run.invocation().span();
    }
}
