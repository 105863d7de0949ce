package whisker.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import whisker.analysis.Options;
import whisker.analysis.Splits;
import whisker.model.Build;
import whisker.model.Progress;
import whisker.model.WhiskerException;

/** What is compared with what, where that is not build against build. */
final class Pairing {
    @Option(
            names = "--along",
            paramLabel = "PARAMETER",
            order = 5,
            description = "Compare the values of a parameter inside one build, such as engine.")
    private @Nullable String parameter;

    @Option(
            names = "--pair",
            arity = "2",
            paramLabel = "SERIES",
            order = 6,
            description = "Compare two series, of one build or of two, whatever their names.")
    private List<String> pair = new ArrayList<>();

    boolean isByHand() {
        return parameter != null || !pair.isEmpty();
    }

    List<Build> atLeastTwo(List<String> arguments, Sources sources, Progress progress) {
        List<Build> builds = builds(arguments, sources, progress);
        if (builds.size() < 2) {
            throw new WhiskerException(arguments.getFirst() + " is one build, and a comparison needs two."
                    + " Name a second one, or see this one's numbers with 'whisker summary'.");
        }
        return builds;
    }

    /** The baseline, and then the candidates. There may be none of those. */
    List<Build> builds(List<String> arguments, Sources sources, Progress progress) {
        if (parameter != null) {
            if (arguments.size() > 1 || !pair.isEmpty()) {
                throw new WhiskerException("--along takes one build, and no --pair.");
            }
            return Splits.along(sources.each(arguments, progress).getFirst(), parameter);
        }
        if (pair.isEmpty()) {
            return sources.toCompare(arguments, progress);
        }
        if (arguments.size() > 2 || pair.size() > 2) {
            throw new WhiskerException("--pair takes two series, and one build or two.");
        }
        List<Build> builds = sources.each(arguments, progress);
        return Splits.pair(
                builds.getFirst(),
                SeriesFilter.one(builds.getFirst(), pair.getFirst()),
                builds.getLast(),
                SeriesFilter.one(builds.getLast(), pair.getLast()));
    }

    /** Series that were set against each other by hand have no past in common. */
    Options remembering(List<Build> builds, Sources sources, Options options, Progress progress) {
        return isByHand() ? options : sources.remembering(builds, options, progress);
    }
}
