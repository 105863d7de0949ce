package whisker.formats.script;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.formats.Durations;
import whisker.formats.Numbers;
import whisker.formats.Table;
import whisker.model.ReadHints;
import whisker.model.Unit;

/** The headings and first cells of a script's table, while its columns are given their jobs one by one. */
final class Grid {
    private final List<Heading> headings;
    private final IntFunction<List<String>> sample;
    private final Map<Integer, List<String>> cells = new ConcurrentHashMap<>();
    private final Set<Integer> taken = new HashSet<>();

    Grid(List<String> names, IntFunction<List<String>> sample) {
        headings = names.stream().map(Heading::of).toList();
        this.sample = sample;
    }

    int width() {
        return headings.size();
    }

    /** A column's first cells that are not empty. */
    List<String> cells(int column) {
        return cells.computeIfAbsent(column, sample::apply);
    }

    Stream<String> numericHeadings() {
        return IntStream.range(0, width())
                .filter(this::isNumeric)
                .mapToObj(i -> heading(i).text());
    }

    boolean isFree(int column) {
        return !taken.contains(column);
    }

    void claim(int column) {
        taken.add(column);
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
                : cells(column).stream()
                        .map(Durations::unitOf)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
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

    boolean repeats(int column) {
        return cells(column).size() < 50
                || distinct(column) * 2 <= cells(column).size();
    }

    /** As a column of some hundred names does in its first cells, and one of ids does not. */
    boolean repeatsSome(int column) {
        return repeats(column) || distinct(column) * 10 <= 9L * cells(column).size();
    }

    long distinct(int column) {
        return cells(column).stream().distinct().count();
    }

    boolean isNumeric(int column) {
        return most(column, cell -> Numbers.isNumber(cell) || Durations.unitOf(cell) != null);
    }

    boolean most(int column, Predicate<String> test) {
        List<String> cells = cells(column);
        return cells.stream().limit(20).filter(test).count() * 2 > Math.min(20, cells.size());
    }

    /** A user names a column by its heading, or by its number from 1. */
    int take(String hint) {
        int named = hint.isBlank() ? -1 : take(i -> isNamed(i, hint));
        return named >= 0 ? named : take(i -> isNumbered(i, hint));
    }

    int take(IntPredicate test) {
        int column = find(test);
        taken.add(column);
        return column;
    }
}
