package whisker.model;

import java.util.List;

/**
 * One measured thing in a build. All its runs have one kind of evidence.
 *
 * @param traits everything known about how it was measured: settings, and the words of its path
 * @param variant the traits that tell it from the build's other series of the same id
 * @param runs those that count, as far as they count
 * @param stored all its runs, whole
 */
public record Series(SeriesSpec spec, List<String> traits, List<String> variant, List<Run> runs, List<Run> stored) {
    public Series {
        traits = List.copyOf(traits);
        variant = List.copyOf(variant);
        runs = List.copyOf(runs);
    }

    public Series(SeriesSpec spec, List<String> traits, List<String> variant, List<Run> runs) {
        this(spec, traits, variant, runs, runs);
    }

    public Series counting(List<Run> counted) {
        return new Series(spec, traits, variant, counted, stored);
    }

    public SeriesId id() {
        return spec.id();
    }

    /** The name with its parameters and variant, which is unique for one tool in one build. */
    public String label() {
        return id().label(variant);
    }

    public Evidence.Kind evidence() {
        return runs.getFirst().evidence().kind();
    }
}
