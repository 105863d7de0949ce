package whisker.ingest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Names builds after their paths. */
final class BuildNames {
    private BuildNames() {}

    static String of(Path path) {
        Path last = path.toAbsolutePath().normalize().getFileName();
        if (last == null) {
            return "results";
        }
        String name = Files.isDirectory(path) ? last.toString() : RepeatMarks.stem(last.toString());
        return name.isEmpty() ? last.toString() : name;
    }

    /** Paths that end alike, such as {@code old/results} and {@code new/results}, are named by where they differ. */
    static List<String> distinct(List<Path> paths) {
        List<Path> absolute =
                paths.stream().map(p -> p.toAbsolutePath().normalize()).toList();
        List<String> names = absolute.stream().map(BuildNames::of).toList();
        return IntStream.range(0, paths.size())
                .mapToObj(i -> {
                    List<Path> rivals = IntStream.range(0, paths.size())
                            .filter(j -> names.get(j).equals(names.get(i)))
                            .mapToObj(absolute::get)
                            .filter(other -> !other.equals(absolute.get(i)))
                            .toList();
                    return rivals.isEmpty() ? names.get(i) : shortestDistinctEnd(absolute.get(i), rivals);
                })
                .toList();
    }

    private static String shortestDistinctEnd(Path path, List<Path> rivals) {
        int parts = path.getNameCount();
        for (int from = parts - 1; from > 0; from--) {
            Path end = path.subpath(from, parts);
            if (rivals.stream().noneMatch(rival -> rival.endsWith(end))) {
                return FolderWalk.text(end);
            }
        }
        return path.toString();
    }
}
