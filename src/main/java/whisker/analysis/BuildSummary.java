package whisker.analysis;

import java.util.List;
import whisker.model.Build;

/** The numbers of every series of a build. */
public record BuildSummary(Build build, List<SeriesSummary> series) {}
