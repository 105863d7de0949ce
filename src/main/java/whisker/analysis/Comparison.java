package whisker.analysis;

import java.util.List;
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
}
