package whisker.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import whisker.model.Build;
import whisker.model.Fact;
import whisker.model.Series;

/** Marks a series as unchanged between the builds. */
final class ControlOption {
    @Option(
            names = "--control",
            paramLabel = "TEXT",
            order = 7,
            description = "The series that did not change. Changes are also shown against it.")
    private @Nullable String control;

    List<Build> marked(List<Build> builds) {
        String text = control;
        if (text == null) {
            return builds;
        }
        List<Series> _ = SeriesFilter.matching(builds.getFirst().series(), series -> series, text);
        return builds.stream().map(build -> build.knowing(Fact.CONTROL, text)).toList();
    }
}
