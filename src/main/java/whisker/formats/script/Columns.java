package whisker.formats.script;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whisker.formats.Clock;
import whisker.formats.Durations;
import whisker.formats.Numbers;
import whisker.model.ReadHints;
import whisker.model.Statistic;
import whisker.model.Unit;

/** What each column of a script's table is. A column that the table lacks is -1. */
final class Columns {
    private static final List<String> NAMES = List.of(
            "name",
            "label",
            "benchmark",
            "bench",
            "endpoint",
            "route",
            "operation",
            "op",
            "test",
            "case",
            "testcase",
            "query",
            "function",
            "command",
            "request",
            "transaction",
            "api",
            "action",
            "task",
            "step",
            "path",
            "url",
            "uri",
            "metric",
            "scenario",
            "workload");
    private static final Set<String> SETTINGS = Set.of(
            "method",
            "scenario",
            "workload",
            "variant",
            "version",
            "build",
            "commit",
            "branch",
            "mode",
            "impl",
            "implementation",
            "algorithm",
            "algo",
            "backend",
            "engine",
            "database",
            "db",
            "driver",
            "protocol",
            "framework",
            "library",
            "language",
            "model",
            "config",
            "phase",
            "type",
            "target",
            "threads",
            "concurrency",
            "clients",
            "connections",
            "workers",
            "size",
            "batch",
            "batch size",
            "payload",
            "payload size",
            "input size",
            "dataset",
            "n");
    private static final Set<String> CLOCKS = Set.of(
            "timestamp",
            "ts",
            "epoch",
            "time",
            "date",
            "datetime",
            "start",
            "started",
            "end",
            "ended",
            "at",
            "t",
            "offset",
            "unix");
    private static final int MOST_SETTING_VALUES = 30;

    final Grid grid;
    /** Latencies of single operations. */
    final List<Integer> values = new ArrayList<>();
    /** Means, percentiles and rates. */
    final List<Integer> figures = new ArrayList<>();

    final List<Integer> settings = new ArrayList<>();
    final int name;
    final int unit;
    final int run;
    final int count;
    final int failures;
    /** In a table with a row for each statistic, the column that says which. */
    final int statistic;

    final int time;
    final @Nullable Clock clock;
    /** For times that count from the start of the run. */
    final @Nullable Unit offsetUnit;

    private final boolean nameWasGiven;

    /** {@code sample} gives a column's first cells that are not empty. */
    Columns(List<String> names, IntFunction<List<String>> sample, ReadHints hints) {

        grid = new Grid(names, sample);
        int value = grid.take(hints.valueColumn());
        int named = grid.take(hints.nameColumn());
        int timed = grid.take(hints.timeColumn());
        int dated = timed >= 0
                ? timed
                : grid.take(i -> grid.heading(i).hasAny(CLOCKS)
                        && !grid.heading(i).namesLatency()
                        && !isLongDuration(i)
                        && Clock.of(i, grid.cells(i)) != null);
        clock = dated < 0 ? null : Clock.of(dated, grid.cells(dated));
        unit = grid.take(i -> grid.heading(i).is("unit", "units", "time unit") && !grid.isNumeric(i));
        statistic = grid.take(i -> grid.heading(i).is("percentile", "quantile", "percentiles")
                || (!grid.isNumeric(i) && grid.cells(i).size() > 1 && grid.most(i, Columns::isStatistic)));
        findValues(value);
        time = dated >= 0
                ? dated
                : grid.take(i -> grid.isNumeric(i)
                        && grid.heading(i).unit() != null
                        && grid.heading(i).hasAny(CLOCKS)
                        && !grid.heading(i).hasAny(Set.of("timestamp", "ts"))
                        && !isSummary());
        offsetUnit = time < 0 || clock != null || !grid.isNumeric(time)
                ? null
                : requireNonNullElse(grid.heading(time).unit(), Unit.S);
        count = grid.take(i -> grid.isNumeric(i)
                && grid.heading(i).unit() == null
                && (grid.heading(i).is("count", "frequency", "freq")
                        || (!figures.isEmpty()
                                && grid.heading(i)
                                        .is(
                                                "samples",
                                                "iterations",
                                                "requests",
                                                "total requests",
                                                "ops",
                                                "operations",
                                                "total ops",
                                                "num samples",
                                                "sample count",
                                                "request count"))));
        failures = figures.isEmpty()
                ? -1
                : grid.take(i -> grid.isNumeric(i)
                        && grid.heading(i)
                                .is("errors", "failed", "failures", "error count", "failed requests", "fails"));
        run = grid.take(i -> grid.heading(i)
                        .is("run", "trial", "rep", "repeat", "repetition", "round", "fork", "run id", "run number")
                && (isSummary() || grid.distinct(i) * 5 <= grid.cells(i).size()));
        nameWasGiven = named >= 0;
        name = nameWasGiven ? named : findName();
        for (int i = grid.take(this::isSetting); i >= 0; i = grid.take(this::isSetting)) {
            settings.add(i);
        }
    }

