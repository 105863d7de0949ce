package whisker.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import whisker.analysis.BuildSummary;
import whisker.analysis.Estimate;
import whisker.analysis.Options;
import whisker.analysis.SeriesSummary;
import whisker.analysis.Summaries;
import whisker.model.Build;
import whisker.model.Diagnostic;
import whisker.model.FileReceipt;
import whisker.model.Progress;
import whisker.model.ReadHints;
import whisker.model.Statistic;
import whisker.workspace.Workspace;

/** A path after the whole way through planning, reading, the store and the summary. */
public record Imported(Build build, List<SeriesSummary> all, List<Diagnostic> diagnostics) {
    public static Imported from(Path path) {
        return from(path, ReadHints.NONE);
    }

    public static Imported from(Path path, ReadHints hints) {
        return of(ImportPlan.oneBuildEach(List.of(path), new Progress())
                .builds()
                .getFirst()
                .with(hints));
    }

    public static Imported of(PlannedBuild plan) {
        try (Workspace workspace = Workspace.temporary()) {
            Build build = workspace.load(workspace
                    .importAll(List.of(plan), new Progress())
                    .getFirst()
                    .build());
            BuildSummary summary = Summaries.of(build, Options.DEFAULT, new Progress());
            return new Imported(build, summary.series(), summary.diagnostics());
        }
    }

    public List<String> labels() {
        return all.stream().map(one -> one.series().label()).toList();
    }

    public SeriesSummary series(String label) {
        assertThat(labels()).contains(label);
        return all.get(labels().indexOf(label));
    }

    /** NaN if the series has no such statistic. */
    public double value(String label, Statistic statistic) {
        return value(series(label), statistic);
    }

    public static double value(SeriesSummary series, Statistic statistic) {
        return series.estimate(statistic).map(Estimate::value).orElse(Double.NaN);
    }

    public List<String> codes() {
        return diagnostics.stream().map(Diagnostic::code).toList();
    }

    public Diagnostic diagnostic(String code) {
        assertThat(codes()).contains(code);
        return diagnostics.get(codes().indexOf(code));
    }

    public FileReceipt file(String path) {
        return build.files().stream()
                .filter(file -> file.path().equals(path))
                .findFirst()
                .orElseThrow();
    }

    /** Every series' name, counts and latencies, to hold against another import's. */
    public List<String> figures() {
        return all.stream()
                .map(one -> String.format(
                        Locale.ROOT,
                        "%s %s %d %.0f %.0f %s",
                        one.series().label(),
                        one.unit().symbol(),
                        one.runs(),
                        one.count(),
                        one.failed(),
                        Stream.of(Statistic.MIN, Statistic.P50, Statistic.P99, Statistic.MEAN)
                                .map(statistic -> String.format(Locale.ROOT, "%.9g", value(one, statistic)))
                                .toList()))
                .toList();
    }
}
