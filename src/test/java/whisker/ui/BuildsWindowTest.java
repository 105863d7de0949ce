package whisker.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import tools.jackson.databind.JsonNode;
import whisker.model.BuildInfo;
import whisker.model.Fact;
import whisker.testing.Cli;
import whisker.testing.Made;
import whisker.ui.session.BuildActions;
import whisker.ui.session.Jobs;
import whisker.ui.session.Session;

class BuildsWindowTest extends WindowDriver {
    private final Random random = new Random(6);

    @Test
    void correctingAWronglyGroupedImport() {
        Path results = folder.resolve("results");
        for (String machine : List.of("arm", "x86")) {
            for (String version : List.of("v1", "v2")) {
                Made.jmh(
                        results.resolve(machine).resolve(version),
                        List.of(Made.benchmark("B.run", Made.forks(random, 3, version.equals("v1") ? 10 : 20, 0.01))));
            }
        }
        open(results);
        assertThat(proposedNames()).containsExactly("arm", "x86");
        ComboBox<String> grouping = lookup("#grouping").queryComboBox();
        click("#grouping");
        click(grouping.getItems().stream()
                .filter(choice -> choice.contains("v1"))
                .findFirst()
                .orElseThrow());
        assertThat(proposedNames()).containsExactly("v1", "v2");
        fill(".draft-name", "v2");
        assertThat(text(".problem")).isEqualTo("Two builds have the same name.");
        fill(".draft-name", "v0");
        assertThat(buildNames()).isEmpty();
        click("#confirm");
        assertThat(buildNames()).containsExactly("v0", "v2");
        assertThat(text("#answer-line")).isEqualTo("v2 is worse in 2 of 2 measurements.");
    }

    @Test
    void cancellingAnImportLeavesTheStoreUnchanged() throws Exception {
        importAsProposed(Made.pgbench(folder.resolve("kept"), 1, 0, 1, _ -> 100));
        JsonNode before = Cli.json("list", "--store", store());
        // Gzip members may follow each other, which makes a small file of a log that takes minutes to read.
        ByteArrayOutputStream member = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(member)) {
            out.write(Files.readString(Made.pgbench(folder.resolve("part"), 1, 0, 2, _ -> 100)
                            .resolve("run-1/pgbench_log.4001"))
                    .repeat(2000)
                    .getBytes(UTF_8));
        }
        Path endless = Files.createDirectory(folder.resolve("endless"));
        try (OutputStream out = Files.newOutputStream(endless.resolve("pgbench_log.77.gz"))) {
            for (int i = 0; i < 500; i++) {
                member.writeTo(out);
            }
        }
        open(endless);
        clickOn("#confirm");
        WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> words(".activity").contains("Reading endless"));
        assertThat(Cli.json("summary", "kept", "--store", store())
                        .at("/builds/0/series/0/count")
                        .asInt())
                .isEqualTo(100);
        click("#cancel");
        assertThat(text("#notice")).isEqualTo("The import was cancelled.");
        assertThat(Cli.json("list", "--store", store())).isEqualTo(before);
    }

    @Test
    void aFolderWithNoResultsSaysWhy() {
        open(Made.write(folder.resolve("empty/photo.txt"), "Nothing here.").getParent());
        assertThat(text("#failure")).contains("No results in", "photo.txt");
        assertThat(buildNames()).isEmpty();
    }

    @Test
    void aBuildIsRenamedDescribedFoundAndRemovedWithUndo() {
        importAsProposed(Made.pgbench(folder.resolve("first"), 1, 0, 1, _ -> 100));
        click("#builds .build-detail");
        push(KeyCode.F2);
        fill("#answer", "pg-18");
        click("#confirm");
        click("#tab-details");
        fill("#fact-tags", "nightly");
        fill("#build-search", "night");
        assertThat(lookup("#builds").queryListView().getItems()).hasSize(1);
        assertThat(Cli.json("list", "--store", store())
                        .at("/builds/0/facts/tags")
                        .asString())
                .isEqualTo("nightly");

        click("#builds .build-detail");
        push(KeyCode.DELETE);
        assertThat(buildNames()).isEmpty();
        click("#undo");
        assertThat(buildNames()).containsExactly("pg-18");
        click("#builds .build-detail");
        push(KeyCode.DELETE);
        assertThat(buildNames()).isEmpty();
        quit();
        start();
        assertThat(Cli.json("list", "--store", store()).get("builds")).isEmpty();
    }

    @Test
    void aRescanAddsNewRunsAndNeverLosesOldOnes() throws IOException {
        Path source = Made.pgbench(folder.resolve("nightly"), 1, 0, 1, _ -> 100);
        importAsProposed(source);
        interact(() -> new BuildActions(session()).describe(session().builds().getFirst(), Fact.COMMIT, "abc123"));
        Made.pgbench(source, 2, 50, 1, _ -> 110);
        rescan();
        assertThat(session().builds())
                .singleElement()
                .satisfies(build -> assertThat(List.of(build.name(), build.runs(), build.fact(Fact.COMMIT)))
                        .isEqualTo(List.of("nightly", 2, "abc123")));
        Files.delete(source.resolve("run-1/pgbench_log.4001"));
        rescan();
        assertThat(session().builds()).map(BuildInfo::runs).containsExactly(2, 1);
    }

    @Test
    void seriesAreComparedInsideOneBuild() {
        importAsProposed(Made.jmh(
                folder.resolve("engines"),
                Stream.of("a", "b", "c")
                        .map(engine -> Made.benchmark(
                                "B.run",
                                Map.of("engine", engine),
                                "ms/op",
                                Made.forks(random, 4, engine.equals("b") ? 15 : 10, 0.001)))
                        .toList()));
        click("#along");
        click("engine");
        assertThat(text("#answer-line"))
                .startsWith("engine=b is worse in 1 of 1 measurement. engine=c is the same as engine=a");
        click("#screen-build");
        click("B.run [avgt, engine=a]");
        push(KeyCode.SHIFT, KeyCode.DOWN);
        settle();
        click("#pair");
        assertThat(words("#rows")).containsPattern("\\+(4\\.9|5\\.0)\\d ms").contains("+50%");
    }

    @Test
    void twoSeriesArePickedByKeyboardAlone() {
        click("#samples");
        shortcut(KeyCode.T);
        for (int steps : List.of(1, 2)) {
            type(KeyCode.TAB, steps);
            settle();
            type(KeyCode.DOWN, 3 + steps);
            push(KeyCode.ENTER);
            settle();
        }
        type(KeyCode.TAB, 2);
        push(KeyCode.ENTER);
        settle();
        assertThat(session().selection().series()).hasSize(2);
    }

    @Test
    void aStaleResultNeverReplacesANewerOne() {
        Deque<Runnable> work = new ArrayDeque<>();
        try (Session session = new Session(folder.resolve("other.db"), work::add, work::add, Runnable::run)) {
            List<String> shown = new ArrayList<>();
            Jobs.Latest latest = session.jobs().new Latest();
            latest.run(
                    "Old",
                    _ -> {
                        latest.run("New", _ -> "new", shown::add);
                        work.removeLast().run();
                        return "old";
                    },
                    shown::add);
            work.removeLast().run();
            assertThat(shown).containsExactly("new");
        }
    }

    private void rescan() {
        clickOn((Node node) -> "Rescan the source for new runs".equals(node.getAccessibleText()));
        settle();
    }

    private List<String> proposedNames() {
        return lookup(".draft-name").queryAllAs(TextField.class).stream()
                .map(TextField::getText)
                .distinct()
                .toList();
    }
}
