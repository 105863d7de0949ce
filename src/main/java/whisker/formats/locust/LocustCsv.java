package whisker.formats.locust;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import whisker.formats.Clock;
import whisker.formats.Format;
import whisker.formats.Head;
import whisker.formats.Limits;
import whisker.formats.RowCache;
import whisker.formats.SourceFile;
import whisker.formats.Table;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.model.Activity;
import whisker.model.Figures;
import whisker.model.ResultSink;
import whisker.model.Span;
import whisker.model.Statistic;

/** The files of {@code locust --csv}. The statistics are the run, and the history adds its clock and its users. */
public final class LocustCsv implements Format {
    private static final Map<String, Statistic> COLUMNS = Map.of(
            "Average Response Time",
            Statistic.MEAN,
            "Min Response Time",
            Statistic.MIN,
            "Max Response Time",
            Statistic.MAX);

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Totals(long count, long failed, double rate, double[] figures) {}

    private static final class Read {
        final LocustRows rows = new LocustRows();
        final NavigableMap<Long, Long> users = new TreeMap<>();
    }

    @Override
    public String name() {
        return "Locust CSV";
    }

    @Override
    public boolean recognises(Head head) {
        return hasFigures(head.table())
                || head.text().startsWith("Method,Name,Error,Occurrences")
                || head.text().startsWith("Count,Message,Traceback");
    }

    @Override
    public Set<String> signature(Head head) {
        return hasFigures(head.table()) ? Set.of(isHistory(head.table()) ? "history" : "statistics") : Set.of();
    }

    private static boolean hasFigures(Table table) {
        return table.has("Name")
                && table.column("Request Count", "# requests", "Total Request Count") >= 0
                && table.column("Failure Count", "# failures", "Total Failure Count") >= 0
                && table.has("Requests/s");
    }

    private static boolean isHistory(Table table) {
        return table.has("Timestamp");
    }

    @Override
    public void readAll(List<SourceFile> files, ResultSink sink) {
        Map<SourceFile, Read> statistics = new LinkedHashMap<>();
        Map<String, SourceFile> histories = new LinkedHashMap<>();
        Map<SourceFile, Read> pasts = new HashMap<>();
        for (SourceFile file : files) {
            file.attempt(() -> {
                Table table = file.head().table();
                if (hasFigures(table) && isHistory(table)) {
                    pasts.put(file, read(file, table, "Total "));
                    histories.put(file.plainPath().replace("_history", ""), file);
                } else if (hasFigures(table)) {
                    statistics.put(file, read(file, table, ""));
                }
            });
        }
        statistics.forEach((file, read) -> {
            SourceFile history = histories.remove(file.plainPath());
            emit(file, read.rows, history == null ? read : requireNonNull(pasts.get(history)), sink);
        });
        histories
                .values()
                .forEach(file ->
                        emit(file, requireNonNull(pasts.get(file)).rows, requireNonNull(pasts.get(file)), sink));
    }

    private static void emit(SourceFile file, LocustRows rows, Read history, ResultSink sink) {
        NavigableMap<Long, Long> users = history.users;
        Span span = users.size() < 2 ? null : new Span(users.firstKey() * 1_000_000, users.lastKey() * 1_000_000);
        file.attempt(() -> {
            if (rows.isEmpty()) {
                throw new IOException("it holds no requests");
            }
            rows.emit(new ToolRun(LocustRows.TOOL, file, sink).during(span, new Activity(users, new TreeMap<>())));
        });
    }

    /** A history's totals have a prefix. Its rates and percentiles are of the last few seconds, and so are left out. */
    private static Read read(SourceFile file, Table table, String prefix) throws IOException {
        Read read = new Read();
        int method = table.column("Type", "Method");
        int name = table.column("Name");
        int count = table.column(prefix + "Request Count", "# requests");
        int failed = table.column(prefix + "Failure Count", "# failures");
        int rate = prefix.isEmpty() ? table.column("Requests/s") : -1;
        int users = table.column("User Count");
        Clock clock = Clock.of(table.column("Timestamp"), table.sample(table.column("Timestamp")));
        Map<Integer, Statistic> statistics = new HashMap<>();
        COLUMNS.forEach((column, statistic) -> statistics.put(table.column(prefix + column), statistic));
        for (int i = 0; prefix.isEmpty() && i < table.header().size(); i++) {
            Statistic statistic = ToolFigures.statistic(table.header().get(i));
            // The 100% column is rounded, and may exceed the maximum.
            if (statistic != null && statistic.isPercentile()) {
                statistics.put(i, statistic);
            }
        }
        List<Integer> columns = List.copyOf(statistics.keySet());
        // A history repeats each request every second, and only its last row counts.
        Map<List<String>, Totals> latest = new LinkedHashMap<>();
        RowCache<List<String>> names = new RowCache<>(row -> List.of(row.text(method), row.text(name)), method, name);
        table.readInOrder(file, row -> {
            Totals totals = new Totals(
                    row.whole(count), row.whole(failed), row.optionalNumber(rate), new double[columns.size()]);
            Arrays.setAll(totals.figures, i -> totals.count > 0 ? row.optionalNumber(columns.get(i)) : Double.NaN);
            if (clock != null && users >= 0) {
                read.users.put(clock.micros(row) / 1_000_000, row.whole(users));
                Limits.checkValues(read.users.size());
            }
            latest.put(names.get(row), totals);
            Limits.checkSeries(latest.size());
        });
        latest.forEach((request, totals) -> {
            Figures figures = ToolFigures.counts((double) totals.count, (double) totals.failed, totals.rate);
            for (int i = 0; i < columns.size(); i++) {
                figures = figures.with(requireNonNull(statistics.get(columns.get(i))), totals.figures[i]);
            }
            read.rows.add(request.getFirst(), request.getLast(), figures);
        });
        return read;
    }
}
