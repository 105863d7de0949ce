package whisker.model;

import java.util.List;

/**
 * What a series is called. Two series with different ids are never pooled or matched.
 *
 * @param parameters a JMH benchmark's mode, then its parameters as {@code key=value} in the order of their keys
 */
public record SeriesId(String tool, String name, List<String> parameters) {
    /** The name of the series that holds every request or transaction of a load run. */
    public static final String ALL = "all";

    public SeriesId {
        parameters = List.copyOf(parameters);
    }

    public SeriesId(String tool, String name) {
        this(tool, name, List.of());
    }
}
