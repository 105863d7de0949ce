package whisker.formats.gatling;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StreamCorruptedException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.formats.BadRecord;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Limits;
import whisker.formats.Request;
import whisker.formats.SourceFile;
import whisker.formats.Streams;
import whisker.model.ResultSink;
import whisker.model.SampleWriter;

/** The binary {@code simulation.log} of Gatling 3.13 and later. A record may refer to any earlier one, so it is read in order. */
public final class GatlingBinary implements FileFormat {
    @Override
    public String name() {
        return "Gatling log";
    }

    /** The run record's type, and then the length and the start of a version. */
    @Override
    public boolean recognises(Head head) {
        String text = head.text();
        return text.startsWith("\0\0\0\0")
                && text.length() > 9
                && text.substring(5, 9).matches("\\d\\.\\d[\\d.]");
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        GatlingRun run = new GatlingRun(sink);
        try (InputStream bytes = file.openBytes();
                Streams<Request>.Recorder recorder = run.recorder()) {
            new Records(bytes, run, recorder).readAll(file);
        }
        run.finish(file, sink);
    }

    private static final class Records {
        private static final int REQUEST = 1;
        private static final int USER = 2;
        private static final int GROUP = 3;
        private static final int ERROR = 4;
        private static final int LONGEST_NAME = 2000;

        /** A path of groups, or a request at the end of one. */
        private static final class Node {
            final List<String> path;
            final Map<String, Node> below = new HashMap<>();
            SampleWriter.@Nullable Track asRequest;
            SampleWriter.@Nullable Track asGroup;

            Node(List<String> path) {
                this.path = path;
            }
        }

        private final InputStream in;
        private final GatlingRun run;
        private final Streams<Request>.Recorder recorder;
        private final ByteBuffer buffer = ByteBuffer.allocate(64 * 1024).limit(0);
        private final List<String> strings = new ArrayList<>();
        private Node root = new Node(List.of());
        private int nodes;
        private long runStart;

        Records(InputStream in, GatlingRun run, Streams<Request>.Recorder recorder) {
            this.in = in;
            this.run = run;
            this.recorder = recorder;
        }

        void readAll(SourceFile file) throws IOException {
            long records = 0;
            try {
                for (header(); has(1); records++) {
                    try {
                        record(buffer.get());
                    } catch (BadRecord bad) {
                        file.reject(records + 2, bad.reason());
                    }
                }
            } catch (EOFException _) {
                file.cutInsideRecord();
            } catch (StreamCorruptedException e) {
                file.reject(
                        records + 2,
                        "the record " + e.getMessage()
                                + ", so nothing after it was read; the file is damaged or from a later Gatling");
            }
            file.countRecords(records);
        }

        private void header() throws IOException {
            next(1).get();
            String version = string(true);
            run.describe(string(true), version);
            runStart = next(Long.BYTES).getLong();
            string(false);
            for (int scenarios = length(); scenarios > 0; scenarios--) {
                string(false);
            }
            for (int assertions = length(); assertions > 0; assertions--) {
                bytes(length(), 0);
            }
        }

        private void record(int type) throws IOException {
            switch (type) {
                case REQUEST -> {
                    Node request = below(groups(), cached(true));
                    long start = time();
                    long end = time();
                    boolean succeeded = next(1).get() != 0;
                    cached(false);
                    if (request.asRequest == null) {
                        request.asRequest = recorder.track(GatlingRun.request(
                                request.path.subList(0, request.path.size() - 1), request.path.getLast()));
                    }
                    GatlingRun.add(recorder, request.asRequest, start, end, end - start, succeeded);
                }
                case USER -> {
                    integer();
                    boolean starts = next(1).get() != 0;
                    run.user(time(), starts);
                }
                case GROUP -> {
                    Node group = groups();
                    if (group.asGroup == null) {
                        group.asGroup = recorder.track(GatlingRun.group(group.path));
                    }
                    GatlingRun.add(recorder, group.asGroup, time(), time(), integer(), next(1).get() != 0);
                }
                case ERROR -> {
                    cached(false);
                    integer();
                    run.error();
                }
                default -> throw new StreamCorruptedException("has the unknown type " + type);
            }
        }

        private Node groups() throws IOException {
            // Names that hold ids fold into few series, but each would stay in the tree.
            if (nodes > Limits.SERIES_IN_FILE) {
                root = new Node(List.of());
                nodes = 0;
            }
            int depth = integer();
            if (depth < 0 || depth > Limits.NESTING) {
                throw new StreamCorruptedException("has " + depth + " groups");
            }
            Node node = root;
            for (int i = 0; i < depth; i++) {
                node = below(node, cached(true));
            }
            return node;
        }

        private Node below(Node parent, String name) {
            Node node = parent.below.get(name);
            if (node == null) {
                node = new Node(
                        Stream.concat(parent.path.stream(), Stream.of(name)).toList());
                parent.below.put(name, node);
                nodes += node.path.size();
            }
            return node;
        }

        /** A positive index defines the next string, and a negative one refers back. A message may later be a name too. */
        private String cached(boolean isName) throws IOException {
            int index = integer();
            if (index == strings.size() + 1) {
                String text = string(true);
                Limits.checkValues(index);
                strings.add(isName || text.length() < LONGEST_NAME / 20 ? text : "");
                return text;
            }
            if (index >= 0 || index < -strings.size()) {
                throw new StreamCorruptedException("refers to a text that was never written");
            }
            return strings.get(-index - 1);
        }

        /** The JVM's own bytes of a string, and then 0 for Latin-1 or 1 for UTF-16. */
        private String string(boolean keep) throws IOException {
            byte[] text = bytes(length(), keep ? LONGEST_NAME : 2);
            return text.length == 0
                    ? ""
                    : new String(text, next(1).get() == 0 ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_16LE);
        }

        /** Reads so many bytes, and returns the first of them. */
        private byte[] bytes(int count, int kept) throws IOException {
            byte[] start = new byte[Math.min(count, kept)];
            next(start.length).get(start);
            for (int left = count - start.length; left > 0; left--) {
                next(1).get();
            }
            return start;
        }

        private int length() throws IOException {
            int length = integer();
            if (length < 0 || length > Limits.LINE_BYTES) {
                throw new StreamCorruptedException("has a length of " + length);
            }
            return length;
        }

        private long time() throws IOException {
            return runStart + integer();
        }

        private int integer() throws IOException {
            return next(Integer.BYTES).getInt();
        }

        private ByteBuffer next(int bytes) throws IOException {
            if (!has(bytes)) {
                throw new EOFException();
            }
            return buffer;
        }

        private boolean has(int bytes) throws IOException {
            if (buffer.remaining() < bytes) {
                buffer.compact();
                buffer.position(buffer.position()
                                + in.readNBytes(buffer.array(), buffer.position(), buffer.remaining()))
                        .flip();
            }
            return buffer.remaining() >= bytes;
        }
    }
}
