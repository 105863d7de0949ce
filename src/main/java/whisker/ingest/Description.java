package whisker.ingest;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.dataformat.yaml.YAMLFactory;
import whisker.formats.PathText;
import whisker.formats.SourceFile;
import whisker.formats.Tree;
import whisker.model.ReadHints;

/** One whisker.yaml, which speaks of the files in and below its folder. */
record Description(String path, Tree tree) {
    static final Set<String> NAMES = Set.of("whisker.yaml", "whisker.yml");
    static final String NOTE = "facts about the build";
    private static final Set<String> NO_FACTS = Set.of("name", "unit", "units", "columns", "runs");

    /** Throws for a file that is no YAML mapping, with the line where there is one. */
    static Description read(SourceFile file) throws IOException {
        try (InputStream text = file.openText();
                JsonParser in = new YAMLFactory().createParser(ObjectReadContext.empty(), text)) {
            Tree tree = in.nextToken() == null ? Tree.EMPTY : Tree.of(in);
            if (!tree.text().isEmpty() || !tree.items().isEmpty()) {
                throw new IOException("it is not a list of 'key: value' lines");
            }
            Map<String, Tree> fields = new LinkedHashMap<>();
            tree.fields().forEach((key, value) -> fields.put(key.toLowerCase(Locale.ROOT), value));
            return new Description(file.path(), new Tree("", fields, List.of()));
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            throw new IOException("it is not valid YAML" + (line > 0 ? " near line " + line : ""), e);
        }
    }

    /** Empty for one at the top of the build, or above it. */
    String folder() {
        return path.startsWith("../") ? "" : PathText.folder(path);
    }

    boolean covers(String file) {
        return PathText.contains(folder(), file);
    }

    Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>();
        tree.fields().forEach((key, value) -> facts.put(key, flat(value)));
        facts.entrySet()
                .removeIf(fact ->
                        NO_FACTS.contains(fact.getKey()) || fact.getValue().isEmpty());
        return facts;
    }

    ReadHints hints(String file) {
        Tree units = tree.get("units");
        String unit = Stream.concat(
                        units.fields().entrySet().stream()
                                .filter(entry -> names(entry.getKey(), file))
                                .map(entry -> entry.getValue().text()),
                        Stream.of(units.text(), tree.text("unit")))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        Tree columns = tree.get("columns");
        return new ReadHints(unit, columns.text("value"), columns.text("name"), columns.text("time"));
    }

    /** What it says of the run that a file belongs to. Runs are a mapping by path, or a list with a path in each. */
    Tree run(String file) {
        Tree runs = tree.get("runs");
        return Stream.concat(
                        runs.fields().entrySet().stream(),
                        runs.items().stream().map(run -> Map.entry(run.text("path"), run)))
                .filter(run -> names(run.getKey(), file))
                .max(comparingInt(run -> run.getKey().length()))
                .map(Map.Entry::getValue)
                .orElse(Tree.EMPTY);
    }

    /** A pattern names a file, a folder above it, or its name in any folder, and may hold {@code *}. */
    private boolean names(String pattern, String file) {
        String inside = PathText.withoutCompression(file.substring(folder().isEmpty() ? 0 : folder().length() + 1));
        String wanted = PathText.withoutCompression(pattern).replaceAll("^\\./|/$", "");
        return !wanted.isEmpty()
                && (PathText.contains(wanted, inside)
                        || FilenameUtils.wildcardMatch(inside, wanted)
                        || FilenameUtils.wildcardMatch(PathText.fileName(inside), wanted));
    }

    private static String flat(Tree value) {
        return Stream.of(
                        Stream.of(value.text().strip()),
                        value.items().stream().map(Description::flat),
                        value.fields().entrySet().stream().map(field -> field.getKey() + " " + flat(field.getValue())))
                .flatMap(parts -> parts)
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
    }
}
