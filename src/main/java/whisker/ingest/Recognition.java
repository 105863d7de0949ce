package whisker.ingest;

import static java.util.stream.Collectors.toSet;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import whisker.formats.Content;
import whisker.formats.Format;
import whisker.formats.Head;
import whisker.formats.Limits;
import whisker.formats.PathText;
import whisker.formats.SourceFile;
import whisker.model.Progress;
import whisker.model.ReadHints;
import whisker.model.WhiskerException;

/** Tells what a file is from its content, and what the files are inside one that is an archive. */
final class Recognition {
    private static final int DEEPEST_ARCHIVE = 4;
    private static final int LONGEST_NOTE = 16 * 1024;
    /** Eight megabytes of a log's other output may come before a tool's own. */
    private static final int LATER_STRETCHES = 140;

    private static final Set<String> LOGS = Set.of("", "log", "txt", "text", "out", "stdout");
    private static final Set<String> NOTES = Set.of("txt", "text", "md", "info");
    private static final Set<String> NOTES_WITHOUT_EXTENSION = Set.of("readme", "notes", "info", "version", "commit");
    private static final Set<String> SPREADSHEETS = Set.of("xlsx", "xls", "ods", "numbers");
    /** Zip files in form, but programs or documents. */
    private static final Set<String> PACKAGES =
            Set.of("jar", "war", "ear", "aar", "apk", "whl", "nupkg", "crate", "docx", "pptx", "odt", "odp");

    private final Progress progress;
    private final long storedBytes;
    private long unpackedBytes;
    private int members;

    private Recognition(Progress progress, long storedBytes) {
        this.progress = progress;
        this.storedBytes = storedBytes;
    }

    /** The file itself, or an archive's files with its path as their folder. */
    static List<FoundFile> of(String path, Content content, Progress progress) {
        try {
            return new Recognition(progress, content.size()).expand(path, content, 0);
        } catch (IOException e) {
            return List.of(unreadable(path, content, e));
        }
    }

    /** Throws only when the limits for the outermost archive are passed. */
    private List<FoundFile> expand(String path, Content content, int depth) throws IOException {
        SourceFile file = new SourceFile(path, content, ReadHints.NONE, progress);
        Head head;
        try {
            head = file.head();
            if (!Archive.recognises(head) || isPackage(head)) {
                return List.of(recognise(file, content, head));
            }
        } catch (IOException e) {
            return List.of(unreadable(path, content, e));
        }
        if (depth == DEEPEST_ARCHIVE) {
            throw new IOException("it has archives nested deeper than the limit of " + DEEPEST_ARCHIVE);
        }
        Archive archive = new Archive(content, head);
        List<FoundFile> found = new ArrayList<>();
        try {
            String damage = archive.list(this::count);
            for (Map.Entry<String, Content> member : archive.members().entrySet()) {
                found.addAll(expand(path + "/" + member.getKey(), member.getValue(), depth + 1));
            }
            if (!damage.isEmpty() || found.isEmpty()) {
                found.add(FoundFile.other(
                        path,
                        content,
                        damage.isEmpty() ? FoundFile.Role.OTHER : FoundFile.Role.DAMAGED,
                        damage.isEmpty() ? "it is an empty archive" : damage));
            }
        } finally {
            archive.closeIdle();
        }
        return found;
    }

    private void count(long bytes, int files) throws IOException {
        progress.advance(0);
        unpackedBytes += bytes;
        members += files;
        Limits.checkExpansion(storedBytes, unpackedBytes);
        if (members > FolderWalk.MOST_FILES) {
            throw new IOException("it holds more than the limit of " + FolderWalk.MOST_FILES + " files");
        }
    }

    private static boolean isPackage(Head head) {
        String extension = PathText.extension(head.path());
        return PACKAGES.contains(extension) || SPREADSHEETS.contains(extension);
    }

    private static FoundFile recognise(SourceFile file, Content content, Head head) throws IOException {
        String path = file.path();
        String name = PathText.fileName(head.path()).toLowerCase(Locale.ROOT);
        String extension = PathText.extension(name);
        if (Description.NAMES.contains(name)) {
            return FoundFile.other(path, content, FoundFile.Role.DESCRIPTION, Description.NOTE);
        }
        if (head.whole() && head.text().isBlank()) {
            return FoundFile.skipped(path, content, "it is empty");
        }
        Optional<FoundFile> result = first(head.isBinary() ? Formats.BINARY : Formats.ALL, path, content, head);
        if (result.isEmpty() && !head.whole() && !head.isBinary() && LOGS.contains(extension)) {
            result = file.findLater(LATER_STRETCHES, later -> first(Formats.PRINTED, path, content, later));
        }
        if (result.isPresent()) {
            return result.get();
        }
        for (Format format : Formats.ALL) {
            String advice = format.advice(head);
            if (!advice.isEmpty()) {
                return new FoundFile(
                        path,
                        content,
                        FoundFile.Role.NEEDS_HINTS,
                        format,
                        advice,
                        Set.of(advice),
                        head.text().hashCode());
            }
        }
        if (head.text().length() <= LONGEST_NOTE
                && !head.isBinary()
                && (NOTES.contains(extension) || NOTES_WITHOUT_EXTENSION.contains(name))) {
            return FoundFile.other(
                    path,
                    content,
                    FoundFile.Role.NOTE,
                    "it is text in no format that Whisker reads, and is kept as a note");
        }
        return FoundFile.skipped(
                path,
                content,
                SPREADSHEETS.contains(extension)
                        ? "it is a spreadsheet; save it as CSV to have it read"
                        : "it is in no format that Whisker reads");
    }

    private static Optional<FoundFile> first(List<Format> formats, String path, Content content, Head head) {
        return formats.stream()
                .filter(format -> format.recognises(head))
                .findFirst()
                .map(format -> {
                    Set<String> signature = format.signature(head).stream()
                            .map(series -> format.name() + ":" + series)
                            .collect(toSet());
                    return new FoundFile(
                            path,
                            content,
                            FoundFile.Role.RESULT,
                            format,
                            format.name(),
                            signature,
                            head.text().hashCode());
                });
    }

    static FoundFile unreadable(String path, Content content, IOException failure) {
        String reason = failure instanceof EOFException ? "it is cut off" : WhiskerException.reason(failure);
        return FoundFile.other(path, content, FoundFile.Role.DAMAGED, "it cannot be read: " + reason);
    }
}
