package whisker.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TabPane;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import whisker.analysis.TimeWindow;
import whisker.testing.Cli;
import whisker.testing.Made;
import whisker.ui.compare.Line;
import whisker.ui.session.BuildActions;

/**
 * Draws the pictures of the docs: {@code ./mvnw test -Dtest=Screenshots}. To review every screen on other results, set
 * {@code -Dscreenshots.results}, {@code .folder}, {@code .width}, {@code .height} and {@code .theme}. Above a height of 1,000, JavaFX's headless screen throws, though the pictures are still drawn.
 */
class Screenshots extends WindowDriver {
    private final Path pictures = Path.of(System.getProperty("screenshots.folder", "assets/screenshots"));
    private final String results = System.getProperty("screenshots.results", "");

    @Test
    void everyScreen() throws IOException {
        Files.createDirectories(pictures);
        interact(() -> {
            stage.setWidth(Integer.getInteger("screenshots.width", 1360));
            stage.setHeight(Integer.getInteger("screenshots.height", 820));
        });
        theme(System.getProperty("screenshots.theme", "Light"));
        review("start");
        open(results.isEmpty() ? Made.SAMPLES : Path.of(results));
        save("import");
        press("#confirm");
        if (results.isEmpty()) {
            choose("checkout", "p99");
        }
        save("compare");
        shortcut(KeyCode.E);
        review("export");
        push(KeyCode.ESCAPE);
        shortcut(KeyCode.COMMA);
        review("settings");
        push(KeyCode.ESCAPE);
        shortcut(KeyCode.DIGIT2);
        press("#chart-runs");
        save("build");
        for (String tab : List.of("runs", "details", "files")) {
            interact(() ->
                    lookup(".tab-pane").<TabPane>query().getSelectionModel().selectNext());
            review("build-" + tab);
        }
        shortcut(KeyCode.DIGIT4);
        save("method");
        if (results.isEmpty()) {
            shortcut(KeyCode.DIGIT1);
            theme(System.getProperty("screenshots.theme", "Dark"));
            choose("order-history.sql", "p50");
            press("#chart-heatmap");
            interact(() -> session().trim(new TimeWindow(10, 0)));
            save("time-window");
        }
        if (results.isEmpty()) {
            history();
        }
        assertThat(pictures.resolve("compare.png")).isNotEmptyFile();
    }

    /** The samples are two builds, so this history is simulated. */
    private void history() throws IOException {
        Random random = new Random(3);
        interact(() -> new BuildActions(session()).remove(List.copyOf(session().builds())));
        for (int build = 1; build <= 40; build++) {
            Path night = Made.jmh(
                    folder.resolve("nightly/1." + build),
                    List.of(
                            Made.benchmark(
                                    "shop.Cart.total",
                                    Made.forks(random, 3, build == 12 ? 5.3 : build < 27 ? 4 : 4.6, 0.025)),
                            Made.benchmark("shop.Search.rank", Made.forks(random, 3, build < 15 ? 31 : 22, 0.09)),
                            Made.benchmark("shop.Search.parse", Made.forks(random, 3, build < 40 ? 0.8 : 1.1, 0.02)),
                            Made.benchmark("shop.Order.encode", Made.forks(random, 3, 1.9, 0.02))));
            Made.write(
                    night.resolve("whisker.yaml"),
                    "machine: bench-1\ndate: " + LocalDate.of(2026, 9, 1).plusDays(build));
            Cli.json("import", night, "--name", "1." + build, "--store", store());
        }
        theme(System.getProperty("screenshots.theme", "Light"));
        interact(session()::refresh);
        settle();
        shortcut(KeyCode.DIGIT3);
        interact(() -> {
            session().trim(TimeWindow.WHOLE);
            session().notices().dismiss();
        });
        save("history");
    }

    /** The robot reaches only a screen of 1,000 points, so these go through the controls themselves. */
    private void press(String query) {
        interact(() -> lookup(query).<ButtonBase>query().fire());
        settle();
    }

    private void choose(String label, String statistic) {
        Line line = line(label, statistic);
        interact(() -> {
            table().getSelectionModel().clearAndSelect(table().getItems().indexOf(line));
            table().scrollTo(Math.max(0, table().getItems().indexOf(line) - 3));
        });
        settle();
    }

    private void theme(String name) {
        click("View");
        click(name);
        moveTo(stage.getX() + 400, stage.getY() + 2);
    }

    /** A screen that the docs do not show. */
    private void review(String name) throws IOException {
        if (System.getProperty("screenshots.folder") != null) {
            save(name);
        }
    }

    private void save(String name) throws IOException {
        settle();
        Image shot = read(() -> stage.getScene().snapshot(null));
        int width = (int) shot.getWidth();
        int height = (int) shot.getHeight();
        int[] pixels = new int[width * height];
        shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        ImageIO.write(image, "png", pictures.resolve(name + ".png").toFile());
    }
}
