package whisker.formats.k6;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import whisker.formats.BadRecord;
import whisker.formats.Request;
import whisker.formats.SourceFile;
import whisker.formats.Streams;
import whisker.model.Activity;
import whisker.model.Better;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Invocation;
import whisker.model.Measure;
import whisker.model.ResultSink;
import whisker.model.Run;
import whisker.model.SampleStream;
import whisker.model.SeriesId;
import whisker.model.SeriesSpec;
import whisker.model.Span;
import whisker.model.Unit;

/** Turns the points of one k6 run, from any number of threads and in any order, into series. */
final class K6Run {
    static final String TOOL = "k6";

    /** Metrics that only repeat or take apart what the ones that are kept say. */
    static final Set<String> IGNORED = Set.of(
            "http_reqs",
            "http_req_blocked",
            "http_req_connecting",
            "http_req_tls_handshaking",
            "http_req_sending",
            "http_req_waiting",
            "http_req_receiving",
            "http_req_failed",
            "data_sent",
            "data_received",
            "iterations",
            "vus_max",
            "ws_sessions",
            "ws_msgs_sent",
            "ws_msgs_received");

    private static final String CHECKS = "checks";
    private static final String GRPC = "grpc_req_duration";
    private static final Set<String> BUILT_IN_TIMES =
            Set.of("iteration_duration", "group_duration", "ws_connecting", "ws_session_duration", "ws_ping", GRPC);
    private static final Unit PLAIN_NUMBER = Unit.of("value");
    private static final double NANOSECOND = 1e-6;
    private static final int MOST_CACHED_NAMES = 20_000;

    private record Other(String metric, String part) {}

    private final ResultSink sink;
    private final Streams<Request> requests;
    private final Streams<Other> others;
    private final Map<String, Unit> trends = new ConcurrentHashMap<>();
    private final Set<String> defined = ConcurrentHashMap.newKeySet();
    private final SortedMap<Long, Long> users = new ConcurrentSkipListMap<>();
    private final SortedMap<Long, Long> dropped = new ConcurrentSkipListMap<>();

    K6Run(ResultSink sink) {
        this.sink = sink;
        requests = new Streams<>(sink, Unit.MS);
        others = new Streams<>(sink, Unit.MS);
        BUILT_IN_TIMES.forEach(metric -> trends.put(metric, Unit.MS));
    }

    void define(String metric, boolean isTrend, boolean isTime) {
        if (isTrend) {
            trends.put(metric, isTime ? Unit.MS : PLAIN_NUMBER);
        }
        defined.add(metric);
    }

    void finish(SourceFile file) {
        Span span = requests.span() == null ? others.span() : requests.span();
        Invocation invocation = new Invocation(file.path(), span, Map.of(), Map.of(), new Activity(users, dropped));
        BiFunction<Unit, List<SampleStream>, Run> run = (unit, streams) ->
                new Run(invocation, 0, !file.wasCut(), unit, new Evidence.Samples(streams), Figures.NONE);
        emitRequests(run, invocation.activity().totalDropped());
        others.byKey().forEach((other, stream) -> {
            SeriesSpec spec = series(other);
            if (spec != null) {
                sink.run(spec, run.apply(spec.unit(), List.of(stream)));
            }
        });
        if (!dropped.isEmpty()) {
            sink.report(Diagnostic.warning(
                            "dropped-iterations",
                            "k6 dropped " + invocation.activity().totalDropped() + " iterations for want of free users,"
                                    + " so the slowest moments are under-counted. Raise maxVUs or lower the rate.")
                    .in(file.path()));
        }
    }

