package whisker.model;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** A kind of file that is written, known by its extension. */
public interface FileType {
    String name();

    default String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** The type that a file's extension names. */
    static <T extends FileType> T of(Path file, T[] types) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Arrays.stream(types)
                .filter(type -> name.endsWith(type.extension()))
                .findFirst()
                .orElseThrow(() -> new WhiskerException("The file's name must end in "
                        + Arrays.stream(types)
                                .map(FileType::extension)
                                .collect(joining(", "))
                                .replaceFirst(", (?!.*, )", " or ")
                        + ", and " + file + " does not."));
    }
}
