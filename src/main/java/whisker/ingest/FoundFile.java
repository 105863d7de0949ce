package whisker.ingest;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whisker.formats.Content;
import whisker.formats.Format;
import whisker.formats.SourceFile;
import whisker.model.FileReceipt;
import whisker.model.Progress;
import whisker.model.ReadHints;

/**
 * A file that a walk came upon.
 *
 * @param format null unless it is a result file, or would be one given hints
 * @param note its format's name, or why it has none
 * @param signature stands for the series in it
 * @param headHash equal for files that start alike, which may then be copies
 */
public record FoundFile(
        String path,
        Content content,
        Role role,
        @Nullable Format format,
        String note,
        Set<String> signature,
        int headHash) {
    /** What a file is to its build. */
    public enum Role {
        RESULT,
        /** A table whose columns the user would have to name. */
        NEEDS_HINTS,
        /** A file or the rest of an archive that could not be opened. */
        DAMAGED,
        /** A whisker.yaml. */
        DESCRIPTION,
        /** A short text, which is kept with the build. */
        NOTE,
        OTHER
    }

    static FoundFile skipped(String path, Content content, String reason) {
        return other(path, content, Role.OTHER, reason);
    }

    static FoundFile other(String path, Content content, Role role, String note) {
        return new FoundFile(path, content, role, null, note, Set.of(), 0);
    }

    public boolean isResult() {
        return role == Role.RESULT;
    }

    FoundFile at(String otherPath) {
        return new FoundFile(otherPath, content, role, format, note, signature, headHash);
    }

    SourceFile source(ReadHints hints, Progress progress) {
        return new SourceFile(path, content, hints, progress);
    }

    FileReceipt receipt(FileReceipt.Status status, String reason) {
        return new FileReceipt(path, status, reason, content.size(), null, 0, 0);
    }

    /** The files that are results, or else those that may turn out to be once the user has named their columns. */
    static List<FoundFile> likelyResults(List<FoundFile> files) {
        List<FoundFile> results = files.stream().filter(FoundFile::isResult).toList();
        return results.isEmpty()
                ? files.stream().filter(file -> file.role == Role.NEEDS_HINTS).toList()
                : results;
    }
}
