package whisker.formats.script;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whisker.formats.Buckets;
import whisker.formats.Limits;
import whisker.formats.Numbers;
import whisker.formats.Row;
import whisker.formats.RowReader;
import whisker.formats.ToolFigures;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Statistic;
import whisker.model.Unit;

/** Reads rows that each sum up many operations: a summary, one statistic of a summary, or a bucket of a histogram. */
final class SummaryRows implements RowReader {
    /** More rows than this for one series, with nothing that numbers them as runs, are periods of one run. */
    private static final int MOST_REPEATS = 30;

    private final Columns columns;
    private final Scope scope;
    private final ScriptRun run;
    private final Map<ScriptRun.Key, List<Figures>> summaries = new LinkedHashMap<>();
    private final Map<ScriptRun.Key, NavigableMap<Double, Double>> histograms = new LinkedHashMap<>();
    private final Map<List<Object>, Unit> units = new HashMap<>();
    private final Map<Integer, Optional<Unit>> columnUnits = new HashMap<>();
    private final Map<String, List<Integer>> bySubject;
    /** Rates and counts that have rows of their own, and so no unit to find their series by. */
    private final Map<List<Object>, Figures> pending = new HashMap<>();

    private int rows;

    SummaryRows(Columns columns, Scope scope, ScriptRun run) {
        this.columns = columns;
        this.scope = scope;
        this.run = run;
        bySubject =
                columns.figures.stream().collect(groupingBy(columns::subject, LinkedHashMap::new, Collectors.toList()));
    }

    static boolean suits(Columns columns) {
        return columns.isSummary()
                || (columns.count >= 0
                        && columns.values.size() == 1
                        && columns.time < 0
                        && columns.grid.width() <= (columns.name < 0 ? 2 : 3));
    }

    @Override
    public void read(Row row) {
        Limits.checkValues(10L * ++rows);
        if (!columns.figures.isEmpty()) {
            summary(row);
        } else if (columns.statistic >= 0) {
            columns.values.forEach(column -> statistic(row, column));
        } else {
            int column = columns.values.getFirst();
            ScriptRun.Key key = key(row, "", unitOf(column));
            double value = Cells.value(row, column, key.unit());
            if (!(value >= 0)) {
                throw row.refusal("a latency", column);
            }
            histograms
                    .computeIfAbsent(key, _ -> new TreeMap<>())
                    .merge(value, (double) row.whole(columns.count), Double::sum);
        }
    }

    private void summary(Row row) {
        Map<ScriptRun.Key, Figures> found = new LinkedHashMap<>();
        bySubject.forEach((subject, own) -> {
            Unit first = own.stream()
                    .map(this::unitOf)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            ScriptRun.Key key = key(row, bySubject.size() == 1 ? "" : subject, first);
            Unit ofRow = Cells.key(row, columns, scope, "", first).unit();
            Figures figures = Figures.NONE;
            for (int column : own) {
                Heading heading = columns.grid.heading(column);
                Unit unit = requireNonNullElse(unitOf(column), ofRow);
                figures = heading.isRate()
                        ? figures.with(Statistic.THROUGHPUT, row.numberOrNaN(column))
                        : figures.with(
                                requireNonNullElse(heading.statistic(), Statistic.MEAN),
                                Cells.value(row, column, unit) * unit.factorTo(key.unit()));
            }
            if (!figures.byKey().isEmpty()) {
                double failed = columns.failures < 0 ? Double.NaN : row.numberOrNaN(columns.failures);
                found.put(
                        key,
                        ToolFigures.counts(row.numberOrNaN(columns.count), failed, Double.NaN)
                                .and(figures));
            }
        });
        if (found.isEmpty()) {
            throw row.refusal("a number", columns.figures.getFirst());
        }
        found.forEach((key, figures) ->
                summaries.computeIfAbsent(key, _ -> new ArrayList<>()).add(figures));
    }