    static boolean isStatistic(String label) {
        return Heading.of(label).statistic() != null || Heading.of(label).isRate();
    }

    /** Whether its rows are summaries, and not single operations. */
    boolean isSummary() {
        return !figures.isEmpty() || statistic >= 0;
    }

    boolean hasResults() {
        return !values.isEmpty() || !figures.isEmpty();
    }

    /** Empty where the column is the only one of its kind, or is plainly the latency. */
    String subject(int column) {
        String subject = grid.heading(column).subject();
        if (!values.contains(column)) {
            return subject;
        }
        long alike = values.stream()
                .filter(other -> grid.heading(other).subject().equals(subject))
                .count();
        return values.size() == 1 ? "" : alike > 1 ? grid.heading(column).text() : subject;
    }

    /** The first unit of time in the column of units. */
    Unit firstTimeUnit(Unit otherwise) {
        return grid.cells(unit).stream()
                .map(Cells::unit)
                .filter(Unit.S::convertsTo)
                .findFirst()
                .orElse(otherwise);
    }

    boolean ranksAreFractions() {
        return grid.cells(statistic).stream().noneMatch(cell -> Numbers.orNaN(cell) > 1);
    }

    boolean guessesNames() {
        return name >= 0 && !nameWasGiven && !grid.heading(name).hasAny(Set.copyOf(NAMES));
    }

    /** Whether the column of names says that it is one, and was not just the only text. */
    boolean isPlainlyNamed() {
        return name >= 0
                && !grid.heading(name).is("url", "uri")
                && grid.heading(name).hasAny(Set.copyOf(NAMES));
    }

    private void findValues(int given) {
        if (given >= 0) {
            (grid.heading(given).statistic() != null || grid.heading(given).isRate() ? figures : values).add(given);
            return;
        }
        List<Integer> numeric = IntStream.range(0, grid.width())
                .filter(i -> grid.isFree(i) && grid.isNumeric(i))
                .boxed()
                .toList();
        List<Integer> summaries = numeric.stream().filter(this::isFigure).toList();
        List<Integer> times = numeric.stream()
                .filter(i -> grid.heading(i).statistic() == null
                        && (grid.heading(i).namesTime()
                                || (!grid.heading(i).isOtherQuantity()
                                        && grid.most(i, cell -> Durations.unitOf(cell) != null))))
                .toList();
        if (summaries.stream()
                .anyMatch(i -> grid.heading(i).isRate()
                        || !Set.of(Statistic.MIN, Statistic.MAX)
                                .contains(grid.heading(i).statistic()))) {
            figures.addAll(summaries);
            // Beside a rate alone, a latency is a mean. Any other time is how long the run took.
            times.stream()
                    .filter(i ->
                            summaries.stream().allMatch(j -> grid.heading(j).isRate())
                                    && grid.heading(i).hasAny(Set.of("latency", "lat", "response", "op")))
                    .forEach(figures::add);
        } else {
            times.stream().filter(i -> !isStopwatch(i, times.size())).forEach(values::add);
        }
        if (!hasResults()) {
            numeric.stream()
                    .filter(i -> grid.heading(i).is("value", "score", "result", "measurement")
                            && (unit >= 0 || statistic >= 0))
                    .limit(1)
                    .forEach(values::add);
        }
        values.forEach(grid::claim);
        figures.forEach(grid::claim);
    }

