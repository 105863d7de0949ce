package whisker.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.ButtonBase;
import org.junit.jupiter.api.Test;
import whisker.analysis.TimeWindow;
import whisker.stats.Describe;
import whisker.testing.Made;

/** Times the window, outside the test suite: {@code ./mvnw test -Dtest=WindowBenchmark}. It prints and never judges. */
class WindowBenchmark extends WindowDriver {
    private static final int REPEATS = 9;

    private final Random random = new Random(1);

    @Test
    void fiveThousandSeries() {
        for (String build : List.of("old", "new")) {
            Made.jmh(
                    folder.resolve("suite").resolve(build),
                    IntStream.range(0, 5000)
                            .mapToObj(i -> Made.benchmark(
                                    "org.acme.Class" + i / 50 + ".method" + i % 10,
                                    Map.of("size", "" + i / 10 % 5),
                                    "ns/op",
                                    Made.forks(random, 3, 10 + i, 0.03)))
                            .toList());
        }
        open(folder.resolve("suite"));
        time(
                "import and compare 5,000 series",
                1,
                _ -> lookup("#confirm").queryButton().fire());
        assertThat(lines()).hasSize(5000);
        time("scroll", 30, i -> table().scrollTo(i * 7));
        time(
                "filter",
                REPEATS,
                i -> lookup("#filter").queryTextInputControl().setText(i % 2 == 0 ? "class" + i : "method"));
        time("select a JMH row", REPEATS, i -> table().getSelectionModel().clearAndSelect(i + 1));
    }

    @Test
    void tenMillionSamples() {
        for (int run = 0; run < 10; run++) {
            Made.pgbench(
                    folder.resolve("load").resolve(run % 2 == 0 ? "old" : "new"),
                    1 + run / 2,
                    20_000L * run,
                    10_000,
                    _ -> 1000 * Math.exp(0.5 * random.nextGaussian()));
        }
        open(folder.resolve("load"));
        time(
                "import and compare 10 million samples",
                1,
                _ -> lookup("#confirm").queryButton().fire());
        assertThat(lines().getFirst().row().baseline().count()).isEqualTo(5e6);
        for (String kind : List.of("percentiles", "distribution", "heatmap", "runs", "timeline")) {
            time(
                    "first " + kind + " chart",
                    1,
                    _ -> lookup("#chart-" + kind).<ButtonBase>query().fire());
            time(
                    "select a row, with its " + kind + " chart",
                    5,
                    i -> table().getSelectionModel().clearAndSelect(i + 1));
        }
        time("new window of time", REPEATS, i -> session().trim(new TimeWindow(100 + i, -100)));
    }

    /** From the action until table and chart are there. Meanwhile another thread measures how long the UI thread keeps it waiting. */
    private void time(String what, int repeats, IntConsumer action) {
        double[] millis = new double[repeats];
        double[] stalls = new double[repeats];
        for (int i = 0; i < repeats; i++) {
            int index = i;
            long start = System.nanoTime();
            Platform.runLater(() -> action.accept(index));
            for (boolean busy = true; busy; ) {
                long asked = System.nanoTime();
                CompletableFuture<Boolean> answer = new CompletableFuture<>();
                Platform.runLater(() -> {
                    boolean isWorking = session().jobs().running().stream()
                            .anyMatch(job -> !job.title().equals("The method check"));
                    // Only at the end, since styling the whole scene for each question would be most of the UI thread's
                    // work.
                    if (!isWorking) {
                        stage.getScene().getRoot().applyCss();
                        stage.getScene().getRoot().layout();
                    }
                    answer.complete(isWorking);
                });
                busy = answer.join();
                stalls[i] = Math.max(stalls[i], (double) (System.nanoTime() - asked) / 1e6);
                LockSupport.parkNanos(busy ? 3_000_000 : 0);
            }
            millis[i] = (double) (System.nanoTime() - start) / 1e6;
            settle();
        }
        System.out.printf(
                Locale.ROOT,
                "%-46s median %5.0f ms, slowest %5.0f ms; longest wait for the UI thread: median %4.0f ms, worst %4.0f ms%n",
                what,
                Describe.median(millis),
                Arrays.stream(millis).max().orElseThrow(),
                Describe.median(stalls),
                Arrays.stream(stalls).max().orElseThrow());
    }
}
