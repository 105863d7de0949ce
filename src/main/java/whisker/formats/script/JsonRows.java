package whisker.formats.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whisker.formats.FlatObject;
import whisker.formats.Row;
import whisker.formats.RowReader;
import whisker.model.ReadHints;

/** The objects of one JSON list, as a table. Its columns are all the keys of its first rows, and grow if a later one has more. */
final class JsonRows {
    /** The first rows wait until so many have come, since they show what the columns are. */
    private static final int SAMPLE_ROWS = 200;

    private static final int MOST_LAYOUTS = 200;
    private static final int MOST_KEYS = 1000;

    private record Waiting(Map<String, String> cells, long line) {}

    final Scope scope;
    private final ReadHints hints;
    private final JsonWalk.Visitor visitor;
    private final List<Waiting> waiting = new ArrayList<>();
    private final List<Waiting> sample = new ArrayList<>();
    private final Map<String, Integer> places = new LinkedHashMap<>();
    private final Row row = Row.empty();
    private @Nullable RowReader reader;
    private @Nullable FlatObject flat;
    private final Row flatRow = Row.empty();
    private int layouts;
    private long rows;

    JsonRows(Scope scope, ReadHints hints, JsonWalk.Visitor visitor) {
        this.scope = scope;
        this.hints = hints;
        this.visitor = visitor;
    }

    /** Takes the first rows from a look at the file's head, so that none has to wait. */
    void learnFrom(JsonRows survey) {
        sample.addAll(survey.sample);
        places.putAll(survey.places);
    }

    /** Reads a line that is a plain object of the known keys. Returns false for any other. */
    boolean addIfFlat(byte[] bytes, int from, int end) {
        if (reader == null || flat == null || !flat.split(bytes, from, end, flatRow, rows++)) {
            return false;
        }
        reader.read(flatRow);
        return true;
    }

    void add(List<String> keys, List<String> cells, long line) {
        if (reader != null && (layouts > MOST_LAYOUTS || places.keySet().containsAll(keys))) {
            String[] ordered = new String[places.size()];
            Arrays.fill(ordered, "");
            for (int i = 0; i < keys.size(); i++) {
                Integer place = places.get(keys.get(i));
                if (place != null) {
                    ordered[place] = cells.get(i);
                }
            }
            read(reader, Arrays.asList(ordered), line);
            return;
        }
        Map<String, String> byKey = new LinkedHashMap<>();
        IntStream.range(0, keys.size()).forEach(i -> byKey.put(keys.get(i), cells.get(i)));
        waiting.add(new Waiting(byKey, line));
        if (!sample.isEmpty() || waiting.size() == SAMPLE_ROWS) {
            flush();
        }
    }

    /** Decides the columns, and reads the rows that waited for that. */
    void flush() {
        if (waiting.isEmpty()) {
            return;
        }
        layouts++;
        // A row that the look at the head has seen must not count twice.
        sample.addAll(waiting.stream()
                .filter(one -> !places.keySet().containsAll(one.cells.keySet()))
                .toList());
        waiting.forEach(one -> one.cells.keySet().stream()
                .filter(_ -> places.size() < MOST_KEYS)
                .forEach(key -> places.putIfAbsent(key, places.size())));
        List<String> keys = List.copyOf(places.keySet());
        Columns columns = new Columns(
                keys,
                i -> i < 0
                        ? List.of()
                        : sample.stream()
                                .map(one -> one.cells.getOrDefault(keys.get(i), ""))
                                .filter(cell -> !cell.isEmpty())
                                .toList(),
                hints);
        if (!columns.hasResults()) {
            columns.grid.numericHeadings().forEach(visitor::unused);
        }
        RowReader next = columns.hasResults() ? visitor.rows(scope.used(), columns) : _ -> {};
        List<Waiting> due = List.copyOf(waiting);
        waiting.clear();
        reader = next;
        flat = new FlatObject(keys);
        due.forEach(one -> read(
                next, keys.stream().map(key -> one.cells.getOrDefault(key, "")).toList(), one.line));
    }

    private void read(RowReader to, List<String> cells, long line) {
        row.fill(cells, rows++);
        visitor.read(to, row, line);
    }
}
