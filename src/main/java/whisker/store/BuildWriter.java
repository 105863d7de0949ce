package whisker.store;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import whisker.model.Diagnostic;
import whisker.model.Digest;
import whisker.model.Evidence;
import whisker.model.FileReceipt;
import whisker.model.Invocation;
import whisker.model.LeftOut;
import whisker.model.Run;
import whisker.model.SampleSink;
import whisker.model.SampleStream;
import whisker.model.SampleWriter;
import whisker.model.Series;
import whisker.model.SeriesSpec;
import whisker.model.Span;
import whisker.model.Unit;

/** Writes one build inside its import's transaction. Samples may come from any thread, and then {@link #finish}. */
public final class BuildWriter implements SampleSink {

    private final Database database;
    private final long id;
    private final Object finishing;
    private final LongFunction<List<Part.Entry>> pages;
    private final AtomicLong streams = new AtomicLong();
    private final Packer packer = new Packer();
    private final WriterBudget budget = new WriterBudget();
    private final Remainders remainders = new Remainders();
    private final Lock turn = new ReentrantLock();

    /** Builds number their rows on from the last, so they finish in turn, under the lock {@code finishing}. */
    BuildWriter(Database database, long id, Object finishing) {
        this.finishing = finishing;
        this.database = database;
        this.id = id;
        pages = stream -> Part.DIGEST.entries(database, id, stream);
    }

    public long id() {
        return id;
    }

    @Override
    public SampleStream newStream() {
        return new StoredStream(database, id, streams.incrementAndGet(), pages);
    }

    @Override
    public SampleWriter newWriter(Unit unit) {
        return new ChunkWriter(this, new ChunkQueue(turn), remainders, Digest.scaleFor(unit), budget);
    }

    /** Stores what the samples turned out to be, and drops the streams that no series uses. */
    public void finish(List<Series> series, List<FileReceipt> files, List<Diagnostic> diagnostics, String fingerprint) {
        synchronized (finishing) {
            insertAll(series, files, diagnostics, fingerprint);
        }
    }

    private void insertAll(
            List<Series> series, List<FileReceipt> files, List<Diagnostic> diagnostics, String fingerprint) {
        IdentityHashMap<Invocation, Long> invocations = new IdentityHashMap<>();
        Set<Long> used = new HashSet<>();
        long seriesId = database.number("SELECT ifnull(max(id), 0) FROM series");
        long lastInvocation = database.number("SELECT ifnull(max(id), 0) FROM invocation");
        for (Series one : series) {
            insert(one, ++seriesId);
            for (Run run : one.runs()) {
                insert(
                        run,
                        seriesId,
                        invocations.computeIfAbsent(
                                run.invocation(), own -> insert(own, lastInvocation + invocations.size() + 1)));
                if (run.evidence() instanceof Evidence.Samples(List<SampleStream> members)) {
                    members.forEach(stream -> used.add(stream.id()));
                }
            }
        }
        LongStream.rangeClosed(1, streams.get()).filter(s -> !used.contains(s)).forEach(this::drop);
        files.forEach(this::insert);
        diagnostics.forEach(this::insert);
        database.update(
                "UPDATE build SET fingerprint = ?, tools = ?, series_count = ?, run_count = ? WHERE id = ?",
                fingerprint,
                JsonColumn.of(series.stream().map(s -> s.id().tool()).distinct().toList()),
                series.size(),
                series.stream().mapToInt(s -> s.runs().size()).max().orElse(0),
                id);
    }

    /** Stores what is known of the build beyond its results: facts by key, and short text files by path. */
    public void describe(Map<String, String> facts, Map<String, String> texts) {
        database.update("UPDATE build SET facts = ? WHERE id = ?", JsonColumn.of(facts), id);
        texts.forEach((path, text) ->
                database.update("INSERT INTO text (build, path, content) VALUES (?,?,?)", id, path, text));
    }

    public void leaveOut(LeftOut run) {
        new BuildEditor(database, id).leaveOut(run);
    }

    void chunk(long stream, Span span, int samples, byte[] data) {
        database.update(
                "INSERT INTO chunk (build, stream, first_us, last_us, samples, checksum, data) VALUES (?,?,?,?,?,?,?)",
                id,
                stream,
                span.start(),
                span.end(),
                samples,
                Blobs.checksum(data),
                data);
    }

    void digest(long stream, byte[] data) {
        database.update(
                "INSERT INTO digest (build, stream, checksum, data) VALUES (?,?,?,?)",
                id,
                stream,
                Blobs.checksum(data),
                data);
    }

    private void drop(long stream) {
        database.update("DELETE FROM chunk WHERE build = ? AND stream = ?", id, stream);
        database.update("DELETE FROM digest WHERE build = ? AND stream = ?", id, stream);
    }

    private void insert(Series series, long own) {
        SeriesSpec spec = series.spec();
        database.update(
                """
                INSERT INTO series (id, build, tool, name, parameters, measure, unit, better, resolution, alias, traits, variant)
                VALUES (?,?,?,?,?,?,?,?,?,?,?,?)""",
                own,
                id,
                spec.id().tool(),
                spec.id().name(),
                JsonColumn.of(spec.id().parameters()),
                spec.measure().name(),
                spec.unit().symbol(),
                spec.better().name(),
                spec.resolution(),
                spec.alias(),
                JsonColumn.of(series.traits()),
                JsonColumn.of(series.variant()));
    }

    private long insert(Invocation invocation, long own) {
        Span span = invocation.span();
        database.update(
                """
                INSERT INTO invocation (id, build, source, start_us, end_us, settings, details, activity)
                VALUES (?,?,?,?,?,?,?,?)""",
                own,
                id,
                invocation.source(),
                span == null ? null : span.start(),
                span == null ? null : span.end(),
                JsonColumn.of(invocation.settings()),
                JsonColumn.of(invocation.details()),
                Blobs.pack(invocation.activity(), packer));
        return own;
    }

    private void insert(Run run, long series, long invocation) {
        byte[] data = Blobs.pack(run.evidence(), packer);
        database.update(
                """
                INSERT INTO run (build, series, invocation, fork, finished, unit, reported, evidence, checksum, data)
                VALUES (?,?,?,?,?,?,?,?,?,?)""",
                id,
                series,
                invocation,
                run.fork(),
                run.finished(),
                run.unit().symbol(),
                JsonColumn.of(run.reported().byKey()),
                run.evidence().kind().name(),
                Blobs.checksum(data),
                data);
    }

    private void insert(FileReceipt file) {
        database.update(
                "INSERT INTO file (build, path, status, note, bytes, hash, records, rejected) VALUES (?,?,?,?,?,?,?,?)",
                id,
                file.path(),
                file.status().name(),
                file.note(),
                file.bytes(),
                file.hash(),
                file.records(),
                file.rejected());
    }

    private void insert(Diagnostic diagnostic) {
        database.update(
                "INSERT INTO diagnostic (build, code, severity, message, file, line) VALUES (?,?,?,?,?,?)",
                id,
                diagnostic.code(),
                diagnostic.severity().name(),
                diagnostic.message(),
                diagnostic.file(),
                diagnostic.line());
    }
}
