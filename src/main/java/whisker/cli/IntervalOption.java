package whisker.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import whisker.model.WhiskerException;
import whisker.text.Typed;

/** The pace of a closed loop, for the correction of coordinated omission. */
final class IntervalOption {
    @Option(
            names = "--expected-interval",
            paramLabel = "TIME",
            order = 20,
            description =
                    "The time between a client's requests in a closed loop, such as 10ms. Default: estimated for each client.")
    private @Nullable String interval;

    /** NaN unless it was given. */
    double seconds() {
        if (interval != null && !(Typed.seconds(interval) > 0)) {
            throw new WhiskerException("The expected interval must be above zero.");
        }
        return interval == null ? Double.NaN : Typed.seconds(interval);
    }
}
