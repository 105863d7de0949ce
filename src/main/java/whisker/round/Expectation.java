package whisker.round;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import whisker.text.Quantities;

/**
 * A file that a run must leave in its output folder.
 *
 * @param file its path there, in which {@code *} is any text; every match must pass
 * @param sha256 empty for any content
 */
record Expectation(String file, long leastBytes, long mostBytes, String sha256) {
    static Expectation of(Section entry) {
        entry.allowing(List.of("file", "size", "min-size", "sha256"));
        String file = entry.text("file").replaceFirst("^(\\{out}|\\.)/", "");
        if (file.isBlank()
                || file.startsWith("/")
                || List.of(file.split("/", -1)).contains("..")) {
            throw entry.wrong("file", "must name a file inside the run's output folder");
        }
        String sha256 = entry.text("sha256").toLowerCase(Locale.ROOT);
        if (entry.has("sha256") && !sha256.matches("[0-9a-f]{64}")) {
            throw entry.wrong("sha256", "must be 64 hexadecimal digits");
        }
        long least = entry.whole("min-size", 0, Long.MAX_VALUE, entry.has("size") ? 0 : 1);
        return new Expectation(
                file,
                entry.whole("size", least, Long.MAX_VALUE, least),
                entry.whole("size", least, Long.MAX_VALUE, Long.MAX_VALUE),
                sha256);
    }

    /** What is wrong with this output, or empty. */
    String fault(Path output) throws IOException {
        List<Path> matches;
        try (Stream<Path> files = Files.walk(output)) {
            matches = files.filter(Files::isRegularFile)
                    .filter(path -> FilenameUtils.wildcardMatch(
                            FilenameUtils.separatorsToUnix(
                                    output.relativize(path).toString()),
                            file))
                    .sorted()
                    .toList();
        }
        for (Path match : matches) {
            long size = Files.size(match);
            if (size < leastBytes || size > mostBytes) {
                return output.relativize(match) + " has " + Quantities.count(size, "byte") + " and should have "
                        + (leastBytes == mostBytes ? "" : "at least ") + Quantities.count(leastBytes);
            }
            if (!sha256.isEmpty() && !Binaries.sha256(match).equals(sha256)) {
                return output.relativize(match) + " has another SHA-256 than the plan gives";
            }
        }
        return matches.isEmpty() ? "it wrote no " + file : "";
    }
}
