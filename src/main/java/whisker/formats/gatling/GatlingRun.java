package whisker.formats.gatling;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import whisker.formats.BadRecord;
import whisker.formats.Limits;
import whisker.formats.Request;
import whisker.formats.SourceFile;
import whisker.formats.Streams;
import whisker.formats.ToolRun;
import whisker.model.Activity;
import whisker.model.ResultSink;
import whisker.model.SampleSink;
import whisker.model.SampleWriter;
import whisker.model.Span;
import whisker.model.Unit;

/** Turns the records of one simulation, from any number of threads, into series. Times are milliseconds since 1970. */
final class GatlingRun {
    static final String TOOL = "gatling";
    static final String OWN_FIGURES =
            "Gatling estimates percentiles with a t-digest sketch and rounds to whole milliseconds";
    /** An unanswered WebSocket message is logged with an end that is no time. */
    private static final long LONGEST = 24 * 3_600_000L;

    private final Streams<Request> streams;
    private final NavigableMap<Long, Long> arrivals = new ConcurrentSkipListMap<>();
    private final NavigableMap<Long, Long> departures = new ConcurrentSkipListMap<>();
    private final AtomicLong errors = new AtomicLong();
    private volatile String version = "";
    private volatile String simulation = "";

    GatlingRun(SampleSink sink) {
        streams = new Streams<>(sink, Unit.MS);
    }

    /** Gatling knows a request by its groups and its name. */
    static Request request(List<String> groups, String name) {
        Request own = Request.of(name, "", true);
        return groups.isEmpty() ? own : new Request(path(groups) + " / " + own.name(), "", own.host(), true);
    }

    static Request group(List<String> groups) {
        return new Request(path(groups) + " (group)", "", "", false);
    }

    /** A text log has a space for each comma in a group's name, and a build with a binary log must still match it. */
    private static String path(List<String> groups) {
        return String.join(" / ", groups).replace(',', ' ');
    }

    Streams<Request>.Recorder recorder() {
        return streams.recorder();
    }

    /** A group's value is the time that its requests took, without the pauses between them. */
    static void add(
            Streams<Request>.Recorder recorder,
            SampleWriter.Track track,
            long start,
            long end,
            long value,
            boolean succeeded) {
        if (start <= 0 || end < start || end - start > LONGEST || value < 0 || end >= Span.LATEST / 1000) {
            throw new BadRecord("its start and end are not a plausible response time");
        }
        recorder.addTimed(track, start * 1000, end * 1000, (double) value, succeeded);
    }

    void describe(String simulationClass, String gatlingVersion) {
        simulation = simulationClass;
        version = gatlingVersion;
    }

    void user(long time, boolean starts) {
        (starts ? arrivals : departures).merge(time / 1000, 1L, Long::sum);
    }

    void error() {
        errors.incrementAndGet();
    }

    void finish(SourceFile file, ResultSink sink) {
        ToolRun run = new ToolRun(TOOL, file, sink)
                .detail("tool version", version)
                .detail("simulation", simulation)
                .during(streams.span(), activity());
        if (errors.get() > 0) {
            run.warn(
                    "unsent-requests",
                    "Gatling logged " + errors
                            + " errors that are not requests, such as requests that it could not build. They are in no series.");
        }
        run.requests(streams.byKey(), Unit.MS, 1);
    }

    /** The users who were there at any time in each second. */
    private Activity activity() {
        SortedMap<Long, Long> users = new TreeMap<>();
        Span span = streams.span();
        if (span != null && !arrivals.isEmpty() && span.seconds() < Limits.VALUES_IN_MEMORY) {
            long first = span.start() / 1_000_000;
            long active = sum(arrivals.headMap(first)) - sum(departures.headMap(first));
            for (long second = first; second <= span.end() / 1_000_000; second++) {
                active += arrivals.getOrDefault(second, 0L);
                users.put(second, Math.max(0, active));
                active -= departures.getOrDefault(second, 0L);
            }
        }
        return new Activity(users, new TreeMap<>());
    }

    private static long sum(Map<Long, Long> counts) {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }
}
