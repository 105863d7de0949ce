package whisker.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import whisker.model.ResultSink;

/** A small JSON or YAML document held whole. What is absent is an empty tree, so that lookups chain. */
public record Tree(String text, Map<String, Tree> fields, List<Tree> items) {
    public static final Tree EMPTY = new Tree("", Map.of(), List.of());

    /** Passes each value at the top of a JSON file. */
    public static void read(SourceFile file, Consumer<Tree> visitor) throws IOException {
        Json.read(file, in -> {
            visitor.accept(of(in));
            file.countRecords(1);
        });
    }

    /** For a tool that writes one value for each run, which a loop may have appended. */
    public static void readRuns(SourceFile file, String tool, ResultSink sink, BiConsumer<Tree, ToolRun> visitor)
            throws IOException {
        List<Tree> runs = new ArrayList<>();
        int[] size = {0};
        Json.read(file, in -> runs.add(of(in, size)));
        for (int i = 0; i < runs.size(); i++) {
            visitor.accept(runs.get(i), new ToolRun(tool, file, sink).numbered(i, runs.size()));
        }
        file.countRecords(runs.size());
    }

    /** The value at which the parser stands. */
    public static Tree of(JsonParser in) {
        return of(in, new int[1]);
    }

    private static Tree of(JsonParser in, int[] size) {
        // A node takes several times the memory of a bare number.
        Limits.checkValues(size[0] += 2);
        if (in.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Tree> fields = new LinkedHashMap<>();
            Json.forEachField(in, key -> fields.put(key, of(in, size)));
            return new Tree("", fields, List.of());
        }
        return in.currentToken() == JsonToken.START_ARRAY
                ? new Tree("", Map.of(), Json.list(in, () -> of(in, size)))
                : new Tree(Json.text(in), Map.of(), List.of());
    }

    public Tree get(String key) {
        return fields.getOrDefault(key, EMPTY);
    }

    public boolean has(String key) {
        return fields.containsKey(key);
    }

    public String text(String key) {
        return get(key).text;
    }

    /** NaN if it is absent or no number. */
    public double number(String key) {
        return get(key).number();
    }

    public double number() {
        return Numbers.orNaN(text);
    }
}
