package whisker.formats.vegeta;

import whisker.formats.BadRecord;
import whisker.formats.Request;
import whisker.formats.Streams;
import whisker.model.SampleWriter;

/** The requests of one vegeta attack, from any number of threads. */
final class Attack {
    static final String TOOL = "vegeta";
    static final String OWN_FIGURES =
            "vegeta estimates percentiles with a t-digest sketch and includes failed requests";

    private Attack() {}

    /** vegeta's timestamp is a request's start, and its latency is in nanoseconds. */
    static void add(
            Streams<Request>.Recorder recorder,
            SampleWriter.Track track,
            long start,
            double latency,
            boolean succeeded) {
        if (!(latency >= 0 && latency < 1e15) || start < 0) {
            throw new BadRecord("it has no usable timestamp or latency");
        }
        recorder.addTimed(track, start, start + (long) (latency / 1000), latency, succeeded);
    }
}
