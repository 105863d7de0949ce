package whisker.model;

import java.util.ArrayList;
import java.util.List;

/**
 * One measured thing in a build. All its runs have one kind of evidence.
 *
 * @param traits everything known about how it was measured: settings, and the words of its path
 * @param variant the traits that tell it from the build's other series of the same id
 */
public record Series(SeriesSpec spec, List<String> traits, List<String> variant, List<Run> runs) {
    public Series {
        traits = List.copyOf(traits);
        variant = List.copyOf(variant);
        runs = List.copyOf(runs);
    }

    public SeriesId id() {
        return spec.id();
    }

    /** The name with its parameters and variant, which is unique for one tool in one build. */
    public String label() {
        List<String> qualifiers = new ArrayList<>(id().parameters());
        qualifiers.addAll(variant);
        return qualifiers.isEmpty() ? id().name() : id().name() + " [" + String.join(", ", qualifiers) + "]";
    }

    public Evidence.Kind evidence() {
        return runs.getFirst().evidence().kind();
    }
}
