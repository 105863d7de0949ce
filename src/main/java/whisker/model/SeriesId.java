package whisker.model;

import java.util.ArrayList;
import java.util.List;

/**
 * What a series is called. Two series with different ids are never pooled or matched.
 *
 * @param parameters a JMH benchmark's mode, then its parameters as {@code key=value} in the order of their keys
 */
public record SeriesId(String tool, String name, List<String> parameters) {
    /** The name of the series that holds every request or transaction of a load run. */
    public static final String ALL = "all";

    /** The name of the series that holds how long each command of a round took. */
    public static final String WALL_TIME = "wall time";

    public SeriesId {
        parameters = List.copyOf(parameters);
    }

    public SeriesId(String tool, String name) {
        this(tool, name, List.of());
    }

    public String label(List<String> variant) {
        if (parameters.isEmpty() && variant.isEmpty()) {
            return name;
        }
        List<String> qualifiers = new ArrayList<>(parameters);
        qualifiers.addAll(variant);
        return name + " [" + String.join(", ", qualifiers) + "]";
    }

    /** Whether it is one of a benchmark's further metrics, such as {@code parse:gc.alloc.rate}. */
    public boolean isSecondary() {
        return secondaryStart() > 0;
    }

    /** The benchmark that a secondary metric belongs to; otherwise itself. */
    public SeriesId primary() {
        return isSecondary() ? new SeriesId(tool, name.substring(0, secondaryStart()), parameters) : this;
    }

    private int secondaryStart() {
        return tool.equals("jmh") || tool.equals("go") ? name.indexOf(':') : -1;
    }
}
