package whisker.analysis;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.stream.Stream;
import whisker.model.Build;
import whisker.model.Diagnostic;
import whisker.model.Verdict;

/**
 * A candidate against a baseline.
 *
 * @param rows the worst first
 * @param diagnostics about the comparison; each build has its own
 */
public record Comparison(
        Build baseline, Build candidate, Options options, List<Row> rows, List<Diagnostic> diagnostics) {
    public long count(Verdict... verdicts) {
        List<Verdict> wanted = List.of(verdicts);
        return rows.stream().filter(row -> wanted.contains(row.verdict())).count();
    }

    /** Those of the comparison and of both builds, the gravest first. */
    public List<Diagnostic> allDiagnostics() {
        return Stream.of(diagnostics, baseline.locatedDiagnostics(), candidate.locatedDiagnostics())
                .flatMap(List::stream)
                .distinct()
                .sorted(comparing(Diagnostic::severity))
                .toList();
    }
}
