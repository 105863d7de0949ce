package whisker.report;

import java.io.PrintWriter;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** Writes the keys of JSON objects. An unknown number is null, and no number is rounded. */
public final class JsonOut {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();

    private final JsonGenerator out;

    private JsonOut(JsonGenerator out) {
        this.out = out;
    }

    static void document(PrintWriter to, Consumer<JsonOut> keys) {
        ObjectWriteContext indented = new ObjectWriteContext.Base() {
            @Override
            public PrettyPrinter getPrettyPrinter() {
                return new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                        .withArrayEmptySeparator(""));
            }
        };
        try (JsonGenerator out = FACTORY.createGenerator(indented, to)) {
            out.writeStartObject();
            keys.accept(new JsonOut(out));
            out.writeEndObject();
        }
        to.println();
    }

    public JsonOut text(String key, @Nullable String value) {
        out.writeStringProperty(key, value);
        return this;
    }

    public JsonOut number(String key, double value) {
        if (!Double.isFinite(value)) {
            out.writeNullProperty(key);
        } else if (value == Math.rint(value) && Math.abs(value) < 1e15) {
            out.writeNumberProperty(key, (long) value);
        } else {
            out.writeNumberProperty(key, value);
        }
        return this;
    }

    public JsonOut count(String key, double value) {
        return number(key, Math.rint(value));
    }

    public JsonOut flag(String key, boolean value) {
        out.writeBooleanProperty(key, value);
        return this;
    }

    public JsonOut texts(String key, List<String> values) {
        out.writeName(key).writeArray(values.toArray(String[]::new), 0, values.size());
        return this;
    }

    public JsonOut object(String key, Runnable keys) {
        out.writeObjectPropertyStart(key);
        keys.run();
        out.writeEndObject();
        return this;
    }

    /** An object made from the value, or null without one. */
    public <T> JsonOut object(String key, @Nullable T value, Consumer<T> keys) {
        if (value == null) {
            out.writeNullProperty(key);
            return this;
        }
        return object(key, () -> keys.accept(value));
    }

    public <T> JsonOut objects(String key, Collection<T> items, Consumer<T> keys) {
        out.writeArrayPropertyStart(key);
        for (T item : items) {
            out.writeStartObject();
            keys.accept(item);
            out.writeEndObject();
        }
        out.writeEndArray();
        return this;
    }
}
