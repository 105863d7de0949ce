package whisker.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import whisker.model.Better;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.FileReceipt;
import whisker.model.Invocation;
import whisker.model.LeftOut;
import whisker.model.Measure;
import whisker.model.Run;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.SeriesSpec;
import whisker.model.Span;
import whisker.model.Unit;

/** Loads one build, apart from its raw samples, which stay in the store until an analysis asks. */
final class BuildReader {
    private final Database database;
    private final long id;
    private final Map<String, List<String>> lists = new HashMap<>();

    private BuildReader(Database database, long id) {
        this.database = database;
        this.id = id;
    }

    static Build load(Database database, BuildInfo info) {
        BuildReader reader = new BuildReader(database, info.id());
        return new Build(info, reader.series(), reader.files(), reader.diagnostics(), reader.texts(), reader.leftOut());
    }

    static List<BuildInfo> list(Database database) {
        return database.query(
                // One damaged build must not hide the others. Its seal reports it.
                """
                SELECT id, name, source, imported_ms, iif(json_valid(tools), tools, '[]'), series_count, run_count,
                iif(json_valid(facts), facts, '{}'), proposed_name FROM build ORDER BY id""",
                row -> new BuildInfo(
                        row.getLong(1),
                        requireNonNullElse(row.getString(2), "unnamed " + row.getLong(1)),
                        requireNonNullElse(row.getString(3), ""),
                        Instant.ofEpochMilli(row.getLong(4)),
                        JsonColumn.list(row.getString(5)),
                        row.getInt(6),
                        row.getInt(7),
                        JsonColumn.map(row.getString(8), text -> text),
                        requireNonNullElse(row.getString(9), "")));
    }

    private List<Series> series() {
        Map<Long, List<Run>> runs = runs();
        return database.query(
                """
                SELECT id, tool, name, parameters, measure, unit, better, resolution, alias, traits, variant
                FROM series WHERE build = ? ORDER BY id""",
                row -> new Series(
                        new SeriesSpec(
                                new SeriesId(row.getString(2), row.getString(3), list(row.getString(4))),
                                Measure.valueOf(row.getString(5)),
                                Unit.of(row.getString(6)),
                                Better.valueOf(row.getString(7)),
                                row.getDouble(8),
                                row.getString(9)),
                        list(row.getString(10)),
                        list(row.getString(11)),
                        requireNonNull(runs.get(row.getLong(1)))),
                id);
    }

    /** Most series of a build have the same few. */
    private List<String> list(String json) {
        return lists.computeIfAbsent(json, text -> List.copyOf(JsonColumn.list(text)));
    }

    private Map<Long, List<Run>> runs() {
        Map<Long, Invocation> invocations = invocations();
        LongFunction<List<Part.Entry>> pages = new SmallPages(database, id)::of;
        List<Map.Entry<Long, Run>> runs = database.query(
                """
                SELECT series, invocation, fork, finished, unit, evidence, checksum, data, reported
                FROM run WHERE build = ? ORDER BY id""",
                row -> Map.entry(
                        row.getLong(1),
                        new Run(
                                requireNonNull(invocations.get(row.getLong(2))),
                                row.getInt(3),
                                row.getBoolean(4),
                                Unit.of(row.getString(5)),
                                Blobs.evidence(
                                        Evidence.Kind.valueOf(row.getString(6)),
                                        Seal.verified(database, id, row.getLong(7), row.getBytes(8)),
                                        stream -> new StoredStream(database, id, stream, pages)),
                                new Figures(JsonColumn.map(row.getString(9), Double::valueOf)))),
                id);
        return runs.stream()
                .collect(groupingBy(Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
    }

    private Map<Long, Invocation> invocations() {
        List<Map.Entry<Long, Invocation>> invocations = database.query(
                "SELECT id, source, start_us, end_us, settings, details, activity FROM invocation WHERE build = ?",
                row -> Map.entry(
                        row.getLong(1),
                        new Invocation(
                                row.getString(2),
                                row.getObject(3) == null ? null : new Span(row.getLong(3), row.getLong(4)),
                                JsonColumn.map(row.getString(5), text -> text),
                                JsonColumn.map(row.getString(6), text -> text),
                                Blobs.activity(row.getBytes(7)))),
                id);
        return invocations.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private List<FileReceipt> files() {
        return database.query(
                "SELECT path, status, note, bytes, hash, records, rejected FROM file WHERE build = ? ORDER BY id",
                row -> new FileReceipt(
                        row.getString(1),
                        FileReceipt.Status.valueOf(row.getString(2)),
                        row.getString(3),
                        row.getLong(4),
                        row.getString(5),
                        row.getLong(6),
                        row.getLong(7)),
                id);
    }

    private List<Diagnostic> diagnostics() {
        return database.query(
                "SELECT code, severity, message, file, line FROM diagnostic WHERE build = ? ORDER BY id",
                row -> new Diagnostic(
                        row.getString(1),
                        Diagnostic.Severity.valueOf(row.getString(2)),
                        row.getString(3),
                        row.getString(4),
                        row.getObject(5) == null ? null : row.getLong(5)),
                id);
    }

    private Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        database.query(
                        "SELECT path, content FROM text WHERE build = ? ORDER BY id",
                        row -> Map.entry(row.getString(1), row.getString(2)),
                        id)
                .forEach(text -> texts.put(text.getKey(), text.getValue()));
        return texts;
    }

    private List<LeftOut> leftOut() {
        return database.query(
                "SELECT source, fork, series, reason FROM left_out WHERE build = ? ORDER BY source, series, fork",
                row -> new LeftOut(row.getString(1), row.getInt(2), row.getString(3), row.getString(4)),
                id);
    }
}
