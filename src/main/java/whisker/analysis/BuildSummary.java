package whisker.analysis;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import whisker.model.Build;
import whisker.model.Diagnostic;

/** The numbers of every series of a build, which is the only one of its study. */
public record BuildSummary(Study study, List<SeriesSummary> series) {
    public Build build() {
        return study.baseline();
    }

    /** For each series that has one. The interval is as in {@link Correction#of}. */
    public IdentityHashMap<SeriesSummary, Correction> corrections(double interval) {
        IdentityHashMap<SeriesSummary, Correction> found = new IdentityHashMap<>();
        series.forEach(own ->
                Correction.of(own, interval, study.options()).ifPresent(correction -> found.put(own, correction)));
        return found;
    }

    public List<Diagnostic> diagnostics() {
        return Stream.concat(study.diagnostics().stream(), OwnFigure.notes(build(), series).stream())
                .toList();
    }
}
