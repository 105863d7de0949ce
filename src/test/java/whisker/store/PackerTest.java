package whisker.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackerTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 127, 128, 129, 1000})
    void everyColumnComesBackAsItWent(int size) {
        Random random = new Random(size);
        for (int bits = 0; bits <= 64; bits++) {
            int dropped = 64 - bits;
            long[] longs = random.longs(size)
                    .map(value -> dropped == 64 ? 5 : value >> dropped)
                    .toArray();
            double scale = Math.pow(10, bits % 12);
            double[] decimals = Arrays.stream(longs)
                    .mapToDouble(value -> (double) value / scale)
                    .toArray();
            double[] odd = Arrays.stream(longs)
                    .mapToDouble(
                            value -> value % 7 == 0 ? Double.NaN : Math.sqrt((double) Math.abs(value / 2)) * 1e-200)
                    .toArray();
            Unpacker in = new Unpacker(new Packer()
                    .longs(longs, size)
                    .steps(longs, size)
                    .doubles(decimals, size)
                    .risingDoubles(decimals, size)
                    .doubles(odd, size)
                    .number(Long.MIN_VALUE)
                    .finish());
            assertThat(List.of(in.longs(), in.steps())).allMatch(read -> Arrays.equals(read, longs));
            assertThat(List.of(in.doubles(), in.risingDoubles())).allMatch(read -> Arrays.equals(read, decimals));
            assertThat(Arrays.equals(in.doubles(), odd)).isTrue();
            assertThat(in.number()).isEqualTo(Long.MIN_VALUE);
        }
    }

    @Test
    void everyWidthComesBackOnAnyBase() {
        Random random = new Random(9);
        for (int width = 0; width < 63; width++) {
            for (long base : new long[] {0, 1023, -5, 1L << 40, -1L << 20}) {
                long[] values = random.longs(300, base, base + (1L << width)).toArray();
                assertThat(new Unpacker(new Packer()
                                        .longs(values, values.length)
                                        .finish())
                                .longs())
                        .isEqualTo(values);
            }
        }
    }
}
