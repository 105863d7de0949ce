package whisker.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import whisker.analysis.TimeWindow;
import whisker.model.Verdict;
import whisker.testing.Cli;
import whisker.testing.Made;
import whisker.ui.compare.Line;

class CompareWindowTest extends WindowDriver {
    private final Random random = new Random(4);

    @Test
    void fromTheSamplesToAnExportedChart() throws IOException {
        click("#samples");
        assertThat(text("#answer-line")).matches("after is worse in \\d+ and better in \\d+ of \\d+ measurements\\.");
        assertThat(lines().getFirst().label()).startsWith("ShopBenchmark.formatPrice");
        select("checkout", "p99");
        for (String type : List.of("PNG", "SVG")) {
            click("#export");
            click("Chart…");
            click(type);
            click("#confirm");
        }
        assertThat(ImageIO.read(folder.resolve("checkout-percentiles.png").toFile())
                        .getWidth())
                .isEqualTo(1720);
        assertThat(folder.resolve("checkout-percentiles.svg"))
                .content(UTF_8)
                .contains("checkout p99 is worse in after");
    }

    @Test
    void theWindowAndTheCommandLineGiveTheSameNumbers() {
        click("#samples");
        click("#settings");
        fill("#confidence", "90");
        fill("#more-percentiles", "p99.9");
        click("#confirm");
        List<JsonNode> printed = Cli.rows(Made.SAMPLES, "--confidence", "90%", "--percentile", "p99.9");
        assertThat(lines().stream()
                        .map(Line::row)
                        .map(row -> List.of(
                                row.pair().label(),
                                row.statistic().key(),
                                row.verdict().key(),
                                row.baseline().value(),
                                row.candidate().value(),
                                row.change().interval().low(),
                                row.q())))
                .containsExactlyElementsOf(printed.stream()
                        .map(row -> List.of(
                                row.get("series").asString(),
                                row.get("statistic").asString(),
                                Cli.verdict(row),
                                row.at("/baseline/value").asDouble(),
                                row.at("/candidate/value").asDouble(),
                                row.at("/change/low").asDouble(),
                                row.get("q").asDouble()))
                        .toList());
        assertThat(words("#rows"))
                .contains(
                        lines().getFirst().row().baseline().text(),
                        lines().getFirst().row().changeText());
    }

    @Test
    void reviewingAJmhChange() {
        for (String build : List.of("old", "new")) {
            List<Map<String, Object>> suite = new ArrayList<>();
            for (int size : List.of(100, 2, 10)) {
                Map<String, Object> benchmark = Made.benchmark(
                        "org.acme.Parse.run",
                        Map.of("size", "" + size),
                        "us/op",
                        Made.forks(random, 5, size * (build.equals("new") && size == 10 ? 1.4 : 1), 0.003));
                benchmark.put("secondaryMetrics", Map.of("gc.alloc.rate.norm", Made.metric("B/op", new double[][] {
                    {64, 64}
                })));
                suite.add(benchmark);
                suite.add(Made.benchmark("org.acme.Print." + build + size, Made.forks(random, 5, 1, 0.003)));
            }
            Made.jmh(folder.resolve("results").resolve(build), suite);
        }
        importAsProposed(folder.resolve("results"));
        assertThat(text("#answer-line")).isEqualTo("new is worse in 1 of 6 measurements.");
        assertThat(lines())
                .map(Line::label)
                .hasSize(5)
                .startsWith("Parse.run [avgt, size=10]")
                .endsWith("Only in old: jmh.json", "Not in old: jmh.json");
        assertThat(words("#why")).contains("The mean is 40% higher in new", "Welch's t");

        select("Parse.run [avgt, size=10]", "mean");
        push(KeyCode.RIGHT);
        settle();
        assertThat(lines().get(1).label()).isEqualTo("gc.alloc.rate.norm");
        push(KeyCode.LEFT);

        click("#arrange");
        click("Name");
        assertThat(lines())
                .map(Line::label)
                .startsWith("Parse.run [avgt, size=2]", "Parse.run [avgt, size=10]", "Parse.run [avgt, size=100]");
        click("#arrange");
        click("Group by class");
        assertThat(lines().stream().filter(line -> line.depth() == 0).map(Line::label))
                .containsExactly("Parse", "Print");

        click("#chip-worse");
        assertThat(lines()).map(Line::label).containsExactly("Parse", "Parse.run [avgt, size=10]");
        click("#swap");
        assertThat(text("#answer-line")).isEqualTo("old is better in 1 of 6 measurements.");
        click("Clear the filters");
        shortcut(KeyCode.M);
        assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
                .contains("| Better | jmh | Parse.run \\[avgt, size=10\\] |");
    }

