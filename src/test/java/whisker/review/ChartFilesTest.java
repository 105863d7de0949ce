package whisker.review;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.testing.Cli;
import whisker.testing.Made;

class ChartFilesTest {
    @TempDir
    Path folder;

    @Test
    void everyKindIsWrittenAsAPdfWhoseWordsCanBeFound() throws IOException {
        assertThat(Cli.run(
                                "chart",
                                "all",
                                Made.SAMPLES,
                                "--series",
                                "checkout",
                                "--to",
                                "-5s",
                                "-o",
                                folder.resolve("c.pdf"))
                        .exitCode())
                .isZero();
        assertThat(folder.toFile().list())
                .contains(
                        "c-changes.pdf",
                        "c-percentiles.pdf",
                        "c-distribution.pdf",
                        "c-timeline.pdf",
                        "c-heatmap.pdf",
                        "c-runs.pdf");
        for (File file : folder.toFile().listFiles()) {
            try (PDDocument pdf = Loader.loadPDF(file)) {
                assertThat(new PDFTextStripper().getText(pdf).replaceAll("\\s+", " "))
                        .as(file.getName())
                        .contains("before", "after", "5 runs", "5 s before the end");
            }
        }
    }

    @Test
    void allKindsAreWrittenOrNone() {
        Path taken = Made.write(folder.resolve("c-runs.svg"), "mine");
        assertThat(Cli.run("chart", "all", Made.SAMPLES, "-o", folder.resolve("c.svg"))
                        .err())
                .contains("c-runs.svg is there already");
        assertThat(folder.toFile().listFiles()).containsExactly(taken.toFile());
    }

    @Test
    void aNameInAnotherScriptStillGivesAPdf() {
        Path pdf = folder.resolve("c.pdf");
        assertThat(Cli.run("chart", "runs", AwkwardResults.write(folder.resolve("in")), "--series", "検索", "-o", pdf)
                        .exitCode())
                .isZero();
        assertThat(pdf).content(ISO_8859_1).startsWith("%PDF");
    }

    @ParameterizedTest
    @ValueSource(strings = {"svg", "pdf", "png"})
    void aHeatMapWithEveryCellFilledStaysUnderAMegabyte(String type) {
        Random random = new Random(4);
        List<Object> arguments =
                new ArrayList<>(List.of("chart", "heatmap", "--size", "slide", "-o", folder.resolve("c." + type)));
        for (int build = 0; build < 5; build++) {
            arguments.add(
                    Made.pgbench(folder.resolve("v" + build), 1, 0, 265, _ -> 100 * Math.exp(8 * random.nextDouble())));
        }
        assertThat(Cli.run(arguments.toArray()).exitCode()).isZero();
        assertThat(folder.resolve("c." + type).toFile().length()).isBetween(10_000L, 1_000_000L);
    }
}
