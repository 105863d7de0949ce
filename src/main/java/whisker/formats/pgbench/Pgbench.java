package whisker.formats.pgbench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whisker.formats.Format;
import whisker.formats.Head;
import whisker.formats.SourceFile;
import whisker.model.Activity;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Invocation;
import whisker.model.Measure;
import whisker.model.Parallel;
import whisker.model.ResultSink;
import whisker.model.Run;
import whisker.model.SeriesId;
import whisker.model.SeriesSpec;
import whisker.model.Unit;

/** pgbench's logs and summaries. They are read together, since a run is several files. */
public final class Pgbench implements Format {
    private static final String TOOL = "pgbench";

    @Override
    public String name() {
        return TOOL;
    }

    @Override
    public boolean recognises(Head head) {
        return LogHead.recognises(head) || AggregateLog.recognises(head) || PgbenchSummary.recognises(head);
    }

    /** A summary beside a log is the same run, so the two must not look like two builds. */
    @Override
    public Set<String> signature(Head head) {
        return head.has("transaction type:")
                ? Set.of("summary")
                : head.has(" tps, lat ")
                        ? Set.of("progress")
                        : PgbenchSummary.recognises(head) ? Set.of() : Set.of("log");
    }

    @Override
    public void readAll(List<SourceFile> files, ResultSink sink) {
        Map<SourceFile, LogHead> transactions = new HashMap<>();
        List<SourceFile> aggregates = new ArrayList<>();
        List<PgbenchSummary> summaries = new ArrayList<>();
        for (SourceFile file : files) {
            file.attempt(() -> {
                Head head = file.head();
                LogHead log = LogHead.of(head);
                if (log != null) {
                    transactions.put(file, log);
                } else if (AggregateLog.recognises(head)) {
                    aggregates.add(file);
                } else {
                    summaries.addAll(PgbenchSummary.readAll(file));
                }
            });
        }
        // Progress that went to a file of its own adds nothing to a log or a summary beside it.
        Set<String> accounted = Stream.of(
                        transactions.keySet().stream(),
                        aggregates.stream(),
                        summaries.stream()
                                .filter(summary -> !summary.isOnlyProgress())
                                .map(PgbenchSummary::file))
                .flatMap(some -> some)
                .map(SummaryPairs::folder)
                .collect(toSet());
        summaries.removeIf(
                summary -> summary.isOnlyProgress() && accounted.contains(SummaryPairs.folder(summary.file())));
        List<PgbenchLog> logs = new ArrayList<>(readTransactions(transactions, summaries, sink));
        ThreadFiles.group(aggregates, _ -> true, _ -> false).stream()
                .map(AggregateLog::new)
                .filter(AggregateLog::read)
                .forEach(logs::add);

        SummaryPairs pairs = new SummaryPairs(logs, summaries);
        Set<List<String>> scriptLists = summaries.stream()
                .filter(summary -> summary.processed() > 0)
                .map(PgbenchSummary::scripts)
                .collect(toSet());
        List<String> agreed = scriptLists.size() == 1 ? scriptLists.iterator().next() : List.of();
        for (PgbenchLog log : logs) {
            PgbenchSummary summary = pairs.of(log);
            log.emit(summary, summary == null || summary.scripts().isEmpty() ? agreed : summary.scripts(), sink);
        }
        pairs.unpaired().forEach(summary -> emitAlone(summary, sink));
        summaries.stream()
                .filter(summary -> !summary.finished() && !summary.isOnlyProgress())
                .forEach(summary -> sink.report(unfinished(summary)));
    }

    static SeriesSpec series(String name, Unit unit) {
        return SeriesSpec.of(new SeriesId(TOOL, name), Measure.OPERATIONS, unit, Unit.US.factorTo(unit));
    }

    static SeriesSpec script(int number, List<String> names, Unit unit) {
        String byNumber = "script " + number;
        boolean named = number < names.size() && Collections.frequency(names, names.get(number)) == 1;
        return named ? series(names.get(number), unit).withAlias(byNumber) : series(byNumber, unit);
    }

    private static List<TransactionLog> readTransactions(
            Map<SourceFile, LogHead> heads, List<PgbenchSummary> summaries, ResultSink sink) {
        Map<String, Set<Boolean>> rateLimits = summaries.stream()
                .filter(summary -> summary.processed() > 0)
                .collect(groupingBy(
                        summary -> SummaryPairs.folder(summary.file()),
                        Collectors.mapping(PgbenchSummary::isRateLimited, toSet())));
        Predicate<SourceFile> laterThread =
                file -> !requireNonNull(heads.get(file)).hasFirstClient();
        List<TransactionLog> logs = ThreadFiles.group(List.copyOf(heads.keySet()), laterThread, laterThread).stream()
                .map(run -> {
                    Set<Boolean> said = rateLimits.getOrDefault(SummaryPairs.folder(run.getFirst()), Set.of());
                    Optional<Boolean> rateLimited =
                            said.stream().filter(_ -> said.size() == 1).findFirst();
                    return new TransactionLog(run, requireNonNull(heads.get(run.getFirst())), rateLimited, sink);
                })
                .toList();
        List<Boolean> read = Parallel.map(logs, TransactionLog::read);
        return IntStream.range(0, logs.size())
                .filter(read::get)
                .mapToObj(logs::get)
                .toList();
    }

    private static void emitAlone(PgbenchSummary summary, ResultSink sink) {
        String source = summary.file().path();
        Invocation invocation = new Invocation(source, null, summary.settings(), summary.details(), Activity.NONE);
        if (!(summary.processed() > 0)) {
            if (!summary.progress().isEmpty()) {
                sink.run(
                        series(SeriesId.ALL, Unit.MS),
                        new Run(
                                invocation,
                                0,
                                summary.isOnlyProgress(),
                                Unit.MS,
                                new Evidence.Intervals(summary.progress()),
                                Figures.NONE));
                sink.report(Diagnostic.info(
                                "no-percentiles",
                                "Progress lines hold only each interval's mean, and lack the run's end. Run pgbench with -l to get percentiles.")
                        .in(source));
            }
            return;
        }
        sink.run(
                series(SeriesId.ALL, Unit.MS),
                new Run(invocation, 0, summary.finished(), Unit.MS, new Evidence.Reported(), summary.figures(Unit.MS)));
        if (summary.meanIsDerived()) {
            sink.report(Diagnostic.info(
                            "derived-figure",
                            "This latency average is derived, not measured: pgbench divided the run's length by its"
                                    + " transactions. Run it with -l to measure each one.")
                    .in(source));
        }
    }

    private static Diagnostic unfinished(PgbenchSummary summary) {
        String what = Double.isNaN(summary.processed())
                ? "pgbench printed no summary, so it was killed or never connected."
                : summary.processed() == 0
                        ? "pgbench processed no transactions."
                        : "A pgbench client aborted, so the run is incomplete.";
        return Diagnostic.warning(Diagnostic.DID_NOT_FINISH, what + " Its error output shows why.")
                .in(summary.file().path());
    }
}
