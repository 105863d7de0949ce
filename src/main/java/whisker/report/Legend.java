package whisker.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import whisker.analysis.Estimate;
import whisker.analysis.Row;

/** Explains the marks that a table of estimates uses, and no others. */
public final class Legend {
    private Legend() {}

    public static List<String> ofRows(List<Row> rows) {
        return of(rows.stream()
                .flatMap(row -> Stream.of(row.baseline(), row.candidate()))
                .filter(Objects::nonNull)
                .toList());
    }

    public static List<String> of(List<Estimate> estimates) {
        List<String> lines = new ArrayList<>();
        if (estimates.stream()
                .anyMatch(
                        estimate -> estimate.wide() && !estimate.middleNinety().isKnown())) {
            boolean single = estimates.stream()
                    .anyMatch(estimate -> estimate.wide() && estimate.runs().size() == 1);
            lines.add("A range is from the lowest run to the highest, where they differ too much for one number."
                    + (single ? " With one run, it spans that run's iterations or tenths." : ""));
        }
        if (estimates.stream().anyMatch(estimate -> estimate.middleNinety().isKnown())) {
            lines.add("p5–p95 stands in for a mean that would describe few of the samples.");
        }
        if (estimates.stream().anyMatch(Estimate::thin)) {
            lines.add("A thin percentile has fewer than 10 samples above it.");
        }
        if (estimates.stream().anyMatch(Estimate::isOfIterations)) {
            lines.add("Percentiles of iterations are of iteration means. They are not tail latency.");
        }
        return lines;
    }
}