    private void emitRequests(BiFunction<Unit, List<SampleStream>, Run> run, long drops) {
        List<SampleStream> counted = requests.byKey().entrySet().stream()
                .filter(stream -> stream.getKey().counted())
                .map(Map.Entry::getValue)
                .toList();
        Request.emit(
                requests.byKey(),
                name -> SeriesSpec.of(new SeriesId(TOOL, name), Measure.OPERATIONS, Unit.MS, NANOSECOND),
                streams -> {
                    // A dropped iteration names no request, so it counts against a series that holds them all.
                    boolean holdsAll = streams.size() == counted.size() && counted.contains(streams.getFirst());
                    Figures skipped = Figures.NONE.with(Figures.DROPPED, holdsAll ? (double) drops : 0);
                    return run.apply(Unit.MS, streams).withReported(skipped);
                },
                sink);
    }

    private @Nullable SeriesSpec series(Other other) {
        if (other.metric.equals(CHECKS)) {
            return SeriesSpec.of(new SeriesId(TOOL, "check: " + other.part), Measure.OUTCOMES, Unit.SHARE, 0)
                    .withBetter(Better.LOWER);
        }
        Unit unit = trends.get(other.metric);
        if (unit == null) {
            return null;
        }
        SeriesId id = new SeriesId(TOOL, other.part.isEmpty() ? other.metric : other.metric + ": " + other.part);
        Measure measure = other.metric.equals(GRPC) ? Measure.OPERATIONS : Measure.VALUES;
        SeriesSpec spec = SeriesSpec.of(id, measure, unit, unit.equals(Unit.MS) ? NANOSECOND : 0);
        return other.metric.equals("ws_session_duration") ? spec.withBetter(Better.NEITHER) : spec;
    }

    /** One thread's way into the run. */
    final class Recorder implements AutoCloseable {
        private final Streams<Request>.Recorder requestRecorder = requests.recorder();
        private final Streams<Other>.Recorder otherRecorder = others.recorder();
        private final Map<Request, Request> folded = new HashMap<>();

        void add(K6Point point) {
            if (point.time < 0 || !Double.isFinite(point.value) || point.metric.isEmpty()) {
                throw new BadRecord("the point has no metric, time or value");
            }
            switch (point.metric) {
                case "http_req_duration" -> request(point);
                case CHECKS -> otherRecorder.add(new Other(CHECKS, point.check), point.time, 0, point.value != 0);
                case "vus" -> users.merge(point.time / 1_000_000, (long) point.value, Math::max);
                case "dropped_iterations" -> dropped.merge(point.time / 1_000_000, (long) point.value, Long::sum);
                default -> other(point);
            }
        }

        private void request(K6Point point) {
            if (folded.size() > MOST_CACHED_NAMES) {
                folded.clear();
            }
            Request request = folded.computeIfAbsent(
                    new Request(point.requestName(), point.method, "", point.isLoad()),
                    raw -> Request.of(raw.name(), raw.method(), raw.counted()));
            requestRecorder.add(request, point.time, point.value, point.httpSucceeded());
            if (request.counted()) {
                requestRecorder.cover(point.time - (long) (point.value * 1000), point.time);
            }
        }

        /** Another thread may not have reached a metric's definition yet, so an unknown one is kept for now. */
        private void other(K6Point point) {
            boolean noTrend = defined.contains(point.metric) && !trends.containsKey(point.metric);
            if (noTrend || IGNORED.contains(point.metric) || !point.isLoad()) {
                return;
            }
            boolean grpc = point.metric.equals(GRPC);
            String part = grpc
                    ? Request.of(point.requestName(), "", true).name()
                    : point.metric.equals("group_duration") ? point.group.replaceFirst("^::", "") : "";
            boolean succeeded = !grpc || point.status.isEmpty() || point.status.equals("0");
            otherRecorder.add(new Other(point.metric, part), point.time, point.value, succeeded);
            if (BUILT_IN_TIMES.contains(point.metric)) {
                otherRecorder.cover(point.time - (long) (point.value * 1000), point.time);
            }
        }

        @Override
        public void close() {
            requestRecorder.close();
            otherRecorder.close();
        }
    }
}
