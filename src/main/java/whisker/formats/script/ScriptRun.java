package whisker.formats.script;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.formats.Limits;
import whisker.formats.PathText;
import whisker.formats.SourceFile;
import whisker.formats.Streams;
import whisker.formats.ToolRun;
import whisker.model.Activity;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Measure;
import whisker.model.NaturalOrder;
import whisker.model.ResultSink;
import whisker.model.SampleStream;
import whisker.model.SeriesId;
import whisker.model.Span;
import whisker.model.Unit;

/** Collects what one script's file holds, from any number of threads, and turns it into series. */
final class ScriptRun {
    static final String TOOL = "script";
    private static final String UNNAMED = "latency";

    /**
     * The rows that belong together.
     *
     * @param scope the JSON object around them, which may name them and their unit only after them
     * @param subject which of a row's several values this is
     * @param unit unknown unless the rows or their column say
     */
    record Key(Scope scope, String name, String subject, Map<String, String> settings, String run, Unit unit) {
        Key in(Unit other) {
            return new Key(scope, name, subject, settings, run, other);
        }

        String fullName() {
            String whole = Stream.of(scope.name(), name)
                    .filter(part -> !part.isEmpty())
                    .collect(joining("/"));
            return whole.isEmpty()
                    ? subject.isEmpty() ? UNNAMED : subject
                    : subject.isEmpty() ? whole : whole + ": " + subject;
        }

        Map<String, String> allSettings() {
            Map<String, String> all = new TreeMap<>(scope.settings());
            all.putAll(settings);
            return all;
        }
    }

    private record Part(Key key, Evidence evidence, Figures figures) {}

    private final SourceFile file;
    private final ResultSink sink;
    private final Map<String, Streams<Key>> samples = new ConcurrentHashMap<>();
    private final List<Part> parts = new ArrayList<>();
    private volatile boolean hasClock = true;
    private volatile boolean isLoad;
    private volatile boolean guessedNames;
    private volatile @Nullable String unusedNames;

    ScriptRun(SourceFile file, ResultSink sink) {
        this.file = file;
        this.sink = sink;
    }

    /** The streams of one of the file's runs, which each have their own clock. */
    Streams<Key> streams(String run) {
        Streams<Key> streams = samples.computeIfAbsent(run, _ -> new Streams<>(sink, Unit.MS));
        if (samples.size() > SampleRows.MOST_RUNS) {
            throw Limits.refusal("it numbers more than the limit of " + SampleRows.MOST_RUNS + " runs");
        }
        return streams;
    }

    /** Says what kind of samples it has. Requests under one load add up to {@code all}, and separate benchmarks do not. */
    void samplesAre(boolean timed, boolean requests) {
        hasClock &= timed;
        isLoad |= requests;
    }

    /** Says that a column was taken for names only because it is text. If it never changes, it is a remark or the build. */
    void namesAreGuessed() {
        guessedNames = true;
    }

    void namesAreUnused(String heading) {
        unusedNames = heading;
    }

    void add(Key key, Evidence evidence, Figures figures) {
        parts.add(new Part(key, evidence, figures));
        Limits.checkSeries(parts.size());
    }

    void note(String code, String message) {
        sink.report(Diagnostic.info(code, message).in(file.path()));
    }

    void warn(String code, String message) {
        sink.report(Diagnostic.warning(code, message).in(file.path()));
    }

