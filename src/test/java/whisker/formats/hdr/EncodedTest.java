package whisker.formats.hdr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.DataFormatException;
import org.HdrHistogram.DoubleHistogram;
import org.HdrHistogram.EncodableHistogram;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import whisker.formats.BadRecord;
import whisker.model.ValueCounts;

/** The library's decoder is the reference. */
class EncodedTest {
    private final Random random = new Random(1);

    @Test
    void wholeNumbersOfAnyRangeAndPrecision() throws DataFormatException {
        for (int round = 0; round < 400; round++) {
            long lowest = 1 + random.nextLong(1L << random.nextInt(20));
            long highest = round % 10 == 0 ? Long.MAX_VALUE : 2 * lowest + random.nextLong(1L << random.nextInt(50));
            Histogram made = new Histogram(lowest, highest, round % 40 == 1 ? 5 : random.nextInt(5));
            for (int values = random.nextInt(200); values > 0; values--) {
                made.recordValueWithCount(
                        random.nextLong(highest) >> random.nextInt(40), 1 + random.nextLong(1L << random.nextInt(38)));
            }
            made.recordValueWithCount(highest, round % 3 == 0 ? 1 : 0);
            byte[] bytes = encoded(made);
            List<List<Double>> expected = new ArrayList<>();
            Histogram.decodeFromCompressedByteBuffer(ByteBuffer.wrap(bytes), 0)
                    .recordedValues()
                    .forEach(bucket -> expected.add(List.of(
                            (double) bucket.getValueIteratedTo(), (double) bucket.getCountAtValueIteratedTo())));

            assertThat(decoded(bytes)).as("round %d", round).isEqualTo(expected);
        }
    }

    @Test
    void doublesWhoseRangeHasShifted() throws DataFormatException {
        for (int round = 0; round < 200; round++) {
            DoubleHistogram made = new DoubleHistogram(1 + random.nextInt(3));
            double typical = Math.pow(10, random.nextInt(-9, 9));
            for (int values = random.nextInt(200); values > 0; values--) {
                made.recordValue(random.nextInt(50) == 0 ? 0 : typical * Math.exp(2 * random.nextGaussian()));
            }
            byte[] bytes = encoded(made);
            List<List<Double>> expected = new ArrayList<>();
            DoubleHistogram.decodeFromCompressedByteBuffer(ByteBuffer.wrap(bytes), 0)
                    .recordedValues()
                    .forEach(bucket -> expected.add(
                            List.of(bucket.getValueIteratedTo(), (double) bucket.getCountAtValueIteratedTo())));

            assertThat(decoded(bytes)).as("round %d", round).isEqualTo(expected);
        }
    }

    @Test
    void oneThatIsCutOffIsRefusedUnlessOnlyItsChecksumIsMissing() {
        byte[] bytes = encoded(someHistogram());
        for (int length = 8; length < bytes.length; length++) {
            byte[] cut = Arrays.copyOf(bytes, length);
            assertThatThrownBy(() -> decoded(cut)).isInstanceOf(BadRecord.class);
            ByteBuffer.wrap(cut).putInt(4, length - 8);
            if (length == bytes.length - 4) {
                assertThat(decoded(cut)).isEqualTo(decoded(bytes));
            } else {
                assertThatThrownBy(() -> decoded(cut)).isInstanceOf(BadRecord.class);
            }
        }
    }

    @Test
    void aChangedBitNeverGivesOtherValues() {
        byte[] bytes = encoded(someHistogram());
        List<List<Double>> right = decoded(bytes);
        for (int bit = 0; bit < 8 * bytes.length; bit++) {
            byte[] damaged = bytes.clone();
            damaged[bit / 8] ^= (byte) (1 << bit % 8);
            Throwable refusal = catchThrowable(() -> decoded(damaged));
            if (refusal == null) {
                assertThat(decoded(damaged)).isEqualTo(right);
            } else {
                assertThat(refusal).isInstanceOf(BadRecord.class);
            }
        }
    }

    private Histogram someHistogram() {
        Histogram made = new Histogram(3);
        random.longs(500, 0, 1_000_000).forEach(made::recordValue);
        return made;
    }

    private static byte[] encoded(EncodableHistogram histogram) {
        ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
        int length = histogram.encodeIntoCompressedByteBuffer(buffer, 6);
        return Arrays.copyOf(buffer.array(), length);
    }

    private static List<List<Double>> decoded(byte[] bytes) {
        ValueCounts counts = Encoded.decode(Base64.getEncoder().encodeToString(bytes));
        return IntStream.range(0, counts.size())
                .mapToObj(i -> List.of(counts.values()[i], (double) counts.counts()[i]))
                .toList();
    }
}
