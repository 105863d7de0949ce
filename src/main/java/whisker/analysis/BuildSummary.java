package whisker.analysis;

import java.util.List;
import java.util.stream.Stream;
import whisker.model.Build;
import whisker.model.Diagnostic;

/** The numbers of every series of a build, which is the only one of its study. */
public record BuildSummary(Study study, List<SeriesSummary> series) {
    public Build build() {
        return study.baseline();
    }

    public List<Diagnostic> diagnostics() {
        return Stream.concat(study.diagnostics().stream(), OwnFigure.notes(build(), series).stream())
                .toList();
    }
}
