package whisker.model;

import java.util.List;

/** One version or configuration under test. */
public record Build(BuildInfo info, List<Series> series, List<FileReceipt> files, List<Diagnostic> diagnostics) {
    public String name() {
        return info.name();
    }

    /** The diagnostics, with each file named from the build's folder so that two builds' files can be told apart. */
    public List<Diagnostic> locatedDiagnostics() {
        return diagnostics.stream()
                .map(d -> d.file() == null || info.source().endsWith(d.file()) ? d : d.in(name() + "/" + d.file()))
                .toList();
    }
}
