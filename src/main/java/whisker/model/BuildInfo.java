package whisker.model;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * A stored build as a list shows it.
 *
 * @param source the file or folder that it came from, which may be gone
 * @param runs the most runs that any of its series has
 * @param facts what whisker.yaml says or the user typed, by the keys of {@link Fact}
 * @param proposedName the name that it was imported under
 */
public record BuildInfo(
        long id,
        String name,
        String source,
        Instant imported,
        List<String> tools,
        int series,
        int runs,
        Map<String, String> facts,
        String proposedName) {

    /** Without the number that it was given because its name was taken. */
    public String plainName() {
        return name.startsWith(proposedName)
                        && name.substring(proposedName.length()).matches(" \\(\\d+\\)")
                ? proposedName
                : name;
    }
    /** Empty if it is not known. */
    public String fact(Fact fact) {
        return facts.getOrDefault(fact.key(), "");
    }

    public BuildInfo described(String otherName, String otherSource, Map<String, String> otherFacts) {
        return new BuildInfo(id, otherName, otherSource, imported, tools, series, runs, otherFacts, proposedName);
    }
}
