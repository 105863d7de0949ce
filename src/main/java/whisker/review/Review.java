package whisker.review;

import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import whisker.analysis.NoiseSource;
import whisker.analysis.Options;
import whisker.analysis.Row;
import whisker.analysis.Sharpness;
import whisker.analysis.Study;
import whisker.audit.Audit;
import whisker.model.Build;
import whisker.model.Progress;
import whisker.model.Verdict;
import whisker.report.ComparisonReport;
import whisker.report.Report;
import whisker.text.Quantities;

/**
 * A comparison as it goes to a reviewer, with its method checks.
 *
 * @param builds redacted, with all their runs whole
 */
public record Review(List<Build> builds, Study study, Audit audit) {
    /** The first build is the baseline. */
    public static Review of(List<Build> stored, Options options, Progress progress) {
        List<Build> builds = Redaction.of(stored);
        Study study = Study.of(builds, options, progress);
        return new Review(builds, study, Audit.of(study, Double.NaN, progress));
    }

    public Report results() {
        return resultsOf(study);
    }

    static Report resultsOf(Study study) {
        return new ComparisonReport(study, false, false, List.of());
    }

    /** Whether a reviewer must see the row. The others may be folded away. */
    static boolean standsOut(Row row) {
        return !EnumSet.of(Verdict.SAME, Verdict.INCONCLUSIVE).contains(row.verdict());
    }

    /** How the numbers came about, in one paragraph. */
    String method() {
        Options options = study.options();
        String noise = study.comparisons().stream()
                .flatMap(comparison -> comparison.rows().stream())
                .filter(row -> !row.statistic().isShare())
                .map(Row::sharpness)
                .filter(Objects::nonNull)
                .map(Sharpness::source)
                .distinct()
                .sorted()
                .map(NoiseSource::description)
                .collect(joining(", or "));
        return "Percentiles are " + options.method().key()
                + " values of all successful samples, with a build's runs pooled"
                + (options.window().isWhole()
                        ? " and nothing trimmed."
                        : ", " + options.window().text() + ".")
                + " The run is the unit of replication. A change's " + Quantities.setting(options.confidence())
                + " interval joins the spread between runs with a bootstrap over each run's slices of time (seed "
                + Study.SEED + "), and with an expectation of noise, since a few runs can agree by luck."
                + (noise.isEmpty() ? "" : " Here that noise is " + noise + ".")
                + " q is the p-value adjusted for all rows (Benjamini–Hochberg). A row is worse or better when q is under "
                + Quantities.probability(1 - options.confidence()) + " and the change is above "
                + Quantities.setting(options.noiseThreshold()) + ", and the same when its whole interval lies within "
                + Quantities.setting(options.changeThatMatters()) + ". An average whose runs vary by more than "
                + Quantities.setting(options.largeSpread()) + " is shown as a range.";
    }
}
