package whisker.ingest;

import static java.util.Comparator.comparing;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import whisker.formats.Content;
import whisker.model.NaturalOrder;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.WhiskerException;

/** Finds and recognises the files under a path. */
final class FolderWalk extends SimpleFileVisitor<Path> {
    private static final int MOST_FILES = 500_000;
    private static final Set<String> NEVER_RESULTS = Set.of(".git", ".hg", ".svn", "node_modules", "__MACOSX");

    private record OnDisk(Path file, long size) implements Content {
        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(file);
        }
    }

    private final Path root;
    private final Progress progress;
    private final List<Supplier<FoundFile>> found = new ArrayList<>();

    private FolderWalk(Path root, Progress progress) {
        this.root = root;
        this.progress = progress;
    }

    /** Paths are relative to a folder; a single file has just its name. */
    static List<FoundFile> scan(Path root, Progress progress) {
        if (!Files.exists(root)) {
            throw new WhiskerException("There is no file or folder " + root + ".");
        }
        FolderWalk walk = new FolderWalk(root, progress);
        progress.begin("Looking through " + BuildNames.of(root), 0);
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk);
        } catch (IOException e) {
            throw new WhiskerException("Cannot read " + root + ": " + WhiskerException.reason(e) + ".", e);
        }
        return Parallel.map(walk.found, Supplier::get).stream()
                .sorted(comparing(FoundFile::path, NaturalOrder.TEXT))
                .toList();
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        boolean skip = !folder.equals(root) && NEVER_RESULTS.contains(String.valueOf(folder.getFileName()));
        return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        Content content = new OnDisk(file, attributes.size());
        return add(() -> attributes.isRegularFile()
                ? FoundFile.recognise(relative(file), content, progress)
                : FoundFile.skipped(relative(file), content, "it is a pipe, a device or a broken link"));
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        String reason = failure instanceof FileSystemLoopException
                ? "it links back to a folder above it"
                : "it cannot be read: " + WhiskerException.reason(failure);
        return add(() -> FoundFile.skipped(relative(file), new OnDisk(file, 0), reason));
    }

    private FileVisitResult add(Supplier<FoundFile> file) {
        progress.advance(0);
        if (found.size() == MOST_FILES) {
            throw new WhiskerException(
                    root + " holds more than the limit of " + MOST_FILES + " files. Open the results' own folder.");
        }
        found.add(file);
        return FileVisitResult.CONTINUE;
    }

    private String relative(Path file) {
        Path inside = file.equals(root) ? root.getFileName() : root.relativize(file);
        return String.valueOf(inside).replace(File.separatorChar, '/');
    }
}
