package whisker.ingest;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import whisker.formats.Format;
import whisker.formats.PathText;

/** Where files count as lying when a folder is split into builds. */
final class Places {
    private static final Pattern THREAD = Pattern.compile("\\.\\d+$");

    private Places() {}

    /** For every file, by path. {@code log.123.1} goes wherever {@code log.123} goes. */
    static Map<String, String> of(List<FoundFile> files) {
        Set<String> plain = files.stream()
                .map(file -> PathText.withoutCompression(file.path()))
                .collect(toSet());
        Map<String, String> places = ofTrees(files);
        for (FoundFile file : files) {
            String path = PathText.withoutCompression(file.path());
            String first = THREAD.matcher(path).replaceFirst("");
            places.putIfAbsent(file.path(), plain.contains(first) ? first : path);
        }
        return places;
    }

    /** For the files of tools that keep a tree of their own. */
    static Map<String, String> ofTrees(List<FoundFile> files) {
        Map<Format, Map<String, Integer>> contents = new HashMap<>();
        for (FoundFile file : files) {
            Format format = file.format();
            if (format != null) {
                contents.computeIfAbsent(format, _ -> new HashMap<>()).put(file.path(), file.headHash());
            }
        }
        Map<String, String> places = new HashMap<>();
        contents.forEach((format, own) -> places.putAll(format.places(own)));
        return places;
    }
}