    /** A row such as {@code p99_ms, 12.5}, {@code 99, 12.5} or {@code 0.99, 12.5}. */
    private void statistic(Row row, int column) {
        String label = row.text(columns.statistic);
        double rank = Numbers.orNaN(label);
        Heading heading = Heading.of(
                Double.isNaN(rank)
                        ? label
                        : String.format(Locale.ROOT, "p%.3f", columns.ranksAreFractions() ? rank * 100 : rank));
        Unit stated = heading.unit() != null ? heading.unit() : unitOf(column);
        String subject = columns.values.size() > 1 ? columns.subject(column) : "";
        if (heading.isRate() || heading.is("count", "samples", "requests", "n")) {
            pending.merge(
                    identity(row, subject),
                    Figures.NONE.with(
                            heading.isRate() ? Statistic.THROUGHPUT.key() : Figures.COUNT, row.number(column)),
                    Figures::and);
        } else if (heading.statistic() != null && !heading.isOtherQuantity()) {
            Unit unit = Cells.key(row, columns, scope, "", stated).unit();
            double value = Cells.value(row, column, unit);
            if (Double.isNaN(value)) {
                throw row.refusal("a number", column);
            }
            ScriptRun.Key key = key(row, subject.isEmpty() ? heading.subject() : subject, stated);
            List<Figures> runs = summaries.computeIfAbsent(key, _ -> new ArrayList<>(List.of(Figures.NONE)));
            if (!Double.isNaN(runs.getLast().get(heading.statistic()))) {
                runs.add(Figures.NONE);
            }
            runs.add(runs.removeLast().with(heading.statistic(), value * unit.factorTo(key.unit())));
        }
    }

    private List<Object> identity(Row row, String subject) {
        return identity(Cells.key(row, columns, scope, subject, null));
    }

    private static List<Object> identity(ScriptRun.Key key) {
        return List.of(key.name(), key.subject(), key.settings(), key.run());
    }

    /** In the first unit that its series had, where that converts. */
    private ScriptRun.Key key(Row row, String subject, @Nullable Unit stated) {
        ScriptRun.Key key = Cells.key(row, columns, scope, subject, stated);
        Unit first = units.computeIfAbsent(identity(key), _ -> key.unit());
        Limits.checkSeries(units.size());
        return first.convertsTo(key.unit()) ? key.in(first) : key;
    }

    private @Nullable Unit unitOf(int column) {
        return columnUnits
                .computeIfAbsent(column, _ -> Optional.ofNullable(columns.grid.unitOf(column)))
                .orElse(null);
    }

    @Override
    public void close() {
        histograms.forEach((key, counts) -> {
            Buckets buckets = new Buckets();
            counts.forEach(buckets::add);
            run.add(key, new Evidence.Histogram(List.of(buckets.build())), Figures.NONE);
        });
        summaries.forEach((key, all) -> {
            if (all.size() > MOST_REPEATS) {
                periods(key, all);
                return;
            }
            for (Figures figures : all) {
                Figures whole = figures.and(pending.getOrDefault(identity(key), Figures.NONE));
                boolean onlyRate =
                        whole.byKey().keySet().stream().noneMatch(figure -> ToolFigures.statistic(figure) != null);
                run.add(
                        onlyRate ? key.in(Unit.OPS_PER_SECOND) : key,
                        new Evidence.Reported(),
                        onlyRate ? Figures.NONE.with(Statistic.MEAN, whole.get(Statistic.THROUGHPUT)) : whole);
            }
        });
    }

    /** Percentiles of periods do not add up to the run's, so each statistic is a series of its own. */
    private void periods(ScriptRun.Key key, List<Figures> all) {
        run.note(
                "periods",
                "The rows look like periods of one run. Their percentiles cannot be merged, so each column is a series whose values are the periods.");
        all.stream()
                .flatMap(figures -> figures.byKey().keySet().stream())
                .distinct()
                .forEach(figure -> {
                    boolean rate = figure.equals(Statistic.THROUGHPUT.key());
                    if (rate || ToolFigures.statistic(figure) != null) {
                        double[] values = all.stream()
                                .mapToDouble(figures -> figures.get(figure))
                                .filter(Double::isFinite)
                                .toArray();
                        String subject = (key.subject() + " " + figure + " of each period").strip();
                        run.add(
                                new ScriptRun.Key(
                                        scope,
                                        key.name(),
                                        subject,
                                        key.settings(),
                                        key.run(),
                                        rate ? Unit.OPS_PER_SECOND : key.unit()),
                                new Evidence.Iterations(values),
                                Figures.NONE);
                    }
                });
    }
}
