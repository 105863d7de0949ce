package whisker.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;
import whisker.analysis.Sharpness;
import whisker.model.BuildInfo;
import whisker.testing.Cli;
import whisker.testing.Made;
import whisker.ui.session.Session;

class HistoryWindowTest extends WindowDriver {
    private final Random random = new Random(2);

    @Test
    void aShiftLeadsToItsTwoBuildsAndTheirComparisonKeepsItsNoise() {
        IntStream.rangeClosed(1, 12).forEach(build -> keep(build, build < 7 ? 10 : 11));
        shortcut(KeyCode.DIGIT3);
        assertThat(text("#history-answer")).contains("1 of 2 measurements", "B.run [avgt] mean shifted", "at v7");
        shortcut(KeyCode.E);
        click("SVG");
        click("#confirm");
        assertThat(folder.resolve("B-run-avgt-history.svg")).content(UTF_8).contains("at v7", "12 builds of 1 run");

        // The shift is halfway along, and the axis of values takes some room on the left.
        Node chart = lookup("#chart").query();
        clickOn(point(chart).atOffset(20, 0), Motion.DIRECT);
        settle();
        assertThat(read(() -> session().screen().get())).isEqualTo(Session.Screen.COMPARE);
        assertThat(text("#answer-line")).startsWith("v7 is worse");
        assertThat(lookup("#baseline").<BuildInfo>queryComboBox().getValue().name())
                .isEqualTo("v6");
        Sharpness saved = line("B.run", "mean").row().sharpness();
        assertThat(saved.remembered().builds()).isEqualTo(10);

        shortcut(KeyCode.S);
        fill("#answer", "step");
        click("#confirm");
        keep(13, 11);
        shortcut(KeyCode.DIGIT3);
        interact(() -> lookup("#tracks").query().requestFocus());
        push(KeyCode.ENTER);
        settle();
        shortcut(KeyCode.R);
        assertThat(line("B.run", "mean").row().sharpness().remembered().builds())
                .isEqualTo(11);
        quit();
        start();
        interact(() -> session().openSaved("step"));
        settle();
        assertThat(line("B.run", "mean").row().sharpness()).isEqualTo(saved);
    }

    private void keep(int build, double millis) {
        Path results = Made.jmh(
                folder.resolve("v" + build),
                List.of(
                        Made.benchmark("a.B.run", Made.forks(random, 1, millis, 0.005)),
                        Made.benchmark("a.B.steady", Made.forks(random, 1, 3, 0.005))));
        Cli.json("import", results, "--store", store());
        interact(session()::refresh);
        settle();
    }
}
