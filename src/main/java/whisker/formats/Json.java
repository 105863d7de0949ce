package whisker.formats;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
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
            .enable(
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxStringLength(Limits.LINE_BYTES)
                    .build())
            .build();

    /** Reads a file's objects for one thread. */
    public interface ObjectReader extends AutoCloseable {
        /** Takes in an object, which may yet turn out to be broken. */
        void parse(JsonParser in);

        /** Keeps the last object. */
        void keep();

        @Override
        void close();
    }

    private Json() {}

    /** Whether a file has one object on each line. */
    public static boolean isLines(Head head) {
        List<String> first =
                head.lines().filter(line -> !TextLines.isRemark(line)).limit(5).toList();
        return first.size() > 1
                && first.stream()
                                        .filter(line -> line.startsWith("{") && line.endsWith("}"))
                                        .count()
                                * 2
                        > first.size();
    }

    /** Reads objects that each have a line, on all cores, or in order if they were since indented or put in a list. */
    public static void readObjects(SourceFile file, Supplier<? extends ObjectReader> readers) throws IOException {
        if (isLines(file.head())) {
            ParallelLines.read(file, () -> new Lines(readers.get()));
        } else {
            readInOrder(file, readers.get());
        }
    }

    /** Reads the objects at the top of a file, or in a list there, however they are laid out. */
    public static void readInOrder(SourceFile file, ObjectReader reader) throws IOException {
        try (reader) {
            read(file, in -> {
                Runnable readOne = () -> {
                    long line = in.currentLocation().getLineNr();
                    boolean isObject = in.currentToken().isStructStart();
                    int depth = in.streamReadContext().getNestingDepth();
                    try {
                        reader.parse(in);
                        reader.keep();
                        file.countRecords(1);
                    } catch (BadRecord bad) {
                        file.reject(line, bad.reason());
                        while (isObject && in.streamReadContext().getNestingDepth() >= depth) {
                            in.nextToken();
                        }
                    }
                };
                if (in.currentToken() == JsonToken.START_ARRAY) {
                    forEachItem(in, readOne);
                } else {
                    readOne.run();
                }
            });
        }
    }

    /**
     * Passes each value at the top of a file. What was read before a cut or a syntax error stands, and the rest goes
     * on the file's receipt.
     */
    public static void read(SourceFile file, Consumer<JsonParser> visitor) throws IOException {
        try (InputStream text = unfenced(file.openText());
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
                } else if (!in.streamReadContext().inRoot()
                        || !e.getOriginalMessage().contains("`'")) {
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

    /** Makes a comment of the fence that opens a block of Markdown. The one that closes it is a syntax error to pass over. */
    private static InputStream unfenced(InputStream text) throws IOException {
        try {
            byte[] start = text.readNBytes(1);
            return new SequenceInputStream(
                    new ByteArrayInputStream(start.length == 1 && start[0] == '`' ? new byte[] {'#'} : start), text);
        } catch (IOException e) {
            text.close();
            throw e;
        }
    }

    /** Passes each value at the top of a file's head, and stops without complaint where that is cut or broken. */
    public static void readHead(Head head, Consumer<JsonParser> visitor) {
        try (JsonParser in =
                FACTORY.createParser(ObjectReadContext.empty(), head.text().substring(head.jsonStart()))) {
            while (in.nextToken() != null) {
                visitor.accept(in);
                in.skipChildren();
            }
        } catch (JacksonException | BadRecord | UncheckedIOException _) {
            // Reading the whole file puts the cause on its receipt.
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

    /** Passes the one value that runs from a row's first cell to its last. */
    public static void readLine(Row row, Consumer<JsonParser> visitor) {
        int last = row.count() - 1;
        readLine(row.bytes(), row.start(0), row.start(last) + row.length(last), visitor);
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
        forEachItem(in, () -> {
            items.add(item.get());
            Limits.checkValues(items.size());
        });
        return items;
    }

    public static double[] numbers(JsonParser in) {
        DoubleStream.Builder numbers = DoubleStream.builder();
        int[] count = {0};
        forEachItem(in, () -> {
            numbers.add(number(in));
            Limits.checkValues(++count[0]);
        });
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

    private record Lines(ObjectReader reader) implements LineParser {
        @Override
        public int parse(byte[] bytes, int from, long position) {
            int end = ParallelLines.lineEnd(bytes, from);
            readLine(bytes, from, end, reader::parse);
            reader.keep();
            return end + 1;
        }

        @Override
        public boolean showsItsOwnEnd() {
            return true;
        }

        @Override
        public void close() {
            reader.close();
        }
    }
}