    /** A few seconds in nanoseconds are as large a number as the seconds since 1970. */
    private boolean isLongDuration(int column) {
        return Unit.NS.equals(grid.heading(column).unit()) && grid.most(column, cell -> cell.length() < 17);
    }

    private boolean isFigure(int column) {
        Heading heading = grid.heading(column);
        boolean ofLatency = heading.statistic() != null
                && (heading.namesTime()
                        || heading.subject().isEmpty()
                        || (heading.statistic().isPercentile() && !heading.hasAny(Set.of("cpu", "load"))));
        return !heading.isOtherQuantity()
                && (heading.isRate()
                        ? heading.statistic() == null || heading.statistic().equals(Statistic.MEAN)
                        : ofLatency);
    }

    /** A time that only ever rises, beside other times or in even steps, is the time since the start. */
    private boolean isStopwatch(int column, int timeColumns) {
        double[] first = grid.cells(column).stream().mapToDouble(Numbers::orNaN).toArray();
        double[] steps = IntStream.range(1, first.length)
                .mapToDouble(i -> first[i] - first[i - 1])
                .sorted()
                .toArray();
        return grid.heading(column).is("", "time", "t", "elapsed", "elapsed time")
                && steps.length >= 5
                && steps[0] >= 0
                && (timeColumns > 1
                        || (steps[steps.length / 4] > 0.9 * steps[steps.length * 3 / 4]
                                && grid.width() > 1
                                && !Unit.MS.equals(grid.heading(column).unit())));
    }

    /** The heading of a column that says it has names, and was passed over since its first cells look like ids. */
    Optional<String> unusedNames() {
        int column = name >= 0 ? -1 : grid.find(i -> NAMES.stream().anyMatch(word -> hasNames(i, word)));
        return column < 0 ? Optional.empty() : Optional.of(grid.heading(column).text());
    }

    private boolean hasNames(int column, String word) {
        return grid.heading(column).is(word, word + " name", "tags " + word)
                && !grid.isNumeric(column)
                && !grid.cells(column).isEmpty();
    }

    private int findName() {
        for (String word : NAMES) {
            int column = grid.take(i -> hasNames(i, word)
                    && (isSummary() || grid.repeatsSome(i) || grid.most(i, cell -> cell.contains("/"))));
            if (column >= 0) {
                return column;
            }
        }
        return grid.take(i -> !grid.isNumeric(i)
                && !grid.cells(i).isEmpty()
                && !Outcome.mayBe(grid.heading(i))
                && !grid.heading(i).hasAny(CLOCKS)
                && !grid.heading(i).hasAny(Set.of("id", "uuid", "thread", "worker", "user", "client", "host"))
                && (isSummary()
                        || (grid.cells(i).size() > 1
                                && grid.distinct(i) <= MOST_SETTING_VALUES
                                && grid.distinct(i) * 2 <= grid.cells(i).size()
                                && !grid.most(i, cell -> cell.matches("(?i)true|false")))));
    }

    /** A size that differs in every row of a long table is a property of each request, and no setting. */
    private boolean isSetting(int column) {
        String words =
                String.join(" ", grid.heading(column).words()).replaceFirst("^(params|parameters|config|tags) ", "");
        boolean known = SETTINGS.contains(words) || grid.heading(column).hasAny(Set.of("params", "parameters"));
        boolean isCount = words.equals("n")
                && isSummary()
                && (grid.cells(column).size() == 1
                        || (name >= 0 && grid.distinct(name) == grid.cells(name).size()));
        return known
                && !isCount
                && (isSummary()
                        || (grid.distinct(column) <= MOST_SETTING_VALUES
                                && (grid.repeats(column) || !grid.isNumeric(column))));
    }
}
