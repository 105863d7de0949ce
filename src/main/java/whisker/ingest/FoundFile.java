package whisker.ingest;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whisker.formats.Content;
import whisker.formats.Format;
import whisker.formats.Head;
import whisker.formats.SourceFile;
import whisker.model.FileReceipt;
import whisker.model.Progress;
import whisker.model.WhiskerException;

/**
 * A file that a walk came upon.
 *
 * @param format null if it is not a result file
 * @param note its format's name, or why it has none
 * @param signature stands for the series in it
 * @param headHash equal for files that start alike, which may then be copies
 */
public record FoundFile(
        String path, Content content, @Nullable Format format, String note, Set<String> signature, int headHash) {

    static FoundFile skipped(String path, Content content, String reason) {
        return new FoundFile(path, content, null, reason, Set.of(), 0);
    }

    static FoundFile recognise(String path, Content content, Progress progress) {
        Head head;
        try {
            head = new SourceFile(path, content, progress).head();
        } catch (IOException e) {
            return skipped(path, content, "it cannot be read: " + WhiskerException.reason(e));
        }
        if (head.whole() && head.text().isBlank()) {
            return skipped(path, content, "it is empty");
        }
        for (Format format : Formats.ALL) {
            if (format.recognises(head)) {
                Set<String> signature = format.signature(head).stream()
                        .map(series -> format.name() + ":" + series)
                        .collect(toSet());
                return new FoundFile(
                        path,
                        content,
                        format,
                        format.name(),
                        signature,
                        head.text().hashCode());
            }
        }
        return skipped(path, content, "it is in no format that Whisker reads");
    }

    public boolean isResult() {
        return format != null;
    }

    FoundFile at(String otherPath) {
        return new FoundFile(otherPath, content, format, note, signature, headHash);
    }

    FileReceipt receipt(FileReceipt.Status status, String reason) {
        return new FileReceipt(path, status, reason, content.size(), null, 0, 0);
    }
}
