package whisker.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import whisker.ingest.Fixtures;
import whisker.testing.Cli;
import whisker.testing.Made;

class ReportTest {
    @TempDir
    Path folder;

    private String written(String name, Object... arguments) throws IOException {
        Path file = folder.resolve(name);
        Cli done = Cli.run(
                Stream.concat(Arrays.stream(arguments), Stream.of("-o", file)).toArray());
        assertThat(done.exitCode()).as(done.err()).isZero();
        return Files.readString(file);
    }

    @ParameterizedTest
    @CsvSource({"report, r.html", "report, r.md", "report, r.csv", "report, r.json", "export, s.csv"})
    void holdsNothingPrivate(String command, String name) throws IOException {
        assertThat(written(name, command, AwkwardResults.write(folder.resolve("in"))))
                .doesNotContain(AwkwardResults.PRIVATE)
                .doesNotContain(folder.toString())
                .contains("data.bin");
    }

    @Test
    void aChartHoldsNothingPrivate() throws IOException {
        Path results = AwkwardResults.write(folder.resolve("in"));
        assertThat(written("a.svg", "chart", "runs", results, "--series", "alice/b"))
                .doesNotContain(AwkwardResults.PRIVATE)
                .contains("data.bin");
        assertThat(written("b.svg", "chart", "runs", results.resolve("after"), "--series", "alice/b"))
                .doesNotContain(AwkwardResults.PRIVATE)
                .contains("data.bin");
    }

    @Test
    void redactionChangesNoNumber() throws IOException {
        Path results = AwkwardResults.write(folder.resolve("in"));
        JsonNode exported = JsonMapper.shared().readTree(written("r.json", "report", results));
        assertThat(exported.findValues("change"))
                .hasSize(9)
                .isEqualTo(Cli.json("compare", results).findValues("change"));
    }

    @Test
    void namesStayText() throws IOException {
        Path results = AwkwardResults.write(folder.resolve("in"));
        assertThat(written("r.html", "report", results))
                .containsOnlyOnce("<script>")
                .contains("&lt;script&gt;", "検索");
        assertThat(written("r.md", "report", results))
                .contains("\\<script\\>", "a\\|b")
                .doesNotContain("<script>");
        assertThat(written("r.csv", "report", results)).contains("'=1+1").doesNotContain(",=1+1");
        assertThat(written("s.csv", "export", results)).contains("'=1+1").doesNotContain(",=1+1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"html", "json"})
    void theSameInputsGiveTheSameBytes(String type) throws IOException {
        assertThat(written("a." + type, "report", Made.SAMPLES))
                .isEqualTo(written("b." + type, "report", Made.SAMPLES));
    }

    @Test
    void aCommentFitsWhateverTheRowsAndFoldsTheCalmOnes() throws IOException {
        Random random = new Random(3);
        for (int build = 0; build < 2; build++) {
            int slower = build;
            Made.jmh(
                    folder.resolve("v" + build),
                    IntStream.range(0, 900)
                            .mapToObj(i -> Made.benchmark(
                                    "Suite." + "long".repeat(30) + i,
                                    Made.forks(random, 2, i == 7 ? 1 + slower : 1, 0.0)))
                            .toList());
        }
        String comment = written("r.md", "report", folder.resolve("v0"), folder.resolve("v1"));
        assertThat(comment).hasSizeLessThan(65_536).contains("899 rows with no change found", "would not fit");
        assertThat(comment.substring(0, comment.indexOf("<details>")))
                .containsOnlyOnce("| Worse")
                .contains("long7 ")
                .doesNotContain("| Same");
    }

    @Test
    void replacesNoFileWithoutConsentAndLeavesNoPartOfOne() throws IOException {
        Path results = AwkwardResults.write(folder.resolve("in"));
        Path taken = Made.write(folder.resolve("out/r.html"), "mine");
        assertThat(Cli.run("report", results, "-o", taken).err()).contains("--force");
        assertThat(Cli.run("export", results, "-o", folder.resolve("out/x.hlog"))
                        .exitCode())
                .isEqualTo(2);
        assertThat(taken).hasContent("mine");
        assertThat(taken.getParent().toFile().list()).containsExactly("r.html");
        assertThat(Cli.run("report", results, "-o", taken, "--force").exitCode())
                .isZero();
        assertThat(taken).content(UTF_8).startsWith("<!DOCTYPE html>");
    }

    @Test
    void sortsItsTableInARealBrowserAndRunsNoName() throws Exception {
        Path chromium = Path.of("/usr/bin/chromium");
        Assumptions.assumeTrue(Files.isExecutable(chromium), "Chromium is not installed");
        String probe = """
                <script>
                const change = [...document.querySelectorAll("[role=button]")].find(own => own.textContent === "Change");
                const names = () => [...document.querySelectorAll(".series span")].map(own => own.textContent.slice(0, 2)).join();
                change.click();
                const rising = names();
                change.click();
                document.fonts.ready.then(() => document.body.textContent = [rising, names(), document.title,
                  [...document.fonts].map(font => font.status), performance.getEntriesByType("resource").length].join(" / "));
                </script>""";
        Path page = Made.write(
                folder.resolve("probe.html"),
                written("r.html", "report", AwkwardResults.write(folder.resolve("in"))) + probe);
        Process browser = new ProcessBuilder(
                        chromium.toString(),
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--host-resolver-rules=MAP * ~NOTFOUND",
                        "--virtual-time-budget=5000",
                        "--user-data-dir=" + folder.resolve("profile"),
                        "--dump-dom",
                        page.toUri().toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String shown = new String(browser.getInputStream().readAllBytes(), UTF_8);
        assertThat(browser.waitFor()).isZero();
        assertThat(shown.substring(shown.indexOf("<body>")))
                .contains(
                        "lo,lo,lo,lo,&lt;s,=1,a|,..,検索 / 検索,..,a|,=1,&lt;s,lo,lo,lo,lo / after is worse in 5 of 9 measurements. / loaded,loaded / 0");
    }

    @Test
    void aCommandLosesItsPathAndARequestKeepsItsOwn() throws IOException {
        for (int build = 1; build <= 2; build++) {
            Made.write(
                    folder.resolve("v" + build + "/times.json"),
                    "{\"results\":[{\"command\":\"/home/alice/bin/app\",\"mean\":1,\"stddev\":0.1,\"median\":1,\"user\":1,\"system\":0,\"times\":[1,1.1,"
                            + build + "]}]}");
            Made.write(
                    folder.resolve("v" + build + "/load.jtl"),
                    Fixtures.jmeter("/home/feed", Made.EPOCH * 1000, 100, 5, 6, build));
        }
        assertThat(written("r.csv", "report", folder.resolve("v1"), folder.resolve("v2")))
                .contains("…/bin/app", ",/home/feed,")
                .doesNotContain("alice");
    }

    @Test
    void saysThatABuildWasSuperseded() throws IOException {
        Path store = folder.resolve("store.db");
        for (int run = 1; run <= 2; run++) {
            Cli.run(
                    "import",
                    Made.write(folder.resolve(run + "/jmh.json"), Fixtures.jmh("a.B.c", run, run + 1)),
                    "--name",
                    "main",
                    "--store",
                    store);
        }
        assertThat(written("r.html", "report", "main", "main (2)", "--store", store))
                .contains("main was run again as main (2)");
    }
}
