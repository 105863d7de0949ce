package whisker.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import whisker.analysis.TimeWindow;
import whisker.testing.Cli;
import whisker.testing.Made;

class ReviewWindowTest extends WindowDriver {
    private void export(String item) {
        click("#export");
        clickMenu(item);
    }

    @Test
    void aBundleFromTheWindowOpensAsTheSameComparisonInAnEmptyStore() throws IOException {
        importAsProposed(Made.SAMPLES);
        interact(() -> session().trim(new TimeWindow(10, 0)));
        settle();
        List<Double> changes = changes();
        export("Bundle…");
        click("#confirm");
        Path zip = folder.resolve("after-against-before.zip");
        assertThat(Cli.run("verify", zip).exitCode()).isZero();

        quit();
        for (File file : folder.toFile().listFiles((_, name) -> name.startsWith("store.db"))) {
            Files.delete(file.toPath());
        }
        start();
        open(zip);
        assertThat(buildNames()).containsExactly("before", "after");
        assertThat(text("#caveats")).contains("from 10 s");
        assertThat(changes()).isEqualTo(changes);
    }

    @Test
    void theWindowAndTheCommandLineWriteTheSameFiles() {
        importAsProposed(Made.SAMPLES);
        select("checkout", "p99");
        export("Report…");
        export("One series' percentiles as .hgrm…");
        export("Chart…");
        click("SVG");
        click("Every chart of this series");
        click("#confirm");
        Cli.run("report", "before", "after", "--store", store(), "-o", folder.resolve("cli.html"));
        Cli.run("export", "after", "--series", "checkout", "--store", store(), "-o", folder.resolve("cli.hgrm"));
        Cli.run(
                "chart",
                "heatmap",
                "before",
                "after",
                "--series",
                "checkout",
                "--store",
                store(),
                "-o",
                folder.resolve("cli.svg"));
        assertThat(folder.resolve("after-against-before.html")).hasSameBinaryContentAs(folder.resolve("cli.html"));
        assertThat(folder.resolve("after-checkout.hgrm")).hasSameBinaryContentAs(folder.resolve("cli.hgrm"));
        assertThat(folder.resolve("checkout-heatmap.svg")).hasSameBinaryContentAs(folder.resolve("cli.svg"));
    }

    private List<Double> changes() {
        return lines().stream()
                .filter(line -> line.rows() != null)
                .map(line -> line.row().change().value())
                .toList();
    }
}
