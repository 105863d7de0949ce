package whisker.ingest;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/**
 * One way to divide a folder's files among builds.
 *
 * @param name as {@code --build-by} takes it
 * @param part gives the part of a file's path that names its build
 */
record Cut(String name, Kind kind, Function<FoundFile, Part> part) {
    static final String WHOLE_NAME = "file name";
    private static final int MOST_WORDS = 8;
    private static final int MOST_LEVELS = 30;

    enum Kind {
        FOLDER,
        /** The folder that holds each file, at whatever depth. */
        INNERMOST,
        FILE_NAME,
        DATE,
        /** Keeps repeat marks, and so is never proposed. */
        EXACT
    }

    /**
     * @param value empty if the path has no such part
     * @param depth the folder level of that part, or -1 for a part of the file's name
     */
    record Part(String value, int depth) {}

    /** Folders from the top, then words, then whole names, then dates. */
    static List<Cut> all(List<FoundFile> files, List<FoundFile> results) {
        Map<String, String> places = Places.of(files);
        Map<String, String> undated =
                RepeatMarks.of(Set.copyOf(places.values())).withoutDates();
        Map<String, List<String>> split = new HashMap<>();
        Function<String, List<String>> parts = path -> split.computeIfAbsent(path, _ -> List.of(path.split("/", -1)));
        Function<FoundFile, List<String>> exact = file -> parts.apply(requireNonNull(places.get(file.path())));
        Function<FoundFile, List<String>> shape =
                file -> parts.apply(requireNonNull(undated.get(places.get(file.path()))));
        Map<String, List<String>> words = new HashMap<>();
        int levels = Math.min(
                MOST_LEVELS,
                results.stream()
                        .mapToInt(file -> shape.apply(file).size() - 1)
                        .max()
                        .orElse(0));

        List<Cut> cuts = new ArrayList<>();
        IntStream.range(0, levels)
                .forEach(depth -> cuts.add(
                        new Cut("folder " + (depth + 1), Kind.FOLDER, file -> folder(shape.apply(file), depth))));
        cuts.add(new Cut("innermost folder", Kind.INNERMOST, file -> innermost(shape.apply(file))));
        IntStream.range(0, MOST_WORDS)
                .forEach(i -> cuts.add(new Cut("word " + (i + 1), Kind.FILE_NAME, file -> {
                    List<String> own = words.computeIfAbsent(shape.apply(file).getLast(), RepeatMarks::words);
                    return new Part(i < own.size() ? own.get(i) : "", -1);
                })));
        UnaryOperator<String> distinct = withoutCommonEnds(
                results.stream().map(file -> shape.apply(file).getLast()).collect(toSet()));
        cuts.add(new Cut(
                WHOLE_NAME,
                Kind.FILE_NAME,
                file -> new Part(distinct.apply(shape.apply(file).getLast()), -1)));
        cuts.add(new Cut("date", Kind.DATE, file -> date(exact.apply(file))));
        IntStream.range(0, levels)
                .forEach(depth -> cuts.add(
                        new Cut("exact folder " + (depth + 1), Kind.EXACT, file -> folder(exact.apply(file), depth))));
        cuts.add(new Cut(
                "exact file name",
                Kind.EXACT,
                file -> new Part(RepeatMarks.stem(exact.apply(file).getLast()), -1)));
        return cuts;
    }

    String value(FoundFile file) {
        return part.apply(file).value;
    }

    /** Takes off the words that all these names start or end with, unless that leaves one of them empty. */
    private static UnaryOperator<String> withoutCommonEnds(Set<String> names) {
        String any = names.stream().findAny().orElse("");
        List<Integer> breaks = IntStream.range(0, any.length())
                .filter(i -> "-_ ".indexOf(any.charAt(i)) >= 0
                        || (any.charAt(i) == '.' && i > 0 && !Character.isDigit(any.charAt(i - 1))))
                .boxed()
                .toList();
        String start = breaks.reversed().stream()
                .map(i -> any.substring(0, i + 1))
                .filter(end -> names.stream()
                        .allMatch(name -> name.startsWith(end)
                                && name.length() > end.length()
                                && !Character.isDigit(name.charAt(end.length()))))
                .findFirst()
                .orElse("");
        String end = breaks.stream()
                .map(any::substring)
                .filter(last -> names.stream()
                        .allMatch(name -> name.endsWith(last) && name.length() > start.length() + last.length()))
                .findFirst()
                .orElse("");
        return name -> names.contains(name) ? name.substring(start.length(), name.length() - end.length()) : name;
    }

    private static Part folder(List<String> parts, int depth) {
        return new Part(depth < parts.size() - 1 ? parts.get(depth) : "", depth);
    }

    private static Part innermost(List<String> parts) {
        int depth = parts.size() - 2;
        while (depth > 0 && parts.get(depth).isEmpty()) {
            depth--;
        }
        return folder(parts, Math.max(0, depth));
    }

    private static Part date(List<String> parts) {
        for (int depth = 0; depth < parts.size(); depth++) {
            Matcher time = Timestamps.PATTERN.matcher(parts.get(depth));
            if (time.find()) {
                return depth == parts.size() - 1 ? new Part(time.group(), -1) : new Part(parts.get(depth), depth);
            }
        }
        return new Part("", -1);
    }
}
