package whisker.model;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One launch of a tool, shared by the runs of every series that it measured.
 *
 * @param source the path of its main file inside the build
 * @param span when it applied load, where the files have a clock
 * @param settings what shaped the load; runs that differ in one of these are never pooled
 * @param details whatever else the files say, such as versions
 */
public record Invocation(
        String source,
        @Nullable Span span,
        Map<String, String> settings,
        Map<String, String> details,
        Activity activity) {

    /** The detail that says why the tool's own figures may differ from Whisker's. It completes "because". */
    public static final String OWN_FIGURES = "own figures";

    public Invocation {
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
        details = Collections.unmodifiableMap(new TreeMap<>(details));
    }
}
