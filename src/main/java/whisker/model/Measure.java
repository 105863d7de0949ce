package whisker.model;

/** What the values of a series are, which decides the statistics that it gets. */
public enum Measure {
    /** Latencies of operations that may fail: percentiles, throughput and errors. */
    OPERATIONS,
    /** Any other measured values. */
    VALUES,
    /** Values that repeat from run to run, such as bytes allocated for each operation. */
    DETERMINISTIC,
    /** Another series in other terms, such as its time as MB/s. It is shown, and gets no verdict of its own. */
    RESTATED,
    /** Passes and failures with no value, such as a k6 check. */
    OUTCOMES
}
