package whisker.model;

import java.time.Instant;
import java.util.List;

/**
 * A stored build as a list shows it.
 *
 * @param source the file or folder that it came from, which may be gone
 * @param runs the most runs that any of its series has
 */
public record BuildInfo(
        long id, String name, String source, Instant imported, List<String> tools, int series, int runs) {}
