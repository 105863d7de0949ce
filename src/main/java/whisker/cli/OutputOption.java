package whisker.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import picocli.CommandLine.Option;
import whisker.model.FileType;
import whisker.model.WhiskerException;

/** The file that a command writes. */
final class OutputOption {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            order = 0,
            description = "The file to write. Its extension says what it is.")
    private Path file = Path.of("");

    @Option(names = "--force", order = 0, description = "Replace the file if it is there.")
    private boolean force;

    Path file() {
        return file;
    }

    /** Refuses a file that could not be written, before any work is done for it. */
    <T extends FileType> T type(T[] types) {
        T type = FileType.of(file, types);
        if (!Files.isDirectory(requireNonNull(file.toAbsolutePath().getParent()))) {
            throw new WhiskerException("Cannot write " + file + ": its folder does not exist.");
        }
        return type;
    }

    void requireFree(Path target) {
        if (!force && Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            throw new WhiskerException(target + " is there already. Name another file, or replace it with --force.");
        }
    }
}
