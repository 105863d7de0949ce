package whisker.formats.script;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import whisker.formats.BadRecord;
import whisker.formats.Head;
import whisker.formats.Json;
import whisker.formats.Limits;
import whisker.formats.Numbers;
import whisker.formats.Row;
import whisker.formats.RowReader;
import whisker.formats.Table;
import whisker.model.ReadHints;
import whisker.model.Secrets;
import whisker.model.Unit;

/**
 * Turns any JSON into rows and lists of numbers, as a stream. An object's plain fields are a row, with those of the
 * objects inside it that only group figures, such as {@code "latency_ms": {"p50": 3}}. Any other key names what is below.
 */
final class JsonWalk {

    private static final Pattern USUAL_PERCENTILE =
            Pattern.compile("(?:50|75|90|95|99)(?:\\.[09]{1,3})?|0\\.(?:5|50|75|9|90|95|99{1,3})");
    private static final Set<String> GROUPING = Set.of("tags", "params", "parameters", "throughput");
    private static final Set<String> NAMELESS = Set.of(
            "data",
            "benchmarks",
            "requests",
            "runs",
            "measurements",
            "records",
            "rows",
            "items",
            "tests",
            "scenarios",
            "operations",
            "endpoints",
            "cases",
            "entries",
            "iterations",
            "trials",
            "rounds");
    private static final Set<String> NO_RESULTS = Set.of(
            "config",
            "configuration",
            "settings",
            "options",
            "thresholds",
            "targets",
            "slo",
            "meta",
            "metadata",
            "environment",
            "env",
            "context",
            "machine",
            "warmup",
            "histogram",
            "buckets",
            "dependencies");

    /** Takes what the walk finds. */
    interface Visitor {
        RowReader rows(Scope scope, Columns columns);

        DoubleConsumer list(ScriptRun.Key key);

        /** A key with numbers that were not taken for results. */
        void unused(String key);

        void refuse(long line, BadRecord bad);

        default void read(RowReader reader, Row row, long line) {
            try {
                reader.read(row);
            } catch (BadRecord bad) {
                refuse(line, bad);
            }
        }
    }

    /** An object while it is read. Its scope is made only if it turns out to hold more than a row. */
    private final class Frame {
        final Scope outer;
        final String key;
        final List<String> keys = new ArrayList<>();
        final List<String> cells = new ArrayList<>();

        @Nullable
        Scope scope;

        Frame(Scope outer, String key) {
            this.outer = outer;
            this.key = key;
        }

        Scope scope() {
            if (scope == null) {
                scope = new Scope(outer, key, ++order);
            }
            return scope;
        }
    }

    private final ReadHints hints;
    private final boolean namedForLatency;
    private final Visitor visitor;
    private final Scope top = Scope.top();
    /** The objects at the top of a file that has one on each line. */
    final JsonRows lines;

    private final Map<String, Heading> headings = new HashMap<>();
    private final Set<JsonRows> unfinished = new LinkedHashSet<>();
    private final Row row = Row.empty();
    private long order;
    /** How many objects of lists the walk is inside. What they nest comes once for each, and so must be cheap to pass over. */
    private int openItems;

    JsonWalk(Head head, Visitor visitor) {
        hints = head.hints();
        namedForLatency =
                ScriptCsv.isNamedForLatency(head.path()) || !hints.unit().isBlank();
        this.visitor = visitor;
        lines = new JsonRows(top, hints, visitor);
        unfinished.add(lines);
    }

    /** One of many objects at the top of a file. */
    void line(JsonParser in) {
        item(in, top, "", lines);
    }

    void document(JsonParser in) {
        if (in.currentToken() == JsonToken.START_ARRAY) {
            array(in, new Frame(top, ""), "", namedForLatency ? "latency" : "");
        } else {
            Frame frame = new Frame(top, "");
            frame.scope = new Scope(null, "", ++order);
            alone(in, frame, "");
        }
    }

    /** Hands over the rows that still wait, also after the file broke off. */
    void finish() {
        unfinished.forEach(JsonRows::flush);
    }

    /** An object that is not one of a list counts only as a summary, since settings and timers look like samples. */
    private void alone(JsonParser in, Frame frame, String prefix) {
        fields(in, frame, prefix, prefix);
        if (openItems > 0
                && frame.keys.stream()
                        .map(this::heading)
                        .noneMatch(heading -> heading.statistic() != null || heading.isRate())) {
            describeIfUsed(frame);
            return;
        }
        Columns columns = describe(frame);
        if (columns.isSummary() && columns.hasResults()) {
            // Its scope has its name already.
            if (columns.name >= 0) {
                frame.cells.set(columns.name, "");
            }
            row.fill(frame.cells, 0);
            visitor.read(
                    visitor.rows(frame.scope().used(), columns),
                    row,
                    in.currentLocation().getLineNr());
        } else {
            columns.grid.numericHeadings().forEach(visitor::unused);
        }
    }

    private void item(JsonParser in, Scope outer, String prefix, JsonRows rows) {
        Frame frame = new Frame(outer, "");
        openItems++;
        try {
            fields(in, frame, prefix, "");
        } finally {
            openItems--;
        }
        describeIfUsed(frame);
        if (openItems == 0
                || !hints.valueColumn().isBlank()
                || frame.keys.stream()
                        .map(this::heading)
                        .anyMatch(heading -> heading.namesTime()
                                || heading.statistic() != null
                                || heading.isRate()
                                || heading.is("unit"))) {
            rows.add(frame.keys, frame.cells, in.currentLocation().getLineNr());
        }
    }

