package whisker.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.model.Column;
import whisker.model.Digest;
import whisker.model.SampleBatch;
import whisker.model.Unit;
import whisker.testing.Made;

class IndexerTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void countingInArraysGivesTheIndexThatPlainCountingDoes(long seed) {
        Random random = new Random(seed);
        double scale = Digest.scaleFor(List.of(Unit.NS, Unit.US, Unit.MS).get((int) seed % 3));
        Indexer indexer = new Indexer(scale);
        List<Digest> pages = new ArrayList<>();
        List<double[]> all = new ArrayList<>();
        long time = Made.EPOCH * 1_000_000;
        for (int chunk = 0; chunk < 30; chunk++) {
            SampleBatch batch = new SampleBatch(500);
            time += chunk % 10 == 9 ? random.nextLong(-1L << 32, 1L << 32) : 0;
            for (int i = 0; i < 500; i++) {
                time += random.nextInt(3000) - 500;
                double value = random.nextInt(20) > 0
                        ? Math.floor(Math.exp(14 * random.nextDouble()) - 1) / Math.pow(10, Math.max(0, (int) seed - 6))
                        : 1000 * random.nextDouble();
                boolean failed = chunk > 3 && random.nextInt(50) == 0;
                batch.add(time, value);
                if (failed) {
                    batch.set(Column.OUTCOME, Column.FAILED);
                }
                all.add(new double[] {(double) time, failed ? Double.NaN : value});
            }
            assertThat(indexer.hasten(batch)).isEqualTo(chunk == 0);
            indexer.add(batch, batch.span(), pages::add);
        }
        indexer.finish(pages::add);

        int shift = pages.stream().mapToInt(Digest::shift).max().orElseThrow();
        Map<Object, Long> counted = new HashMap<>();
        for (Digest page : pages) {
            for (int i = 0; i < page.values().size(); i++) {
                counted.merge(page.values().values()[i], page.values().counts()[i], Long::sum);
            }
            for (int i = 0; i < page.cells().length; i++) {
                long cell = page.cells()[i];
                counted.merge(
                        List.of(Digest.slice(cell) << page.shift() >> shift, Digest.bucket(cell)),
                        page.cellCounts()[i],
                        Long::sum);
            }
        }
        Map<Object, Long> expected = new HashMap<>();
        for (double[] sample : all) {
            boolean failed = Double.isNaN(sample[1]);
            if (!failed) {
                expected.merge(sample[1], 1L, Long::sum);
            }
            expected.merge(
                    List.of((long) sample[0] >> shift, failed ? Digest.FAILED : Digest.bucketOf(sample[1] * scale)),
                    1L,
                    Long::sum);
        }
        assertThat(counted).isEqualTo(expected);
    }
}
