package whisker.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RanksTest {
    @Test
    void ofAThousandSamplesP99IsThe990th() {
        assertThat(Ranks.nearest(1000, 990_000)).isEqualTo(990);
        assertThat(Ranks.nearest(1001, 990_000)).isEqualTo(991);
        assertThat(Ranks.nearest(100, 70_000)).isEqualTo(7);
        assertThat(Ranks.nearest(20_000_000_000_000L, 999_990)).isEqualTo(19_999_800_000_000L);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 17, 1000, 40_000, 300_000})
    void selectionEqualsASortedArray(int size) {
        Random random = new Random(size);
        List<DoubleSupplier> shapes = List.of(
                () -> random.nextInt(5),
                () -> Math.exp(8 * random.nextGaussian()),
                random::nextGaussian,
                () -> 1 + random.nextInt(100_000) * Math.ulp(1.0),
                () -> random.nextInt(1000) == 0 ? 1e300 : 7);
        for (DoubleSupplier shape : shapes) {
            double[] values = DoubleStream.generate(shape).limit(size).toArray();
            long[] counts = random.longs(size, 1, 4).toArray();
            double[] sorted = IntStream.range(0, size)
                    .boxed()
                    .flatMapToDouble(i -> DoubleStream.generate(() -> values[i]).limit(counts[i]))
                    .sorted()
                    .toArray();
            long[] ranks = LongStream.concat(LongStream.of(1, sorted.length), random.longs(8, 1, sorted.length + 1L))
                    .toArray();
            CountedValues pages = visitor -> {
                for (int from = 0; from < size; from += 999) {
                    int to = Math.min(size, from + 999);
                    visitor.accept(Arrays.copyOfRange(values, from, to), Arrays.copyOfRange(counts, from, to));
                }
            };
            assertThat(Ranks.select(pages, size, sorted[0], sorted[sorted.length - 1], ranks))
                    .containsExactly(Arrays.stream(ranks)
                            .mapToDouble(rank -> sorted[(int) rank - 1])
                            .toArray());
        }
    }
}
