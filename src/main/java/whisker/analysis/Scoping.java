package whisker.analysis;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import whisker.model.Activity;
import whisker.model.Build;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Invocation;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.Run;
import whisker.model.SampleStream;
import whisker.model.Series;
import whisker.model.Span;
import whisker.model.Unit;
import whisker.model.ValueCounts;
import whisker.model.WhiskerException;
import whisker.text.Quantities;

/** Cuts a build down to what counts: without the runs that were left out, and within the window of time. */
final class Scoping {
    private static final long SECOND = 1_000_000;

    private final String build;
    private final TimeWindow window;
    private final IdentityHashMap<Invocation, Invocation> invocations = new IdentityHashMap<>();
    private final Map<SampleStream, SampleStream> streams = new HashMap<>();

    private Scoping(String build, TimeWindow window) {
        this.build = build;
        this.window = window;
    }

    static Build apply(Build build, TimeWindow window, Progress progress) {
        if (window.isWhole() && build.leftOut().isEmpty()) {
            return build;
        }
        Scoping scoping = new Scoping(build.name(), window);
        List<Series> scoped = build.series().stream()
                .map(series -> series.counting(series.stored().stream()
                        .filter(run -> build.reasonLeftOut(series, run).isEmpty())
                        .map(scoping::cut)
                        .toList()))
                .filter(series -> !series.runs().isEmpty())
                .toList();
        progress.begin("Cutting " + build.name() + " to the window", scoping.streams.size());
        Parallel.forEach(
                List.copyOf(scoping.streams.values()), stream -> stream.forEachDigest(_ -> progress.advance(0)));
        return build.with(scoped);
    }

    /** Whether a window of time can be laid on the run. */
    static boolean hasClock(Run run) {
        return run.invocation().span() != null
                && run.evidence().kind() != Evidence.Kind.REPORTED
                && run.evidence().kind() != Evidence.Kind.ITERATIONS;
    }

    private Run cut(Run run) {
        if (window.isWhole() || !hasClock(run)) {
            return run;
        }
        Span whole = requireNonNull(run.invocation().span());
        Invocation invocation = invocations.computeIfAbsent(run.invocation(), this::cut);
        Span kept = requireNonNull(invocation.span());
        // The tool's own figures are of the whole run.
        Figures figures = Figures.NONE
                .with(Figures.LOGGED_SHARE, run.reported().get(Figures.LOGGED_SHARE))
                .with(
                        Figures.DROPPED,
                        run.reported().get(Figures.DROPPED) > 0
                                ? (double) invocation.activity().totalDropped()
                                : 0);
        Evidence evidence = switch (run.evidence()) {
            case Evidence.Samples(List<SampleStream> all) ->
                new Evidence.Samples(all.stream()
                        .map(stream ->
                                streams.computeIfAbsent(stream, _ -> stream.within(openEnded(kept, whole), run.unit())))
                        .toList());
            case Evidence.Histogram(List<ValueCounts> periods) ->
                new Evidence.Histogram(inside(periods, whole, kept, run));
            case Evidence.Intervals(List<Evidence.Interval> periods) ->
                new Evidence.Intervals(inside(periods, whole, kept, run));
            case Evidence.Iterations _, Evidence.Reported _ -> run.evidence();
        };
        return new Run(invocation, run.fork(), run.finished(), run.unit(), evidence, figures);
    }

    private Invocation cut(Invocation invocation) {
        Span whole = requireNonNull(invocation.span());
        Span kept = window.in(whole);
        if (kept.end() <= kept.start()) {
            throw leavesNothing(invocation, "lasted " + Quantities.of(whole.seconds(), Unit.S));
        }
        long from = kept.start() / SECOND;
        long to = kept.end() / SECOND + 1;
        Activity activity = invocation.activity();
        return new Invocation(
                invocation.source(),
                kept,
                invocation.settings(),
                invocation.details(),
                new Activity(
                        activity.users().subMap(from, to), activity.dropped().subMap(from, to)));
    }

    /** An end that was not moved keeps what lies beyond it, such as the check of the last request. */
    private static Span openEnded(Span kept, Span whole) {
        return new Span(
                kept.start() == whole.start() ? 0 : kept.start(), kept.end() == whole.end() ? Span.LATEST : kept.end());
    }

    /** Periods cannot be split, so one counts if its middle is inside. */
    private <T> List<T> inside(List<T> periods, Span whole, Span kept, Run run) {
        double length = (double) (whole.end() - whole.start()) / periods.size();
        List<T> inside = IntStream.range(0, periods.size())
                .filter(i -> (i + 0.5) * length >= (double) (kept.start() - whole.start())
                        && (i + 0.5) * length < (double) (kept.end() - whole.start()))
                .mapToObj(periods::get)
                .toList();
        if (inside.isEmpty() && !periods.isEmpty()) {
            throw leavesNothing(run.invocation(), "records periods of " + Quantities.of(length, Unit.US));
        }
        return inside;
    }

    private WhiskerException leavesNothing(Invocation invocation, String why) {
        return new WhiskerException("The window " + window.text() + " leaves nothing of " + invocation.source() + " in "
                + build + ", which " + why + ". Widen the window.");
    }
}
