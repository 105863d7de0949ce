package whisker.formats.k6;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import whisker.formats.BadRecord;
import whisker.formats.Clock;
import whisker.formats.Limits;
import whisker.formats.Request;
import whisker.formats.RequestNames;
import whisker.formats.SourceFile;
import whisker.formats.Streams;
import whisker.formats.ToolRun;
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
    static final String REQUEST = "http_req_duration";
    static final String DROPPED = "dropped-iterations";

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
    static final Unit PLAIN_NUMBER = Unit.of("value");
    private static final double NANOSECOND = 1e-6;

    private record Other(String metric, String part) {}

    private final ResultSink sink;
    private final Streams<Request> requests;
    private final Streams<Other> others;
    private final Map<String, Unit> trends = new ConcurrentHashMap<>();
    private final Map<String, String> declared = new ConcurrentHashMap<>();
    private final Set<String> defined = ConcurrentHashMap.newKeySet();
    private final Set<String> varied = ConcurrentHashMap.newKeySet();
    private final SortedMap<Long, Long> users = new ConcurrentSkipListMap<>();
    private final SortedMap<Long, Long> dropped = new ConcurrentSkipListMap<>();

    K6Run(ResultSink sink) {
        this.sink = sink;
        requests = new Streams<>(sink, Unit.MS);
        others = new Streams<>(sink, Unit.MS);
        BUILT_IN_TIMES.forEach(metric -> trends.put(metric, Unit.MS));
    }

    /** A threshold that the script set. The raw output does not say whether it held. */
    void declare(String metric, String condition) {
        if (!condition.isEmpty()) {
            declared.put("declared threshold " + metric + " " + condition, "not judged");
            Limits.checkSeries(declared.size());
        }
    }

    void define(String metric, boolean isTrend, boolean isTime) {
        if (isTrend) {
            trends.put(metric, isTime ? Unit.MS : PLAIN_NUMBER);
        }
        defined.add(metric);
    }

    /** CSV does not say what a custom metric is, so one that is not only 0 and 1 is taken for a trend. */
    void defineUnknown(Unit stated) {
        varied.forEach(metric -> trends.putIfAbsent(metric, stated.equals(Unit.UNKNOWN) ? PLAIN_NUMBER : stated));
    }

    static boolean isBuiltIn(String metric) {
        return metric.equals(REQUEST)
                || IGNORED.contains(metric)
                || BUILT_IN_TIMES.contains(metric)
                || Set.of(CHECKS, "vus", "dropped_iterations").contains(metric);
    }

    static String droppedMessage(long iterations) {
        return "k6 dropped " + iterations
                + " iterations for want of free users, so the slowest moments are under-counted. Raise maxVUs or lower the rate.";
    }

    static SeriesSpec check(String name) {
        return SeriesSpec.of(new SeriesId(TOOL, "check: " + name), Measure.OUTCOMES, Unit.SHARE, 0)
                .withBetter(Better.LOWER);
    }

    /** {@code part} is a group or a gRPC method, or empty for all of the metric. */
    static SeriesSpec trend(String metric, String part, Unit unit) {
        SeriesId id = new SeriesId(TOOL, part.isEmpty() ? metric : metric + ": " + part);
        SeriesSpec spec = SeriesSpec.of(
                id,
                metric.equals(GRPC) ? Measure.OPERATIONS : Measure.VALUES,
                unit,
                unit.equals(Unit.MS) ? NANOSECOND : 0);
        return metric.equals("ws_session_duration") ? spec.withBetter(Better.NEITHER) : spec;
    }

    void finish(SourceFile file, boolean hasClock) {
        if (requests.byKey().isEmpty()
                && others.byKey().isEmpty()
                && file.diagnostics().isEmpty()) {
            throw Limits.refusal("it holds no requests and no timed metric");
        }
        if (!hasClock) {
            Clock.reportUnusable(new ToolRun(TOOL, file, sink));
        }
        Span span = !hasClock ? null : requests.span() == null ? others.span() : requests.span();
        Invocation invocation = new Invocation(
                file.path(), span, Map.of(), declared, new Activity(hasClock ? users : new TreeMap<>(), dropped));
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
                            DROPPED, droppedMessage(invocation.activity().totalDropped()))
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
        Unit unit = trends.get(other.metric);
        return other.metric.equals(CHECKS)
                ? check(other.part)
                : unit != null ? trend(other.metric, other.part, unit) : null;
    }

    /** One thread's way into the run. */
    final class Recorder implements AutoCloseable {
        private final Streams<Request>.Recorder requestRecorder = requests.recorder();
        private final Streams<Other>.Recorder otherRecorder = others.recorder();
        private final RequestNames names = new RequestNames();

        void add(K6Point point) {
            if (point.time < 0 || !Double.isFinite(point.value) || point.metric.isEmpty()) {
                throw new BadRecord("the point has no metric, time or value");
            }
            switch (point.metric) {
                case REQUEST -> request(point);
                case CHECKS -> otherRecorder.add(new Other(CHECKS, point.check), point.time, 0, point.value != 0);
                case "vus" -> users.merge(point.time / 1_000_000, (long) point.value, Math::max);
                case "dropped_iterations" -> dropped.merge(point.time / 1_000_000, (long) point.value, Long::sum);
                default -> other(point);
            }
        }

        private void request(K6Point point) {
            boolean counted = point.isLoad();
            if (point.track == null) {
                Streams.check(point.time, point.value);
                point.track = requestRecorder.track(names.of(point.requestName(), point.method, counted));
            }
            requestRecorder.add(point.track, point.time, point.value, point.httpSucceeded());
            if (counted) {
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
            } else if (point.value != 0 && point.value != 1) {
                varied.add(point.metric);
            }
        }

        @Override
        public void close() {
            requestRecorder.close();
            otherRecorder.close();
        }
    }
}
