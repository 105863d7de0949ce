package whisker.formats.script;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.model.Unit;

/** What a JSON object says about the results inside it. A table has one that says nothing. */
final class Scope {
    private final @Nullable Scope outer;
    private final String key;
    private final long order;
    private boolean used;
    private String name = "";
    private Unit unit = Unit.UNKNOWN;
    private Map<String, String> settings = Map.of();

    /** {@code key} is the one that it stands under, or empty where that names nothing. */
    Scope(@Nullable Scope outer, String key, long order) {
        this.outer = outer;
        this.key = key;
        this.order = order;
    }

    static Scope top() {
        return new Scope(null, "", 0);
    }

    /** Notes that results lie inside it, and so inside those around it. */
    Scope used() {
        used = true;
        if (outer != null) {
            outer.used();
        }
        return this;
    }

    boolean isUsed() {
        return used;
    }

    void describe(String ownName, Unit ownUnit, Map<String, String> ownSettings) {
        name = ownName;
        unit = ownUnit;
        settings = ownSettings;
    }

    /** The name of a whole file's suite often holds its build or date, so it is used only where nothing else is. */
    String name() {
        return outer == null
                ? name
                : Stream.of(outer.outer == null ? "" : outer.name(), name.isEmpty() ? key : name)
                        .filter(part -> !part.isEmpty())
                        .collect(joining("/"));
    }

    Unit unit() {
        return unit.equals(Unit.UNKNOWN) && outer != null ? outer.unit() : unit;
    }

    Map<String, String> settings() {
        Map<String, String> all = new HashMap<>(outer == null ? Map.of() : outer.settings());
        all.putAll(settings);
        return all;
    }

    /** Its place in the file. */
    long order() {
        return order;
    }
}
