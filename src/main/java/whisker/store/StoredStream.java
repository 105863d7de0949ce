package whisker.store;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import whisker.model.Digest;
import whisker.model.SampleBatch;
import whisker.model.SampleStream;
import whisker.model.Span;
import whisker.model.Unit;
import whisker.model.WhiskerException;

/** A stream's chunks and index pages, fetched one at a time so that memory stays bounded. */
record StoredStream(Database database, long build, long id) implements SampleStream {
    @Override
    public void forEachDigest(Consumer<Digest> visitor) {
        forEachBlob(
                "SELECT id, checksum, data FROM digest WHERE build = ? AND stream = ? AND id > ? ORDER BY id LIMIT 2",
                blob -> visitor.accept(Blobs.digest(blob)));
    }

    @Override
    public void forEachBatch(Consumer<SampleBatch> visitor) {
        Span always = new Span(0, Span.LATEST);
        forEachChunk(always, blob -> visitor.accept(Blobs.batch(blob, always, Blobs.COLUMNS.size())));
    }

    @Override
    public SampleStream within(Span window, Unit ofValues) {
        return new WindowedStream(this, window, ofValues);
    }

    /** Visits the chunks that reach into a window. */
    void forEachChunk(Span window, Consumer<byte[]> visitor) {
        forEachBlob("""
      SELECT id, checksum, data FROM chunk WHERE build = ? AND stream = ? AND id > ?
      AND last_us >= ? AND first_us < ? ORDER BY id LIMIT 2""", visitor, window.start(), window.end());
    }

    private void forEachBlob(String nextTwo, Consumer<byte[]> visitor, Object... more) {
        long[] last = {0};
        List<byte[]> blobs;
        do {
            blobs = database.query(
                    nextTwo,
                    row -> {
                        last[0] = row.getLong(1);
                        return verified(database, build, row.getLong(2), row.getBytes(3));
                    },
                    Stream.concat(Stream.of(build, id, last[0]), Arrays.stream(more))
                            .toArray());
            blobs.forEach(visitor);
        } while (blobs.size() == 2);
    }

    static byte[] verified(Database database, long build, long checksum, byte[] blob) {
        if (Blobs.checksum(blob) != checksum) {
            List<String> name = database.query("SELECT name FROM build WHERE id = ?", row -> row.getString(1), build);
            throw new WhiskerException(
                    database.location() + " is damaged in build '" + name.getFirst() + "'. Import its files again.");
        }
        return blob;
    }
}
