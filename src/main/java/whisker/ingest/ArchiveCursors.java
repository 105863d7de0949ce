package whisker.ingest;

import static java.util.Comparator.comparingLong;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import whisker.formats.Compression;
import whisker.formats.Content;

/**
 * Opens stretches of an archive. A compressed one cannot be entered in the middle, so a stream that has served one
 * member stays open for a later one, and reading all members in order takes one pass. Safe from any thread.
 */
final class ArchiveCursors {
    private static final int MOST_IDLE = 8;

    private static final class Cursor {
        final InputStream in;
        long position;

        Cursor(InputStream in) {
            this.in = in;
        }
    }

    private final Content archive;
    private final List<Cursor> idle = new ArrayList<>();

    ArchiveCursors(Content archive) {
        this.archive = archive;
    }

    /** The archive's own place, if it lies in another. */
    long position() {
        return archive.position();
    }

    /** A length of {@link Long#MAX_VALUE} reaches to the end. A stretch that is cut short ends in an {@link EOFException}. */
    InputStream open(long offset, long length) throws IOException {
        Cursor reused = nearestBefore(offset);
        Cursor cursor = reused == null ? new Cursor(Compression.undo(archive.open())) : reused;
        try {
            cursor.in.skipNBytes(offset - cursor.position);
        } catch (IOException e) {
            cursor.in.close();
            throw e;
        }
        cursor.position = offset;
        return new Stretch(cursor, length);
    }

    void release() {
        closeIdle();
        archive.release();
    }

    void closeIdle() {
        List<Cursor> open;
        synchronized (this) {
            open = List.copyOf(idle);
            idle.clear();
        }
        open.forEach(cursor -> IOUtils.closeQuietly(cursor.in));
    }

    private synchronized @Nullable Cursor nearestBefore(long offset) {
        Cursor nearest = idle.stream()
                .filter(cursor -> cursor.position <= offset)
                .max(comparingLong(cursor -> cursor.position))
                .orElse(null);
        idle.remove(nearest);
        return nearest;
    }

    private synchronized void keep(Cursor cursor) {
        idle.add(cursor);
        if (idle.size() > MOST_IDLE) {
            IOUtils.closeQuietly(idle.removeFirst().in);
        }
    }

    private final class Stretch extends InputStream {
        private final Cursor cursor;
        private final boolean toTheEnd;
        private long left;
        private boolean reusable = true;
        private boolean closed;

        Stretch(Cursor cursor, long length) {
            this.cursor = cursor;
            toTheEnd = length == Long.MAX_VALUE;
            left = length;
        }

        @Override
        public int read(byte[] into, int from, int most) throws IOException {
            if (left == 0) {
                return -1;
            }
            reusable = false;
            int count = cursor.in.read(into, from, (int) Math.min(most, left));
            if (count < 0 && !toTheEnd) {
                throw new EOFException();
            }
            reusable = count >= 0;
            left -= Math.max(0, count);
            cursor.position += Math.max(0, count);
            return count;
        }

        @Override
        public int read() throws IOException {
            byte[] one = readNBytes(1);
            return one.length == 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public void close() throws IOException {
            if (closed) {
                return;
            }
            closed = true;
            if (reusable) {
                keep(cursor);
            } else {
                cursor.in.close();
            }
        }
    }
}