    void finish() throws IOException {
        samples.values()
                .forEach(streams -> streams.byKey().entrySet().stream()
                        .sorted(comparingLong(entry -> entry.getKey().scope.order()))
                        .forEach(entry ->
                                add(entry.getKey(), new Evidence.Samples(List.of(entry.getValue())), Figures.NONE)));
        if (parts.isEmpty() && file.diagnostics().isEmpty()) {
            throw new IOException("it has no rows");
        }
        if (unusedNames != null) {
            warn(
                    "unused-names",
                    "The first values of the column '" + unusedNames
                            + "' hardly repeat, so they were taken for ids, and the rows are not split by them."
                            + " If they name operations, say so with --name-column.");
        }
        if (guessedNames && parts.stream().map(part -> part.key.name).distinct().count() == 1) {
            parts.replaceAll(part -> new Part(
                    new Key(part.key.scope, "", part.key.subject, part.key.settings, part.key.run, part.key.unit),
                    part.evidence,
                    part.figures));
            isLoad = false;
        }
        Map<List<Object>, List<Part>> bySeries = parts.stream()
                .collect(groupingBy(
                        part -> List.of(part.key.fullName(), part.key.allSettings()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Map<List<Object>, ToolRun> launches = new HashMap<>();
        Map<ToolRun, List<Part>> loads = new LinkedHashMap<>();
        List<String> runs = samples.keySet().stream().sorted(NaturalOrder.TEXT).toList();
        for (List<Part> all : bySeries.values()) {
            List<Part> richest = richest(all);
            for (int i = 0; i < richest.size(); i++) {
                Part part = richest.get(i);
                boolean byColumn = part.evidence instanceof Evidence.Samples && runs.size() > 1;
                int index = byColumn ? runs.indexOf(part.key.run) : i;
                int of = byColumn ? runs.size() : richest.size();
                Span span = part.evidence instanceof Evidence.Samples && hasClock
                        ? streams(part.key.run).span()
                        : null;
                ToolRun run = launches.computeIfAbsent(
                        List.of(index, of > 1, span != null),
                        _ -> new ToolRun(TOOL, file, sink)
                                .numbered(index, of)
                                .during(span, Activity.NONE)
                                .ownFigures(
                                        "a script's own summary may interpolate between samples, or include failures"));
                emit(run, part.key.fullName(), part.key.allSettings(), part);
                if (isLoad && part.evidence instanceof Evidence.Samples && part.key.subject.isEmpty()) {
                    loads.computeIfAbsent(run, _ -> new ArrayList<>()).add(part);
                }
            }
        }
        loads.forEach(this::emitAll);
    }

    /** A summary beside its own samples gives the script's figures, and is no further run. */
    private static List<Part> richest(List<Part> all) {
        List<Part> raw = all.stream()
                .filter(part -> !(part.evidence instanceof Evidence.Reported))
                .toList();
        if (raw.isEmpty()) {
            return all;
        }
        Part summary = all.getFirst();
        boolean isOwn = raw.size() == 1
                && all.size() == 2
                && summary.evidence instanceof Evidence.Reported
                && summary.key.unit.equals(raw.getFirst().key.unit);
        return isOwn ? List.of(new Part(raw.getFirst().key, raw.getFirst().evidence, summary.figures)) : raw;
    }

    private void emitAll(ToolRun run, List<Part> members) {
        members.stream()
                .collect(groupingBy(part -> {
                    Map<String, String> settings = part.key.allSettings();
                    settings.remove("method");
                    return List.of(settings, unit(part.key));
                }))
                .values()
                .forEach(alike -> {
                    Map<String, String> settings = alike.getFirst().key.allSettings();
                    settings.remove("method");
                    List<SampleStream> streams = alike.stream()
                            .flatMap(part -> ((Evidence.Samples) part.evidence).streams().stream())
                            .toList();
                    emit(
                            run,
                            SeriesId.ALL,
                            settings,
                            new Part(alike.getFirst().key, new Evidence.Samples(streams), Figures.NONE));
                });
    }

    private void emit(ToolRun run, String name, Map<String, String> settings, Part part) {
        Unit unit = unit(part.key);
        run.askForUnit(unit);
        boolean operations = !(part.evidence instanceof Evidence.Iterations)
                && (unit.equals(Unit.UNKNOWN) || unit.convertsTo(Unit.S));
        run.add(
                run.series(name, operations ? Measure.OPERATIONS : Measure.VALUES, unit, 0),
                settings,
                part.evidence,
                part.figures);
    }

    /** The file's own word goes before the user's, which is for files that cannot say, and that before the file's name. */
    private Unit unit(Key key) {
        Unit inName = Heading.of(PathText.fileName(file.plainPath())
                        .replaceFirst("\\.\\w*$", "")
                        .replaceAll("(?<=\\d)[a-z]+", ""))
                .unit();
        return Stream.of(
                        key.unit,
                        key.scope.unit(),
                        file.statedUnit(),
                        ScriptCsv.isNamedForLatency(file.plainPath()) && inName != null ? inName : Unit.UNKNOWN)
                .filter(unit -> !unit.equals(Unit.UNKNOWN))
                .findFirst()
                .orElse(Unit.UNKNOWN);
    }
}
