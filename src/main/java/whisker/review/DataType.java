package whisker.review;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Predicate;
import whisker.analysis.Options;
import whisker.analysis.Study;
import whisker.model.Build;
import whisker.model.Evidence;
import whisker.model.FileType;
import whisker.model.Progress;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.WhiskerException;
import whisker.store.PlainDatabase;

/** The kinds of file that raw values are exported as. */
public enum DataType implements FileType {
    CSV("Raw samples"),
    SQLITE("Raw samples"),
    HLOG("Histograms over time"),
    HGRM("One series' percentiles");

    private final String title;

    DataType(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Writes the runs and the time that count. A table of percentiles takes one series, or else {@code all}. */
    public void write(List<Build> stored, Options options, OutputStream out, Progress progress) throws IOException {
        boolean histograms = this == HLOG || this == HGRM;
        Predicate<Series> suits = series -> histograms
                ? HdrFiles.suits(series)
                : series.evidence().hasDistribution() || series.evidence() == Evidence.Kind.ITERATIONS;
        List<Build> builds = Study.uncompared(Redaction.of(stored), options, progress).builds().stream()
                .map(build -> build.with(build.series().stream().filter(suits).toList()))
                .toList();
        List<Series> all =
                builds.stream().flatMap(build -> build.series().stream()).toList();
        if (all.isEmpty()) {
            throw new WhiskerException(
                    histograms
                            ? "A histogram needs the times of single operations, which these results do not have."
                            : "These results hold only summaries or totals by interval, and no raw values. 'whisker summary --format csv' gives their numbers.");
        }
        switch (this) {
            case CSV -> SamplesCsv.write(builds, out, progress);
            case SQLITE -> PlainDatabase.write(builds, out, progress);
            case HLOG -> HdrFiles.writeLog(builds, out, progress);
            case HGRM -> HdrFiles.writeTable(theOne(all), out, progress);
        }
    }

    private static Series theOne(List<Series> series) {
        List<Series> chosen = series.size() == 1
                ? series
                : series.stream()
                        .filter(own -> own.id().name().equals(SeriesId.ALL))
                        .toList();
        if (chosen.size() != 1) {
            throw new WhiskerException("An .hgrm holds one series of one build, and there are " + series.size()
                    + ". Name one build, and pick a series with --series.");
        }
        return chosen.getFirst();
    }
}
