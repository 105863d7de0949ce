package whisker.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.Evidence;
import whisker.model.Run;
import whisker.model.SampleStream;
import whisker.model.Series;
import whisker.model.ValueCounts;
import whisker.model.WhiskerException;

/** What a store gives for each build: a hash of all that it holds, or the message that refuses it. */
final class Contents {
    private Contents() {}

    static Map<String, String> of(Path file) {
        Map<String, String> contents = new TreeMap<>();
        try (Store store = Store.open(file)) {
            for (BuildInfo info : store.builds()) {
                try {
                    contents.put(info.name(), hash(store.load(info)));
                } catch (WhiskerException refused) {
                    contents.put(info.name(), refused.getMessage());
                }
            }
        }
        return contents;
    }

    /** The contents of a store that SQLite, too, finds sound. */
    static Map<String, String> ofSound(Path file) {
        Map<String, String> contents = of(file);
        try (Database database = new Database(file)) {
            assertThat(database.query("PRAGMA integrity_check", row -> row.getString(1)))
                    .containsExactly("ok");
            assertThat(database.query("PRAGMA foreign_key_check", row -> row.getString(1)))
                    .isEmpty();
        }
        assertThat(contents.values()).allMatch(hash -> hash.matches("-?\\d+"));
        return contents;
    }

    /** Sums over samples and index entries, since an import's threads cut them into chunks as they come. */
    static String hash(Build build) {
        long[] sum = {
            Objects.hash(
                    build.leftOut().toString(),
                    build.info().facts(),
                    build.texts(),
                    build.files().toString())
        };
        for (Series series : build.series()) {
            for (Run run : series.runs()) {
                sum[0] = 31 * sum[0]
                        + Objects.hash(
                                series.spec().toString(),
                                run.unit().symbol(),
                                run.fork(),
                                run.finished(),
                                run.reported(),
                                run.invocation().span(),
                                run.invocation().settings(),
                                run.invocation().activity());
                if (run.evidence() instanceof Evidence.Samples(List<SampleStream> streams)) {
                    streams.forEach(stream -> sum[0] += hash(stream));
                } else {
                    sum[0] += Arrays.hashCode(Blobs.pack(run.evidence(), new Packer()));
                }
            }
        }
        return String.valueOf(sum[0]);
    }

    private static long hash(SampleStream stream) {
        long[] sum = {0};
        stream.forEachBatch(batch -> {
            for (int i = 0; i < batch.size(); i++) {
                sum[0] += batch.times()[i] * (1 + Double.hashCode(batch.values()[i]));
            }
        });
        stream.forEachDigest(digest -> {
            ValueCounts counts = digest.values();
            for (int i = 0; i < counts.size(); i++) {
                sum[0] += counts.counts()[i] * Double.hashCode(counts.values()[i]);
            }
        });
        return sum[0];
    }
}
