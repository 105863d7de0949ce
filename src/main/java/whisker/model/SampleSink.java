package whisker.model;

/** Where raw samples go. Safe from any thread. */
public interface SampleSink {
    SampleStream newStream();

    /** A writer for values in this unit. */
    SampleWriter newWriter(Unit unit);
}