    /** {@code inherited} is the part of the prefix that came from above, which says nothing about a name or a unit field. */
    private void fields(JsonParser in, Frame frame, String prefix, String inherited) {
        Json.forEachField(in, key -> {
            JsonToken token = in.currentToken();
            if (token.isScalarValue()
                    && !prefix.isEmpty()
                    && Numbers.isNumber(key)
                    && !USUAL_PERCENTILE.matcher(key).matches()) {
                // A bucket of a histogram, in a layout that cannot be known.
                return;
            }
            if (token.isScalarValue()) {
                boolean plain = prefix.isEmpty()
                        || (!token.isNumeric() && (prefix.equals(inherited) || key.equalsIgnoreCase("unit")))
                        || heading(key).is("count", "errors", "failed");
                frame.keys.add(plain ? key : prefix + "." + (Numbers.isNumber(key) ? "p" + asPercent(key) : key));
                frame.cells.add(Json.text(in));
                if (frame.keys.size() > Limits.COLUMNS) {
                    throw Limits.refusal("it has an object with more than the limit of " + Limits.COLUMNS + " fields");
                }
            } else if (!heading(key).hasAny(NO_RESULTS) || isHinted(key)) {
                nested(in, frame, key, prefix, inherited);
            }
        });
    }

    private void nested(JsonParser in, Frame frame, String key, String prefix, String inherited) {
        Heading heading = heading(key);
        boolean groups = heading.subject().isEmpty()
                || heading.hasAny(GROUPING)
                || heading.unit() != null
                || heading.namesLatency()
                || isHinted(key);
        String name = groups || heading.is(NAMELESS.toArray(String[]::new)) ? "" : Secrets.removedFrom(key);
        String longer = !groups ? prefix : prefix.isEmpty() ? key : prefix + "." + key;
        if (in.currentToken() == JsonToken.START_ARRAY) {
            array(in, frame, name, longer.isEmpty() && heading.is("data", "measurements") ? "values" : longer);
        } else if (groups) {
            fields(in, frame, longer, inherited);
        } else {
            alone(in, new Frame(frame.scope(), name), prefix);
        }
    }

    private void array(JsonParser in, Frame frame, String name, String column) {
        Heading heading = heading(column);
        boolean isLatencies = (heading.statistic() == null
                        && (heading.namesTime()
                                || heading.is("samples", "raw samples")
                                || (namedForLatency && heading.subject().isEmpty())
                                || heading.is("stats data")))
                || isHinted(column)
                || isHinted(name)
                || (heading.is("values", "results") && frame.keys.contains("unit"));
        JsonRows[] rows = new JsonRows[1];
        DoubleConsumer[] list = new DoubleConsumer[1];
        Json.forEachItem(in, () -> {
            if (in.currentToken() == JsonToken.START_OBJECT) {
                if (rows[0] == null) {
                    rows[0] = new JsonRows(new Scope(frame.scope(), name, ++order), hints, visitor);
                    unfinished.add(rows[0]);
                }
                item(in, rows[0].scope, heading.unit() == null ? "" : column, rows[0]);
            } else if (in.currentToken().isNumeric() && !isLatencies) {
                visitor.unused(!name.isEmpty() ? name : column.isEmpty() ? "1" : column);
            } else if (isLatencies && (list[0] != null || Json.number(in) < 1e12)) {
                if (list[0] == null) {
                    list[0] = visitor.list(new ScriptRun.Key(
                            frame.scope().used(),
                            name,
                            heading.subject().equals("data") ? "" : heading.subject(),
                            Map.of(),
                            "",
                            requireNonNullElse(heading.unit(), Unit.UNKNOWN)));
                }
                number(in, list[0]);
            }
        });
        if (rows[0] != null) {
            rows[0].flush();
            unfinished.remove(rows[0]);
        }
    }

    private void number(JsonParser in, DoubleConsumer list) {
        double value = Json.number(in);
        if (value >= 0 && value < 1e30) {
            list.accept(value);
        } else {
            visitor.refuse(in.currentLocation().getLineNr(), BadRecord.notA("a latency", Json.text(in)));
        }
    }

    private void describeIfUsed(Frame frame) {
        if (frame.scope != null && frame.scope.isUsed()) {
            describe(frame);
        }
    }

    private Columns describe(Frame frame) {
        Columns columns = new Columns(
                frame.keys,
                i -> i < 0 || frame.cells.get(i).isEmpty() ? List.of() : List.of(frame.cells.get(i)),
                hints);
        row.fill(frame.cells, 0);
        boolean named = columns.name >= 0
                && (frame.key.isEmpty() || columns.grid.heading(columns.name).is("name"))
                && columns.isPlainlyNamed();
        frame.scope()
                .describe(
                        named ? Cells.name(row, columns) : "",
                        Cells.unit(row.text(columns.unit)),
                        Cells.settings(row, columns));
        return columns;
    }

    private static String asPercent(String rank) {
        BigDecimal number = new BigDecimal(rank);
        return (rank.startsWith("0") ? number.movePointRight(2) : number).toPlainString();
    }

    private boolean isHinted(String key) {
        return !hints.valueColumn().isBlank()
                && (Table.key(key).equals(Table.key(hints.valueColumn()))
                        || (key.isEmpty() && hints.valueColumn().equals("1")));
    }

    private Heading heading(String key) {
        if (headings.size() > Limits.COLUMNS) {
            headings.clear();
        }
        return headings.computeIfAbsent(key, Heading::of);
    }
}
