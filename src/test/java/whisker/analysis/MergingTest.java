package whisker.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.model.ValueCounts;

class MergingTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 7, 40})
    void agreesWithASortedMap(int count) {
        Random random = new Random(count);
        List<ValueCounts> parts = IntStream.range(0, count)
                .mapToObj(size -> new ValueCounts(
                        random.ints(size + 3, -9, 30).asDoubleStream().toArray(),
                        random.longs(size + 3, 1, 5).toArray()))
                .toList();
        Map<Double, Long> expected = new TreeMap<>();
        parts.forEach(part -> IntStream.range(0, part.size())
                .forEach(i -> expected.merge(part.values()[i], part.counts()[i], Long::sum)));
        ValueCounts merged = Merging.of(parts);
        assertThat(Arrays.stream(merged.values()).boxed()).containsExactlyElementsOf(expected.keySet());
        assertThat(Arrays.stream(merged.counts()).boxed()).containsExactlyElementsOf(expected.values());
    }
}
