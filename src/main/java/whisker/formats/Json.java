package whisker.formats;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Helpers for reading JSON as a stream. Each expects the parser at the first token of a value. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxStringLength(Limits.LINE_BYTES)
                    .build())
            .build();

    private Json() {}

    /**
     * Passes each value at the top of a file. What was read before a cut or a syntax error stands, and the rest goes
     * on the file's receipt.
     */
    public static void read(SourceFile file, Consumer<JsonParser> visitor) throws IOException {
        try (InputStream text = file.openText();
                JsonParser in = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            try {
                while (in.nextToken() != null) {
                    visitor.accept(in);
                    in.skipChildren();
                }
            } catch (StreamReadException e) {
                if (e instanceof UnexpectedEndOfInputException
                        || e.getOriginalMessage().contains("end-of-input")) {
                    file.cutInsideRecord();
                } else {
                    file.reject(
                            in.currentLocation().getLineNr(), "the JSON is broken here, so nothing after it was read");
                }
            }
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (StreamConstraintsException e) {
            throw new IOException("its JSON is nested deeper, or has longer values, than the limits allow", e);
        }
    }

    /** Passes the one value on a line. */
    public static void readLine(byte[] bytes, int from, int to, Consumer<JsonParser> visitor) {
        try (JsonParser in = FACTORY.createParser(ObjectReadContext.empty(), bytes, from, to - from)) {
            if (in.nextToken() != JsonToken.START_OBJECT) {
                throw new BadRecord("it is not a JSON object");
            }
            visitor.accept(in);
            if (in.nextToken() != null) {
                throw new BadRecord("it holds more than one JSON value");
            }
        } catch (JacksonException _) {
            throw new BadRecord("it is not valid JSON");
        }
    }

    /** Passes each key of an object, with the parser at its value. A value that is left unread is skipped. */
    public static void forEachField(JsonParser in, Consumer<String> visitor) {
        if (in.currentToken() != JsonToken.START_OBJECT) {
            in.skipChildren();
            return;
        }
        for (String key = in.nextName(); key != null; key = in.nextName()) {
            in.nextToken();
            visitor.accept(key);
            in.skipChildren();
        }
    }

    /** Runs the visitor at each item of an array. */
    public static void forEachItem(JsonParser in, Runnable visitor) {
        if (in.currentToken() != JsonToken.START_ARRAY) {
            in.skipChildren();
            return;
        }
        while (in.nextToken() != JsonToken.END_ARRAY) {
            visitor.run();
            in.skipChildren();
        }
    }

    public static <T> List<T> list(JsonParser in, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        forEachItem(in, () -> items.add(item.get()));
        return items;
    }

    public static double[] numbers(JsonParser in) {
        DoubleStream.Builder numbers = DoubleStream.builder();
        forEachItem(in, () -> numbers.add(number(in)));
        return numbers.build().toArray();
    }

    /** A number, also when it is quoted. Anything else is NaN. */
    public static double number(JsonParser in) {
        return in.currentToken().isNumeric() ? in.getDoubleValue() : Numbers.orNaN(text(in));
    }

    /** Any single value as text. Null, an array and an object are empty. */
    public static String text(JsonParser in) {
        return in.currentToken().isScalarValue() && in.currentToken() != JsonToken.VALUE_NULL ? in.getString() : "";
    }
}
