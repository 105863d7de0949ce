package whisker.formats.pgbench;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whisker.formats.BadRecord;
import whisker.formats.Head;
import whisker.model.Column;

/**
 * What the first lines of a per-transaction log show.
 *
 * @param columns the number that most lines have
 * @param hasFirstClient whether client 0 is in it, which only the first thread's file can have
 * @param seventhIsLag for seven columns, whether the last is schedule lag and not retries
 * @param proven whether the lines prove that, and do not only suggest it
 */
record LogHead(int columns, boolean hasFirstClient, boolean seventhIsLag, boolean proven) {
    private static final long EARLIEST_EPOCH = 100_000_000;
    private static final int MOST_LINES = 2000;
    private static final int LINES_TO_RECOGNISE = 100;

    /** Null for any other kind of file. */
    static @Nullable LogHead of(Head head) {
        return of(head, MOST_LINES);
    }

    static boolean recognises(Head head) {
        return of(head, LINES_TO_RECOGNISE) != null;
    }

    private static @Nullable LogHead of(Head head, int mostLines) {
        List<LogLine> lines = new ArrayList<>();
        int others = 0;
        for (Iterator<String> texts = head.lines().limit(mostLines).iterator();
                texts.hasNext() && others < 20 + lines.size(); ) {
            LogLine line = parse(texts.next());
            if (line == null) {
                others++;
            } else {
                lines.add(line);
            }
        }
        if (lines.isEmpty() || others > lines.size()) {
            return null;
        }
        int columns = lines.stream().mapToInt(line -> line.count).sorted().toArray()[lines.size() / 2];
        lines.removeIf(line -> line.count != columns);
        boolean first = lines.stream().anyMatch(line -> line.fields[LogLine.CLIENT] == 0);
        if (columns != LogLine.SEVENTH + 1) {
            return new LogHead(columns, first, columns > LogLine.SEVENTH, true);
        }
        if (lines.stream().anyMatch(LogHead::provesLag)) {
            return new LogHead(columns, first, true, true);
        }
        if (lines.stream().anyMatch(LogHead::provesRetries)) {
            return new LogHead(columns, first, false, true);
        }
        // Lag is almost never zero, and a count of retries mostly is.
        long zeros =
                lines.stream().filter(line -> line.fields[LogLine.SEVENTH] == 0).count();
        return new LogHead(columns, first, zeros * 4 < lines.size(), false);
    }

    private static @Nullable LogLine parse(String text) {
        LogLine line = new LogLine();
        try {
            line.read(text);
        } catch (BadRecord _) {
            return null;
        }
        long[] fields = line.fields;
        boolean clock =
                fields[LogLine.EPOCH] >= EARLIEST_EPOCH || fields[LogLine.EPOCH] + fields[LogLine.EPOCH_MICROS] == 0;
        boolean fits = line.count >= LogLine.FEWEST_FIELDS
                && fields[LogLine.CLIENT] < EARLIEST_EPOCH
                && fields[LogLine.SCRIPT] < LogRows.MOST_SCRIPTS
                && fields[LogLine.EPOCH_MICROS] < 1_000_000;
        return fits && clock ? line : null;
    }

    /** Only a rate limit skips, and versions that count from 0 had no retries. */
    private static boolean provesLag(LogLine line) {
        return line.outcome == Column.SKIPPED || line.fields[LogLine.NUMBER] == 0;
    }

    /** Lag is part of the time, and a failed line has neither. */
    private static boolean provesRetries(LogLine line) {
        return line.fields[LogLine.SEVENTH] > line.fields[LogLine.TIME];
    }
}
