package whisker.formats;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whisker.model.Activity;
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

/** One launch of a tool while it is read. Say all that is known of it first, and then add its series. */
public final class ToolRun {
    /** The tool's own pass or fail criterion was missed. */
    public static final String THRESHOLD_FAILED = "threshold-failed";
    /** Not even the tool's raw samples say which requests failed. */
    public static final String UNMARKED_FAILURES = "unmarked-failures";

    private final String tool;
    private final SourceFile file;
    private final ResultSink sink;
    private final Map<String, String> settings = new HashMap<>();
    private final Map<String, String> details = new HashMap<>();
    private final DistinctNames names = new DistinctNames();
    private @Nullable Span span;
    private Activity activity = Activity.NONE;
    private int number;
    private boolean aborted;
    private @Nullable Invocation invocation;

    public ToolRun(String tool, SourceFile file, ResultSink sink) {
        this.tool = tool;
        this.file = file;
        this.sink = sink;
    }

    /** Its place, from 0, among so many runs in one file. */
    public ToolRun numbered(int index, int runs) {
        number = runs > 1 ? index + 1 : 0;
        return this;
    }

    /** An empty value is left out. */
    public ToolRun setting(String key, String value) {
        return put(settings, key, value);
    }

    /** An empty value is left out. */
    public ToolRun detail(String key, String value) {
        return put(details, key, value);
    }

    /** Why the tool's own figures may differ from Whisker's. It completes "because". */
    public ToolRun ownFigures(String cause) {
        return detail(Invocation.OWN_FIGURES, cause);
    }

    public ToolRun during(@Nullable Span clock, Activity load) {
        span = clock;
        activity = load;
        return this;
    }

    public void didNotFinish(String message) {
        aborted = true;
        warn(Diagnostic.DID_NOT_FINISH, message);
    }

    public SeriesSpec series(String name, Measure measure, Unit unit, double resolution) {
        return SeriesSpec.of(new SeriesId(tool, name), measure, unit, resolution);
    }

    public void add(SeriesSpec series, Evidence evidence, Figures figures) {
        add(series, Map.of(), evidence, figures);
    }

    public void add(SeriesSpec series, Map<String, String> ownSettings, Evidence evidence, Figures figures) {
        sink.run(series, ownSettings, run(series.unit(), evidence, figures));
    }

    /** Adds what a load tool's summary says of all requests together. */
    public void summary(Unit unit, double resolution, Figures figures) {
        add(series(SeriesId.ALL, Measure.OPERATIONS, unit, resolution), new Evidence.Reported(), figures);
    }

    /** Adds what a load tool's summary says of one request. */
    public void summary(Request request, Unit unit, double resolution, Figures figures) {
        SeriesSpec series = series(names.of(request.name(), request.method()), Measure.OPERATIONS, unit, resolution);
        add(series, request.settings(false), new Evidence.Reported(), figures);
    }

    /** Adds a series for each request, and {@code all}. */
    public void requests(Map<Request, SampleStream> streams, Unit unit, double resolution) {
        if (streams.isEmpty() && file.diagnostics().isEmpty()) {
            throw Limits.refusal("it holds no requests");
        }
        Request.emit(
                streams,
                name -> series(name, Measure.OPERATIONS, unit, resolution),
                members -> run(unit, new Evidence.Samples(members), Figures.NONE),
                sink);
    }

    /** Says that the tool's latencies cannot be had without those of its failed requests, if there are any. */
    public void includesFailures(double failed) {
        warnOfFailures("includes-failures", failed);
    }

    /** As {@link #includesFailures}, for a tool whose raw samples are no better. */
    public void cannotMarkFailures(double failed) {
        warnOfFailures(UNMARKED_FAILURES, failed);
    }

    private void warnOfFailures(String code, double failed) {
        if (failed > 0) {
            warn(
                    code,
                    tool + "'s latencies include its " + (long) failed
                            + " failed requests, which cannot be told apart from the others. Quick failures make a build look faster.");
        }
    }

    /** Says how to supply a unit, if this one is not known. */
    public void askForUnit(Unit unit) {
        if (unit.equals(Unit.UNKNOWN)) {
            note(
                    "unknown-unit",
                    "The file does not say what unit its values are in. Changes in percent still work. Give the unit with --unit, or as 'unit: us' in whisker.yaml.");
        }
    }

    public void note(String code, String message) {
        sink.report(Diagnostic.info(code, message).in(file.path()));
    }

    public void warn(String code, String message) {
        sink.report(Diagnostic.warning(code, message).in(file.path()));
    }

    private Run run(Unit unit, Evidence evidence, Figures figures) {
        if (invocation == null) {
            invocation = new Invocation(file.path(), span, settings, details, activity);
        }
        return new Run(invocation, number, !aborted && !file.wasCut(), unit, evidence, figures);
    }

    private ToolRun put(Map<String, String> map, String key, String value) {
        if (!value.isBlank()) {
            map.put(key, value.strip());
        }
        return this;
    }
}
