package whisker.report;

import java.util.ArrayList;
import java.util.List;
import whisker.analysis.Estimate;

/** Explains the marks that a table of estimates uses, and no others. */
public final class Legend {
    private Legend() {}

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
