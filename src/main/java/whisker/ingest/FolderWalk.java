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
import java.util.stream.Stream;
import whisker.formats.Content;
import whisker.formats.PathText;
import whisker.model.FileReceipt;
import whisker.model.NaturalOrder;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.WhiskerException;

/** Finds and recognises the files under a path. */
final class FolderWalk extends SimpleFileVisitor<Path> {
    static final int MOST_FILES = 200_000;
    private static final Set<String> NEVER_RESULTS = Set.of(".git", ".hg", ".svn", "node_modules", "__MACOSX");

    private record OnDisk(Path file, long size) implements Content {
        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(file);
        }
    }

    private final Path root;
    private final Progress progress;
    private final List<Supplier<List<FoundFile>>> found = new ArrayList<>();

    private FolderWalk(Path root, Progress progress) {
        this.root = root;
        this.progress = progress;
    }

    /** Paths are relative to a folder or an archive. A single file has just its name, and any whisker.yaml beside it. */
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
        boolean oneFile = !Files.isDirectory(root);
        String inArchive = root.getFileName() + "/";
        return Stream.concat(
                        withoutBundles(Parallel.map(walk.found, Supplier::get).stream()
                                .flatMap(List::stream)
                                .toList()),
                        oneFile ? descriptionsBeside(root) : Stream.empty())
                .map(file -> oneFile && file.path().startsWith(inArchive)
                        ? file.at(file.path().substring(inArchive.length()))
                        : file)
                .sorted(comparing(FoundFile::path, NaturalOrder.TEXT))
                .toList();
    }

    /** A bundle that was saved among results would otherwise add its copy of them. */
    private static Stream<FoundFile> withoutBundles(List<FoundFile> files) {
        List<String> bundles = files.stream()
                .map(FoundFile::path)
                .filter(path -> PathText.fileName(path).equals(FileReceipt.BUNDLE_MANIFEST))
                .map(path -> path.substring(0, path.length() - FileReceipt.BUNDLE_MANIFEST.length()))
                .toList();
        return files.stream()
                .map(file -> bundles.stream().anyMatch(file.path()::startsWith)
                        ? FoundFile.skipped(
                                file.path(),
                                file.content(),
                                "it is part of a Whisker bundle, which is opened by itself")
                        : file);
    }

    private static Stream<FoundFile> descriptionsBeside(Path file) {
        return Description.NAMES.stream()
                .map(file::resolveSibling)
                .filter(Files::isRegularFile)
                .map(yaml -> FoundFile.other(
                        "../" + yaml.getFileName(),
                        new OnDisk(yaml, yaml.toFile().length()),
                        FoundFile.Role.DESCRIPTION,
                        Description.NOTE));
    }

    /** Version control, packages, and the resource forks that macOS adds to archives. */
    static boolean neverHoldsResults(String name) {
        return NEVER_RESULTS.contains(name) || name.startsWith("._");
    }

    static String text(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        boolean skip = !folder.equals(root) && neverHoldsResults(String.valueOf(folder.getFileName()));
        return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        Content content = new OnDisk(file, attributes.size());
        return add(() -> attributes.isRegularFile()
                ? Recognition.of(relative(file), content, progress)
                : List.of(FoundFile.skipped(relative(file), content, "it is a pipe, a device or a broken link")));
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        Content none = new OnDisk(file, 0);
        return add(() -> List.of(
                failure instanceof FileSystemLoopException
                        ? FoundFile.skipped(relative(file), none, "it links back to a folder above it")
                        : Recognition.unreadable(relative(file), none, failure)));
    }

    private FileVisitResult add(Supplier<List<FoundFile>> file) {
        progress.advance(0);
        if (found.size() == MOST_FILES) {
            throw new WhiskerException(
                    root + " holds more than the limit of " + MOST_FILES + " files. Open the results' own folder.");
        }
        found.add(file);
        return FileVisitResult.CONTINUE;
    }

    private String relative(Path file) {
        return file.equals(root) ? String.valueOf(root.getFileName()) : text(root.relativize(file));
    }
}
