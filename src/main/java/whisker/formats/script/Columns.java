package whisker.formats.script;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.formats.Clock;
import whisker.formats.Durations;
import whisker.formats.Numbers;
import whisker.formats.Table;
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

    final List<Heading> headings;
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

    private final IntFunction<List<String>> sample;
    private final Set<Integer> taken = new HashSet<>();

    /** {@code sample} gives a column's first cells that are not empty. */
    Columns(List<String> names, IntFunction<List<String>> sample, ReadHints hints) {
        this.sample = sample;
        headings = names.stream().map(Heading::of).toList();
        int value = take(hints.valueColumn());
        int named = take(hints.nameColumn());
        int timed = take(hints.timeColumn());
        int dated = timed >= 0
                ? timed
                : take(i -> heading(i).hasAny(CLOCKS)
                        && !heading(i).namesLatency()
                        && !isLongDuration(i)
                        && Clock.of(i, sample.apply(i)) != null);
        clock = dated < 0 ? null : Clock.of(dated, sample.apply(dated));
        unit = take(i -> heading(i).is("unit", "units", "time unit") && !isNumeric(i));
        statistic = take(i -> heading(i).is("percentile", "quantile", "percentiles")
                || (!isNumeric(i) && sample.apply(i).size() > 1 && most(i, Columns::isStatistic)));
        findValues(value);
        time = dated >= 0
                ? dated
                : take(i -> isNumeric(i)
                        && heading(i).unit() != null
                        && heading(i).hasAny(CLOCKS)
                        && !heading(i).hasAny(Set.of("timestamp", "ts"))
                        && !isSummary());
        offsetUnit = time < 0 || clock != null || !isNumeric(time)
                ? null
                : requireNonNullElse(heading(time).unit(), Unit.S);
        count = take(i -> isNumeric(i)
                && heading(i).unit() == null
                && (heading(i).is("count", "frequency", "freq")
                        || (!figures.isEmpty()
                                && heading(i)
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
                : take(i -> isNumeric(i)
                        && heading(i).is("errors", "failed", "failures", "error count", "failed requests", "fails"));
        run = take(i ->
                heading(i).is("run", "trial", "rep", "repeat", "repetition", "round", "fork", "run id", "run number")
                        && (isSummary() || distinct(i) * 5 <= sample.apply(i).size()));
        name = named >= 0 ? named : findName();
        for (int i = take(this::isSetting); i >= 0; i = take(this::isSetting)) {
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

    Heading heading(int column) {
        return headings.get(column);
    }

    /** The first column that is nothing else and passes the test, or -1. */
    int find(IntPredicate test) {
        return IntStream.range(0, headings.size())
                .filter(i -> !taken.contains(i) && test.test(i))
                .findFirst()
                .orElse(-1);
    }

    /** The unit that a column's heading or its cells give. */
    @Nullable
    Unit unitOf(int column) {
        Unit stated = heading(column).unit();
        return stated != null
                ? stated
                : sample.apply(column).stream()
                        .map(Durations::unitOf)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }

    /** Empty where the column is the only one of its kind, or is plainly the latency. */
    String subject(int column) {
        return values.size() == 1 && figures.isEmpty()
                ? ""
                : values.stream()
                                                .filter(other -> heading(other)
                                                        .subject()
                                                        .equals(heading(column).subject()))
                                                .count()
                                        > 1
                                && values.contains(column)
                        ? heading(column).text()
                        : heading(column).subject();
    }

    /** The first unit of time in the column of units. */
    Unit firstTimeUnit(Unit otherwise) {
        return sample.apply(unit).stream()
                .map(Cells::unit)
                .filter(Unit.S::convertsTo)
                .findFirst()
                .orElse(otherwise);
    }

    boolean ranksAreFractions() {
        return sample.apply(statistic).stream().noneMatch(cell -> Numbers.orNaN(cell) > 1);
    }

    /** Whether the column of names says that it is one, and was not just the only text. */
    boolean isPlainlyNamed() {
        return name >= 0 && !heading(name).is("url", "uri") && heading(name).hasAny(Set.copyOf(NAMES));
    }

    /** Says which of the columns that the user named are not there. */
    void checkHints(ReadHints hints, ScriptRun run) {
        Stream.of(hints.valueColumn(), hints.nameColumn(), hints.timeColumn())
                .filter(hint -> !hint.isBlank()
                        && IntStream.range(0, headings.size()).noneMatch(i -> isNamed(i, hint) || isNumbered(i, hint)))
                .forEach(hint -> run.warn(
                        "no-such-column",
                        "There is no column '" + hint + "', so the columns were chosen by their names."));
    }

    private boolean isNamed(int column, String hint) {
        return Table.key(heading(column).text()).equals(Table.key(hint));
    }

    private static boolean isNumbered(int column, String hint) {
        return hint.strip().equals(Integer.toString(column + 1));
    }

    private void findValues(int given) {
        if (given >= 0) {
            (heading(given).statistic() != null || heading(given).isRate() ? figures : values).add(given);
            return;
        }
        List<Integer> numeric = IntStream.range(0, headings.size())
                .filter(i -> !taken.contains(i) && isNumeric(i))
                .boxed()
                .toList();
        List<Integer> summaries = numeric.stream().filter(this::isFigure).toList();
        List<Integer> times = numeric.stream()
                .filter(i -> heading(i).statistic() == null
                        && (heading(i).namesTime()
                                || (!heading(i).isOtherQuantity() && most(i, cell -> Durations.unitOf(cell) != null))))
                .toList();
        if (summaries.stream()
                .anyMatch(i -> heading(i).isRate()
                        || !Set.of(Statistic.MIN, Statistic.MAX)
                                .contains(heading(i).statistic()))) {
            figures.addAll(summaries);
            // Beside a rate alone, a latency is a mean. Any other time is how long the run took.
            times.stream()
                    .filter(i -> summaries.stream().allMatch(j -> heading(j).isRate())
                            && heading(i).hasAny(Set.of("latency", "lat", "response", "op")))
                    .forEach(figures::add);
        } else {
            times.stream().filter(i -> !isStopwatch(i, times.size())).forEach(values::add);
        }
        if (!hasResults()) {
            numeric.stream()
                    .filter(i ->
                            heading(i).is("value", "score", "result", "measurement") && (unit >= 0 || statistic >= 0))
                    .limit(1)
                    .forEach(values::add);
        }
        taken.addAll(values);
        taken.addAll(figures);
    }

    /** A few seconds in nanoseconds are as large a number as the seconds since 1970. */
    private boolean isLongDuration(int column) {
        return Unit.NS.equals(heading(column).unit()) && most(column, cell -> cell.length() < 17);
    }

    private boolean isFigure(int column) {
        Heading heading = heading(column);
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
        double[] first =
                sample.apply(column).stream().mapToDouble(Numbers::orNaN).toArray();
        double[] steps = IntStream.range(1, first.length)
                .mapToDouble(i -> first[i] - first[i - 1])
                .sorted()
                .toArray();
        return heading(column).is("", "time", "t", "elapsed", "elapsed time")
                && steps.length >= 5
                && steps[0] >= 0
                && (timeColumns > 1
                        || (steps[steps.length / 4] > 0.9 * steps[steps.length * 3 / 4]
                                && headings.size() > 1
                                && !Unit.MS.equals(heading(column).unit())));
    }

    private int findName() {
        for (String word : NAMES) {
            int column = take(i -> heading(i).is(word, word + " name", "tags " + word)
                    && !isNumeric(i)
                    && !sample.apply(i).isEmpty()
                    && (isSummary() || repeats(i) || most(i, cell -> cell.contains("/"))));
            if (column >= 0) {
                return column;
            }
        }
        return take(i -> !isNumeric(i)
                && !sample.apply(i).isEmpty()
                && !Outcome.mayBe(heading(i))
                && !heading(i).hasAny(CLOCKS)
                && !heading(i).hasAny(Set.of("id", "uuid", "thread", "worker", "user", "client", "host"))
                && (isSummary()
                        || (sample.apply(i).size() > 1
                                && distinct(i) <= MOST_SETTING_VALUES
                                && distinct(i) * 2 <= sample.apply(i).size()
                                && !most(i, cell -> cell.matches("(?i)true|false")))));
    }

    /** A size that differs in every row of a long table is a property of each request, and no setting. */
    private boolean isSetting(int column) {
        String words = String.join(" ", heading(column).words()).replaceFirst("^(params|parameters|config|tags) ", "");
        boolean known = SETTINGS.contains(words) || heading(column).hasAny(Set.of("params", "parameters"));
        boolean isCount = words.equals("n")
                && isSummary()
                && name >= 0
                && distinct(name) == sample.apply(name).size();
        return known
                && !isCount
                && (isSummary()
                        || (distinct(column) <= MOST_SETTING_VALUES && (repeats(column) || !isNumeric(column))));
    }

    private boolean repeats(int column) {
        return sample.apply(column).size() < 50
                || distinct(column) * 2 <= sample.apply(column).size();
    }

    private long distinct(int column) {
        return sample.apply(column).stream().distinct().count();
    }

    boolean isNumeric(int column) {
        return most(column, cell -> Numbers.isNumber(cell) || Durations.unitOf(cell) != null);
    }

    private boolean most(int column, Predicate<String> test) {
        List<String> cells = sample.apply(column);
        return cells.stream().limit(20).filter(test).count() * 2 > Math.min(20, cells.size());
    }

    /** A user names a column by its heading, or by its number from 1. */
    private int take(String hint) {
        int named = hint.isBlank() ? -1 : take(i -> isNamed(i, hint));
        return named >= 0 ? named : take(i -> isNumbered(i, hint));
    }

    private int take(IntPredicate test) {
        int column = find(test);
        taken.add(column);
        return column;
    }
}
