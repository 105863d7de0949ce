package whisker.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import whisker.testing.Made;

class MethodWindowTest extends WindowDriver {
    private final Random random = new Random(7);

    @Test
    void aFindingLeadsToItsDataAndTrimsInOneClick() {
        for (int run = 1; run <= 3; run++) {
            Made.pgbench(
                    folder.resolve("old"), run, 200L * run, 60, _ -> 9000 * Math.exp(0.05 * random.nextGaussian()));
            Made.pgbench(
                    folder.resolve("new"),
                    run,
                    200L * run + 100,
                    60,
                    seconds -> (seconds < 10 ? 18_000 : 9000) * Math.exp(0.05 * random.nextGaussian()));
        }
        importAsProposed(folder.resolve("old"), folder.resolve("new"));
        assertThat(words("#why")).contains("Slow start");
        assertThat(lookup("#rows .method-mark").queryAll()).isNotEmpty();
        click("#screen-method");
        assertThat(words("#method")).contains("times as slow for its first", "Cannot tell: ");
        click("#show-warm-up");
        assertThat(lookup("#chart-timeline").<ToggleButton>query().isSelected()).isTrue();
        click("#screen-method");
        click("#trim");
        assertThat(session().options().window().from()).isBetween(10.0, 12.0);
        assertThat(words("#method")).doesNotContain("Slow start");
    }

    @Test
    void aLimitIsJudgedAndDrawn() {
        click("#samples");
        click("#settings");
        fill("#limits", "checkout: p(99)<50ms");
        click("#confirm");
        select("checkout", "p99");
        assertThat(words("#why")).contains("p(99)<50ms is broken");
        shortcut(KeyCode.E);
        click("SVG");
        click("#confirm");
        assertThat(folder.resolve("checkout-percentiles.svg")).content(UTF_8).contains("p(99)&lt;50ms");
    }
}
