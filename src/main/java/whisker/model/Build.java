package whisker.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One version or configuration under test.
 *
 * @param texts the short text files found beside the results, by path
 */
public record Build(
        BuildInfo info,
        List<Series> series,
        List<FileReceipt> files,
        List<Diagnostic> diagnostics,
        Map<String, String> texts,
        List<LeftOut> leftOut) {
    public String name() {
        return info.name();
    }

    /** The diagnostics, with each file named from the build's folder so that two builds' files can be told apart. */
    public List<Diagnostic> locatedDiagnostics() {
        return diagnostics.stream().map(this::located).toList();
    }

    public Diagnostic located(Diagnostic own) {
        return own.file() == null || info.source().endsWith(own.file()) ? own : own.in(name() + "/" + own.file());
    }

    public Optional<String> reasonLeftOut(Series of, Run run) {
        return leftOut.stream()
                .filter(absent -> absent.covers(of, run))
                .map(LeftOut::reason)
                .findFirst();
    }

    /** Another view of the same files, such as a window of time. */
    public Build with(List<Series> others) {
        return new Build(info, others, files, diagnostics, texts, leftOut);
    }

    public Build named(String name) {
        BuildInfo renamed = new BuildInfo(
                info.id(),
                name,
                info.source(),
                info.imported(),
                info.tools(),
                info.series(),
                info.runs(),
                info.facts());
        return new Build(renamed, series, files, diagnostics, texts, leftOut);
    }
}
