package whisker.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import whisker.model.Parallel;

/** Spreads a file of independent lines over the cores. Each thread takes the next block in turn, then parses it. */
public final class ParallelLines {
    public static final int PADDING = 64;

    private static final RecordEnds AT_FEEDS = (bytes, length, _) -> Bytes.afterLastFeed(bytes, 0, length);
    private static final int BLOCK_BYTES = 128 * 1024;
    private static final int SMALLEST_BLOCK = 8 * 1024;
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Finds where whole records end. */
    interface RecordEnds {
        /** The place after the last whole record, or 0. {@code isAll} says that the file has no more. */
        int afterLast(byte[] bytes, int length, boolean isAll);
    }

    private final SourceFile file;
    private final RecordEnds recordEnds;
    private final InputStream in;
    /** Of the blocks from the first on, as far as they have all been parsed. */
    private final Tally counted = new Tally();
    /** By their positions, the blocks that wait for an earlier one. */
    private final Map<Long, Tally> ahead = new HashMap<>();

    private byte[] carried = {};
    private long position;
    private boolean ended;

    /** The lines of some consecutive blocks. Line numbers are known only once all earlier blocks have been counted. */
    private static final class Tally {
        long bytes;
        long lines;
        long records;
        long rejected;
        long firstRejected;
        String reason = "";

        void append(Tally next) {
            if (rejected == 0) {
                firstRejected = lines + next.firstRejected;
                reason = next.reason;
            }
            bytes += next.bytes;
            lines += next.lines;
            records += next.records;
            rejected += next.rejected;
        }
    }

    private static final class Block {
        byte[] bytes = {};
        int length;
        long position;
        boolean unterminated;
    }

    private ParallelLines(SourceFile file, InputStream in, RecordEnds recordEnds) {
        this.recordEnds = recordEnds;
        this.file = file;
        this.in = in;
    }

    /** Reads the file with one new parser for each thread, and counts its lines on its receipt. */
    public static void read(SourceFile file, Supplier<? extends LineParser> parsers) throws IOException {
        read(file, Parallel.THREADS, 0, AT_FEEDS, parsers);
    }

    /** As the other, with parsers that go on to further files. */
    public static void read(SourceFile file, SharedParsers parsers) throws IOException {
        read(file, Parallel.THREADS, 0, AT_FEEDS, parsers);
    }

    /** Reads the file with one parser, which gets its lines in order. */
    public static void readInOrder(SourceFile file, LineParser parser) throws IOException {
        read(file, 1, 0, AT_FEEDS, () -> parser);
    }

    static void read(
            SourceFile file,
            int mostThreads,
            int linesAbove,
            RecordEnds recordEnds,
            Supplier<? extends LineParser> parsers)
            throws IOException {
        try (SharedParsers own = new SharedParsers(parsers)) {
            read(file, mostThreads, linesAbove, recordEnds, own);
        }
    }

    private static void read(
            SourceFile file, int mostThreads, int linesAbove, RecordEnds recordEnds, SharedParsers parsers)
            throws IOException {
        try (InputStream in = file.openLines()) {
            for (int line = 0, next = 0; line < linesAbove && next >= 0; line += next == '\n' ? 1 : 0) {
                next = in.read();
            }
            ParallelLines lines = new ParallelLines(file, in, recordEnds);
            int threads = Math.clamp(file.size() / BLOCK_BYTES, 1, mostThreads);
            Parallel.forEach(Collections.nCopies(threads, parsers), own -> own.lend(lines::work));
            lines.account(linesAbove);
        }
    }

    /** Where the line feed is that ends the line around {@code from}. */
    public static int lineEnd(byte[] bytes, int from) {
        return Bytes.indexOf(bytes, '\n', from, bytes.length);
    }

    /** Eight bytes, the first of them lowest. */
    public static long word(byte[] bytes, int at) {
        return (long) WORD.get(bytes, at);
    }

    private void work(LineParser parser) {
        try {
            Block block = new Block();
            while (fill(block)) {
                if (block.unterminated) {
                    parseLast(block, parser);
                } else {
                    count(block.position, parse(block, parser));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            stop();
        }
    }

    private synchronized void count(long blockPosition, Tally tally) {
        ahead.put(blockPosition, tally);
        for (Tally next; (next = ahead.remove(counted.bytes)) != null; ) {
            counted.append(next);
        }
    }

    private synchronized void stop() {
        ended = true;
    }

    private synchronized boolean fill(Block block) throws IOException {
        if (ended) {
            return false;
        }
        int size = Math.clamp(Math.max(file.size() + 1, position), SMALLEST_BLOCK, BLOCK_BYTES);
        int filled = carried.length;
        reserve(block, filled + size);
        System.arraycopy(carried, 0, block.bytes, 0, filled);
        int end = 0;
        while (end == 0 && !ended) {
            if (filled > Limits.LINE_BYTES) {
                throw Limits.lineTooLong();
            }
            reserve(block, filled + size);
            int read = in.readNBytes(block.bytes, filled, size);
            filled += read;
            end = recordEnds.afterLast(block.bytes, filled, read == 0);
            ended = read == 0 && end == 0;
        }
        block.unterminated = ended;
        if (ended) {
            block.bytes[filled++] = '\n';
            end = filled;
        }
        carried = Arrays.copyOfRange(block.bytes, end, filled);
        block.length = end;
        block.position = position;
        position += end;
        return true;
    }

    private static void reserve(Block block, int bytes) {
        if (block.bytes.length < bytes + PADDING) {
            block.bytes = Arrays.copyOf(block.bytes, bytes + bytes / 4 + PADDING);
        }
    }

    private static Tally parse(Block block, LineParser parser) {
        Tally tally = new Tally();
        tally.bytes = block.length;
        byte[] bytes = block.bytes;
        parser.startBlock(block.length, block.unterminated);
        for (int at = 0; at < block.length; ) {
            LineParser.Stretch usual = parser.parseUsual(bytes, at, block.length);
            tally.records += usual.lines();
            at = usual.lines() > 0 ? usual.end() : parseLine(block, at, parser, tally);
            tally.lines += Math.max(1, usual.lines());
        }
        tally.lines += parser.innerLines();
        return tally;
    }

    private static int parseLine(Block block, int from, LineParser parser, Tally tally) {
        byte[] bytes = block.bytes;
        if (bytes[from] <= ' ' && isBlank(bytes, from)) {
            return lineEnd(bytes, from) + 1;
        }
        long line = tally.lines + parser.innerLines();
        try {
            int next = parser.parse(bytes, from, block.position + from);
            tally.records++;
            return next;
        } catch (BadRecord bad) {
            if (!TextLines.isRemark(new String(bytes, from, 3, UTF_8)) && tally.rejected++ == 0) {
                tally.firstRejected = line;
                tally.reason = bad.reason();
            }
            return parser.skip(bytes, from);
        }
    }

    private void parseLast(Block block, LineParser parser) {
        if (isBlank(block.bytes, 0)) {
            return;
        }
        if (parser.showsItsOwnEnd() && parse(block, parser).rejected == 0) {
            file.countRecords(1);
        } else {
            file.cutInsideRecord();
        }
    }

    private static boolean isBlank(byte[] bytes, int from) {
        int at = from;
        while (bytes[at] == ' ' || bytes[at] == '\t' || bytes[at] == '\r') {
            at++;
        }
        return bytes[at] == '\n';
    }

    private void account(int linesAbove) {
        file.countRecords(counted.records);
        if (counted.rejected > 0) {
            file.reject(linesAbove + counted.firstRejected + 1, counted.reason, counted.rejected);
        }
    }
}
