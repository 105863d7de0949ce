package whisker.model;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class ContentHashTest {
    private static final int LONG = 18 << 20;

    @Test
    void isThePublishedCheckValueOfEachCrc() {
        assertThat(ContentHash.of("123456789".getBytes(US_ASCII))).isEqualTo("e3069283" + "cbf43926");
    }

    @Test
    void doesNotDependOnThePiecesThatAFileIsReadIn() {
        Random random = new Random(1);
        byte[] content = new byte[LONG + 12_345];
        random.nextBytes(content);
        ContentHash pieces = new ContentHash();
        for (int at = 0, count; at < content.length; at += count) {
            count = Math.min(content.length - at, random.nextInt(1 << random.nextInt(19)));
            pieces.add(content, at, count);
        }
        assertThat(pieces.text()).isEqualTo(ContentHash.of(content));
    }

    @Test
    void bothHalvesNoticeAChangeLateInALongFile() {
        byte[] content = new byte[LONG];
        String before = ContentHash.of(content);
        content[LONG - 100_000] = 1;
        assertThat(ContentHash.of(content))
                .doesNotStartWith(before.substring(0, 8))
                .doesNotEndWith(before.substring(8));
    }
}
