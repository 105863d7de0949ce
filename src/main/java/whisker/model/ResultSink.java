package whisker.model;

import java.util.Map;

/** Where readers put everything that they find. Safe from any thread. */
public interface ResultSink extends SampleSink {
    /**
     * Adds a run to a series.
     *
     * @param settings what sets this series apart inside its invocation, such as a request's method
     */
    void run(SeriesSpec series, Map<String, String> settings, Run run);

    default void run(SeriesSpec series, Run run) {
        run(series, Map.of(), run);
    }

    void report(Diagnostic diagnostic);
}
