package whisker.store;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Short lists and maps as JSON text, which SQLite's own functions can query. */
final class JsonColumn {
    private static final JsonFactory JSON = new JsonFactory();

    private JsonColumn() {}

    static String of(List<String> items) {
        return items.isEmpty() ? "[]" : write(out -> out.writeArray(items.toArray(String[]::new), 0, items.size()));
    }

    static String of(Map<String, ?> entries) {
        return entries.isEmpty()
                ? "{}"
                : write(out -> {
                    out.writeStartObject();
                    entries.forEach((key, value) -> {
                        if (value instanceof Double number) {
                            out.writeNumberProperty(key, number);
                        } else {
                            out.writeStringProperty(key, value.toString());
                        }
                    });
                    out.writeEndObject();
                });
    }

    /** The items of a list, or the keys and values of a map in turn. */
    static List<String> list(String json) {
        List<String> items = new ArrayList<>();
        if (json.length() > 2) {
            try (JsonParser in = JSON.createParser(ObjectReadContext.empty(), json)) {
                in.nextToken();
                while (!in.nextToken().isStructEnd()) {
                    items.add(in.getString());
                }
            }
        }
        return items;
    }

    static <V> Map<String, V> map(String json, Function<String, V> parse) {
        List<String> items = list(json);
        Map<String, V> entries = new HashMap<>();
        for (int i = 0; i < items.size(); i += 2) {
            entries.put(items.get(i), parse.apply(items.get(i + 1)));
        }
        return entries;
    }

    private static String write(Consumer<JsonGenerator> content) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(ObjectWriteContext.empty(), text)) {
            content.accept(out);
        }
        return text.toString();
    }
}
