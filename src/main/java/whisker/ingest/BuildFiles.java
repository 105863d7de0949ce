package whisker.ingest;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import whisker.formats.Format;
import whisker.formats.SourceFile;
import whisker.model.Diagnostic;
import whisker.model.FileReceipt;
import whisker.model.NaturalOrder;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.ReadHints;
import whisker.model.ResultSink;

/** Reads a build's files, each with its hints, and accounts for every one. */
final class BuildFiles {
    private static final int MOST_NOTES = 50;

    private final List<FoundFile> files;
    private final Progress progress;
    private final Descriptions descriptions;
    private final Map<String, SourceFile> sources = new HashMap<>();
    private final Map<String, Format> formats = new HashMap<>();
    private final Map<String, String> copies = new HashMap<>();

    BuildFiles(PlannedBuild plan, Progress progress) {
        this.progress = progress;
        files = plan.files().stream()
                .sorted(comparingLong(file -> file.content().position()))
                .toList();
        having(FoundFile.Role.DESCRIPTION)
                .forEach(file -> sources.put(file.path(), file.source(ReadHints.NONE, progress)));
        descriptions = new Descriptions(List.copyOf(sources.values()));
        for (FoundFile file : files) {
            Format format = file.format();
            if (format != null) {
                SourceFile source = file.source(descriptions.hints(file.path(), plan.hints()), progress);
                if (file.isResult() || isResultGivenHints(source, format)) {
                    sources.put(file.path(), source);
                    formats.put(file.path(), format);
                }
            }
        }
    }

    private static boolean isResultGivenHints(SourceFile file, Format format) {
        try {
            return !file.hints().equals(ReadHints.NONE) && format.recognises(file.head());
        } catch (IOException _) {
            return false;
        }
    }

    Descriptions descriptions() {
        return descriptions;
    }

    /** The format of each result file, by path. */
    Map<String, Format> formats() {
        return formats;
    }

    /** The files that the stored build depends on. */
    List<FoundFile> used() {
        return Stream.concat(files.stream().filter(file -> sources.containsKey(file.path())), noteFiles().stream())
                .toList();
    }

    /** Reads the result files, but for those that are keys of {@code originals}. */
    void read(Map<String, String> originals, ResultSink sink) {
        copies.putAll(originals);
        Map<Format, List<SourceFile>> byFormat = new LinkedHashMap<>();
        for (FoundFile file : files) {
            Format format = formats.get(file.path());
            if (format != null && !copies.containsKey(file.path())) {
                byFormat.computeIfAbsent(format, _ -> new ArrayList<>()).add(requireNonNull(sources.get(file.path())));
            }
        }
        Parallel.forEach(
                List.copyOf(byFormat.entrySet()), group -> group.getKey().readAll(group.getValue(), sink));
    }

    /** Whether a file was refused, perhaps after a reader had passed on some of it. */
    boolean hasFailed(String path) {
        SourceFile file = sources.get(path);
        return file != null && file.hasFailed();
    }

    Map<String, String> notes() {
        Map<String, String> notes = new TreeMap<>();
        for (FoundFile file : noteFiles()) {
            SourceFile source = file.source(ReadHints.NONE, progress);
            source.attempt(() -> notes.put(file.path(), source.head().text()));
        }
        return notes;
    }

    /** Takes, for each file whose runs another file has too, that file's path. */
    List<FileReceipt> account(Map<String, String> sameRuns, Consumer<Diagnostic> diagnostics) {
        return files.stream()
                .sorted(comparing(FoundFile::path, NaturalOrder.TEXT))
                .map(file -> {
                    SourceFile source = sources.get(file.path());
                    String original = copies.get(file.path());
                    if (original != null) {
                        diagnostics.accept(
                                Diagnostic.info("duplicate", "This is a copy of " + original + ", so it counts once.")
                                        .in(file.path()));
                        return file.receipt(FileReceipt.Status.DUPLICATE, "the same content as " + original);
                    }
                    if (file.role() == FoundFile.Role.DAMAGED) {
                        diagnostics.accept(
                                Diagnostic.error("unreadable-file", "Results may be missing: " + file.note() + ".")
                                        .in(file.path()));
                        return file.receipt(FileReceipt.Status.UNREADABLE, file.note());
                    }
                    if (source == null) {
                        return file.receipt(FileReceipt.Status.NOT_A_RESULT, file.note());
                    }
                    String richer = sameRuns.get(file.path());
                    if (richer != null) {
                        source.repeats(richer);
                    }
                    source.diagnostics().forEach(diagnostics);
                    Format format = formats.get(file.path());
                    return source.receipt(format != null ? format.name() : file.note());
                })
                .toList();
    }

    private List<FoundFile> noteFiles() {
        return having(FoundFile.Role.NOTE)
                .sorted(comparingInt(file -> file.path().length()))
                .limit(MOST_NOTES)
                .toList();
    }

    private Stream<FoundFile> having(FoundFile.Role role) {
        return files.stream().filter(file -> file.role() == role);
    }
}