    @Test
    void comparingTwoPgbenchBuildsAfterTrimmingWarmUp() {
        for (int run = 1; run <= 3; run++) {
            Made.pgbench(
                    folder.resolve("pg-15"), run, 200L * run, 60, _ -> 1000 * Math.exp(0.1 * random.nextGaussian()));
            Made.pgbench(
                    folder.resolve("pg-18"),
                    run,
                    200L * run + 100,
                    60,
                    seconds -> (seconds < 10 ? 5000 : 1000) * Math.exp(0.1 * random.nextGaussian()));
        }
        importAsProposed(folder.resolve("pg-18"), folder.resolve("pg-15"));
        assertThat(line("all", "p95").row().verdict()).isEqualTo(Verdict.WORSE);
        click("#chart-timeline");
        Bounds chart = bounds(lookup("#chart").<Node>query()).query();
        drag(chart.getMinX() + 0.4 * chart.getWidth(), chart.getMinY() + 0.3 * chart.getHeight())
                .dropTo(chart.getMaxX() - 2, chart.getMinY() + 0.3 * chart.getHeight());
        settle();
        double from = session().options().window().from();
        assertThat(from).isBetween(15.0, 30.0);
        assertThat(text("#caveats")).isEqualTo("Each run counts from " + Math.round(from) + " s to the end.");
        assertThat(line("all", "p95").row().verdict()).isEqualTo(Verdict.SAME);
        assertThat(line("all", "p95").row().candidate().value())
                .isEqualTo(Cli.row(
                                Cli.rows(folder.resolve("pg-15"), folder.resolve("pg-18"), "--from", from),
                                "all",
                                "p95")
                        .at("/candidate/value")
                        .asDouble());

        drag(lookup(".high-thumb").<Node>query()).dropBy(-40, 0);
        settle();
        assertThat(session().options().window().to()).isBetween(from + 1, 59.0);
        click("#undo");
        shortcut(KeyCode.Z);
        assertThat(line("all", "p95").row().verdict()).isEqualTo(Verdict.WORSE);
    }

    @Test
    void comparingTwoK6RunsByEndpoint() {
        for (String name : List.of("before", "after")) {
            Path file = Made.write(
                    folder.resolve(name + ".json"),
                    IntStream.range(0, 4000)
                            .mapToObj(i -> Made.k6Request(
                                    i % 2 == 0 ? "login" : "search",
                                    i / 100.0,
                                    (name.equals("after") && i % 2 == 1 ? 60 : 20)
                                            * Math.exp(0.1 * random.nextGaussian())))
                            .collect(joining()));
            importAsProposed(file);
        }
        click("#statistics");
        clickMenu("p95");
        fill("#filter", "log");
        assertThat(lines())
                .singleElement()
                .satisfies(line -> assertThat(line.row().change().value()).isCloseTo(0, within(0.03)));
        fill("#filter", "search");
        assertThat(lines())
                .singleElement()
                .satisfies(line -> assertThat(line.row().verdict()).isEqualTo(Verdict.WORSE));
        for (String kind : List.of("distribution", "heatmap", "runs", "changes", "percentiles")) {
            click("#chart-" + kind);
            moveTo("#chart");
            assertThat(text(".reading")).as(kind).containsAnyOf(" ms", "%");
        }
    }

    @Test
    void leavingARunOutNeedsAReasonAndCanBeUndone() {
        importAsProposed(
                Made.jmh(folder.resolve("old"), List.of(Made.benchmark("B.run", new double[][] {{2, 2}, {2, 2}, {2, 2}
                }))),
                Made.jmh(folder.resolve("new"), List.of(Made.benchmark("B.run", new double[][] {{2, 2}, {2, 2}, {12, 12}
                }))));
        click("12.0 ms");
        click("Leave out jmh.json fork 3…");
        assertThat(lookup("#confirm").queryButton().isDisabled()).isTrue();
        fill("#answer", "a backup ran");
        click("#confirm");
        assertThat(lines().getFirst().row().candidate().text()).isEqualTo("2.00 ms");
        assertThat(text("#caveats")).contains("Left out of new", "a backup ran");
        assertThat(words("#why")).contains("left out");
        click("#undo");
        assertThat(lines().getFirst().row().candidate().text()).isEqualTo("2.00–12.0 ms");
    }

    @Test
    void aRestartFindsEverythingAsItWas() {
        click("#samples");
        click("#swap");
        click("#chip-better");
        select("checkout", "p99");
        click("#chart-heatmap");
        interact(() -> session().trim(new TimeWindow(5, -5)));
        click("View");
        click("Dark");
        shortcut(KeyCode.S);
        click("#confirm");
        interact(() -> stage.setHeight(811));
        settle();
        List<Object> before = state();
        quit();
        start();
        assertThat(state()).isEqualTo(before);
        assertThat(session().dark().get()).isTrue();
        assertThat(lookup("#chart-heatmap").<ToggleButton>query().isSelected()).isTrue();
        click("#swap");
        click("Count whole runs");
        interact(() -> session().openSaved("before against after"));
        settle();
        assertThat(state()).isEqualTo(before);
    }

    private List<Object> state() {
        return List.of(
                text("#answer-line"),
                text("#caveats"),
                lines().stream().map(Line::key).toList(),
                stage.getHeight());
    }
}
