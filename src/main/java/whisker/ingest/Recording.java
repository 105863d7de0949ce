package whisker.ingest;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whisker.formats.PathText;
import whisker.model.Evidence;
import whisker.model.Invocation;
import whisker.model.NaturalOrder;
import whisker.model.SeriesId;
import whisker.model.Span;

/** What one file holds of one launch of a tool. */
final class Recording {
    /** In seconds. */
    private static final double CLOCK_SLACK = 1.5;

    private final List<ReadRun> runs;
    private final boolean load;
    private final Evidence.Kind richest;
    private @Nullable Map<List<Object>, List<Witness>> witnesses;

    private Recording(List<ReadRun> runs, boolean load) {
        this.runs = runs;
        this.load = load;
        richest =
                runs.stream().map(ReadRun::kind).min(Comparator.naturalOrder()).orElseThrow();
    }

    /** In the order of their paths. A load tool's numbered runs are launches, and a benchmark's forks are not. */
    static List<Recording> of(List<ReadRun> runs) {
        Set<String> loads = runs.stream()
                .filter(run -> run.spec().id().name().equals(SeriesId.ALL))
                .map(ReadRun::source)
                .collect(toSet());
        return runs.stream()
                .collect(groupingBy(run -> Arrays.asList(
                        run.source(),
                        run.run().invocation().span(),
                        loads.contains(run.source()) ? run.run().fork() : 0)))
                .values()
                .stream()
                .map(members ->
                        new Recording(members, loads.contains(members.getFirst().source())))
                .sorted(comparing(Recording::source, NaturalOrder.TEXT)
                        .thenComparingLong(Recording::start)
                        .thenComparingInt(one -> one.runs.getFirst().run().fork()))
                .toList();
    }

    List<ReadRun> runs() {
        return runs;
    }

    /** Whether its series are parts of one load, and not benchmarks that each stand alone. */
    boolean isLoad() {
        return load;
    }

    Invocation invocation() {
        return runs.getFirst().run().invocation();
    }

    String source() {
        return invocation().source();
    }

    String folder() {
        return PathText.folder(source());
    }

    String tool() {
        return runs.getFirst().spec().id().tool();
    }

    Evidence.Kind richest() {
        return richest;
    }

    /** 0 without a wall clock. */
    long start() {
        Span span = invocation().span();
        return span != null && span.isWallClock() ? span.start() : 0;
    }

    /** Whether the two ran together for longer than whole-second timestamps or a slow last request explain. */
    boolean overlaps(Recording other) {
        Span a = invocation().span();
        Span b = other.invocation().span();
        if (a == null || b == null || !a.isWallClock()) {
            return false;
        }
        double together = new Span(Math.max(a.start(), b.start()), Math.min(a.end(), b.end())).seconds();
        double shorter = Math.min(a.seconds(), b.seconds());
        return a.equals(b) || together > Math.max(shorter / 10, Math.min(CLOCK_SLACK, shorter / 2));
    }

    /** Whether the two start and end together: exactly, or as far as another format's timestamps show. */
    boolean coincides(Recording other, boolean exactly) {
        Span a = invocation().span();
        Span b = other.invocation().span();
        return a != null
                && b != null
                && a.isWallClock()
                && Math.max(Math.abs(a.start() - b.start()), Math.abs(a.end() - b.end()))
                        <= (exactly ? 0 : CLOCK_SLACK * 1e6);
    }

    List<Witness> witnesses() {
        return byKey().values().stream().flatMap(List::stream).toList();
    }

    /** Its series that may be the one that another recording has. */
    List<Witness> like(Witness other) {
        return byKey().getOrDefault(other.key(), List.of()).stream()
                .filter(own -> ReadRun.agree(own.first().own(), other.first().own()))
                .toList();
    }

    private Map<List<Object>, List<Witness>> byKey() {
        if (witnesses == null) {
            witnesses =
                    runs.stream().collect(groupingBy(run -> List.of(run.spec().id(), run.settings()))).values().stream()
                            .map(Witness::of)
                            .collect(groupingBy(Witness::key));
        }
        return witnesses;
    }
}
