package whisker.formats.pgbench;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whisker.formats.ParallelLines;
import whisker.formats.SharedParsers;
import whisker.formats.SourceFile;
import whisker.formats.Streams;
import whisker.model.Activity;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Invocation;
import whisker.model.Parallel;
import whisker.model.ResultSink;
import whisker.model.Run;
import whisker.model.SampleSink;
import whisker.model.SampleStream;
import whisker.model.SeriesId;
import whisker.model.Span;
import whisker.model.Statistic;
import whisker.model.Unit;

/** One run's per-transaction logs, one file for each thread. */
final class TransactionLog implements PgbenchLog {
    /** Share of the summary's transactions below which a log is not the whole run. */
    private static final double WHOLE = 0.99;

    private static final int LINES_THAT_SHOW_A_CLIENT = 20;

    private final List<SourceFile> files;
    private final LogHead head;
    private final Streams<Integer> streams;
    private final TransactionCounts counts = new TransactionCounts();
    private final boolean seventhIsLag;
    private final boolean guessed;

    /** {@code rateLimited} is what the summaries beside it agree on, if they do. */
    TransactionLog(List<SourceFile> files, LogHead head, Optional<Boolean> rateLimited, SampleSink sink) {
        this.files = files;
        this.head = head;
        streams = new Streams<>(sink, Unit.US);
        seventhIsLag = head.proven() ? head.seventhIsLag() : rateLimited.orElse(head.seventhIsLag());
        guessed = !head.proven() && rateLimited.isEmpty();
    }

    /** Returns false if a file is damaged, which leaves the run out, since part of that file is already among its samples. */
    boolean read() {
        try (SharedParsers parsers =
                new SharedParsers(() -> new TransactionParser(streams, counts, head.columns(), seventhIsLag))) {
            return !Parallel.map(files, file -> file.attempt(() -> ParallelLines.read(file, parsers)))
                    .contains(false);
        }
    }

    @Override
    public SourceFile firstFile() {
        return files.getFirst();
    }

    /** Old versions count skipped transactions as processed. */
    @Override
    public boolean hasProcessed(double transactions) {
        return transactions == (double) counts.successes() || transactions == (double) counts.lines();
    }

    @Override
    public @Nullable Span span() {
        return streams.span();
    }

    @Override
    public void emit(@Nullable PgbenchSummary summary, List<String> scriptNames, ResultSink sink) {
        String source = firstFile().path();
        Map<String, String> settings = new HashMap<>(summary == null ? Map.of() : summary.settings());
        settings.put(PgbenchSummary.LOAD, PgbenchSummary.load(seventhIsLag));
        boolean cut = files.stream().anyMatch(SourceFile::wasCut);
        boolean finished = summary == null ? !cut : summary.finished();
        boolean partial = summary != null && (double) counts.lines() < WHOLE * summary.processed();
        Map<String, String> details = summary == null ? Map.of() : summary.detailsBesideLog();
        if (!cut && counts.lines() >= LINES_THAT_SHOW_A_CLIENT * counts.clients()) {
            settings.putIfAbsent("clients", Long.toString(counts.clients()));
        }
        Invocation invocation = new Invocation(source, span(), settings, details, Activity.NONE);
        Figures share = partial && summary != null
                ? Figures.NONE.with(Figures.LOGGED_SHARE, (double) counts.successes() / summary.processed())
                : Figures.NONE;
        Function<Collection<SampleStream>, Run> run =
                members -> new Run(invocation, 0, finished, Unit.US, new Evidence.Samples(List.copyOf(members)), share);

        sink.run(
                Pgbench.series(SeriesId.ALL, Unit.US),
                run.apply(streams.byKey().values())
                        .withReported(share.with(
                                Statistic.MEAN,
                                summary == null
                                        ? Double.NaN
                                        : summary.figures(Unit.US).get(Statistic.MEAN))));
        if (streams.byKey().keySet().stream().anyMatch(script -> script > 0) || scriptNames.size() > 1) {
            streams.byKey()
                    .forEach((script, stream) ->
                            sink.run(Pgbench.script(script, scriptNames, Unit.US), run.apply(List.of(stream))));
        }
        if (partial && summary != null) {
            sink.report(Diagnostic.warning(
                            "sampled-log",
                            "The log holds " + counts.lines() + " of the " + (long) summary.processed()
                                    + " transactions in its summary, as with --sampling-rate or a missing thread file."
                                    + " Percentiles are estimates, and throughput is scaled up to the summary's count.")
                    .in(source));
        }
        if (guessed) {
            sink.report(Diagnostic.info(
                            "inferred-column",
                            "Column 7 looks like " + (seventhIsLag ? "schedule lag" : "retries")
                                    + ", but the log does not prove it. Latencies are the same either way."
                                    + " Save pgbench's summary beside the log to settle it.")
                    .in(source));
        }
    }
}
