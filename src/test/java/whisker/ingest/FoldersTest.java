package whisker.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whisker.model.FileReceipt;
import whisker.model.Progress;
import whisker.model.WhiskerException;

/** From a folder to builds, runs and variants. */
class FoldersTest {
    @TempDir
    Path folder;

    private int written;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "before/run-1/a.json before/run-2/a.json after/run-1/a.json after/run-2/a.json | after before",
                "run-1/old.json run-1/new.json run-2/old.json run-2/new.json | new old",
                "results/1.3/01/a.json results/1.5/a.json | 1.3 1.5",
                "jdk-21/arm64/jmh/graal/a.json jdk-21/arm64/jmh/hotspot/a.json | graal hotspot",
                "before_stats.json after_stats.json | after before",
                "20260823_141500/a.json 20260823_151500/a.json | 20260823_141500 20260823_151500",
                "20260823/login.json 20260823/search.json 20260824/login.json 20260824/search.json | 20260823 20260824",
                "main/20260823_1415/a.json main/20260823_1515/a.json fix/20260823_1615/a.json | fix main",
                "jmh_2016-06-26.json jmh_2017-12-01.json | 2016-06-26 2017-12-01",
                "users-4/v1/a.json users-4/v2/a.json users-8/v1/a.json users-8/v2/a.json | v1 v2",
                "baseline/a.json tries/iter-001/a.json tries/iter-002/a.json | baseline iter-001 iter-002",
                "run-1/a.json run-2/a.json | shop",
                "node1.json node2.json | shop"
            })
    void aFolderSplitsWhereItsAuthorMeant(String paths, String builds) {
        assertThat(propose(paths).builds()).extracting(PlannedBuild::name).containsExactly(builds.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "run-1/a.json run-2/a.json | 1",
                "a_r1.json a_r2.json | 1",
                "trial1.json trial2.json | 1",
                "0/a.json 1/a.json 2/a.json | 1",
                "a-20260823_1415.json a-20260823_1515.json | 1",
                "users-4/a.json users-8/a.json | 2",
                "100/a.json 200/a.json | 2",
                "jmh_t1.json jmh_t2.json | 2",
                "a-20260823.json a-20260923.json | 2"
            })
    void onlyRepeatMarksMakeRuns(String paths, int series) {
        propose(paths);

        assertThat(Imported.from(folder.resolve("shop")).all())
                .hasSize(series)
                .allMatch(one -> one.runs() * series == paths.split(" ", -1).length);
    }

    @Test
    void versionsAreBuildsEvenIfEachWasSavedInAnotherFormat() {
        Fixtures.write(folder, "1.3/result.json", Fixtures.jmh("demo.Sort.ints", 1, 2));
        Fixtures.copy(Fixtures.recorded("jmh-csv"), folder, "1.5");

        assertThat(ImportPlan.propose(List.of(folder), new Progress()).builds())
                .extracting(PlannedBuild::name)
                .containsExactly("1.3", "1.5");
    }

    @Test
    void everyGroupingThatAPlanOffersCanBeChosen() {
        ImportPlan plan = propose("jdk-17/arm/a.json jdk-17/x86/a.json jdk-21/arm/a.json jdk-21/x86/a.json");

        assertThat(plan.groupings()).containsExactly("folder 1 (jdk-17, jdk-21)", "folder 2 (arm, x86)", "one build");
        assertThat(plan.groupings().stream()
                        .map(grouping ->
                                plan.regrouped(grouping).builds().getFirst().name()))
                .containsExactly("jdk-17", "arm", "shop");
        assertThat(plan.regrouped("x86").builds())
                .extracting(PlannedBuild::name)
                .containsExactly("arm", "x86");
        assertThatThrownBy(() -> plan.regrouped("colour"))
                .isInstanceOf(WhiskerException.class)
                .hasMessageContaining("folder 2 (arm, x86)");
    }

    @Test
    void repeatsCanBeMadeBuildsAndSeveralPathsOne() {
        assertThat(propose("run-1/a.json run-2/a.json").regrouped("folder").builds())
                .extracting(PlannedBuild::name)
                .containsExactly("run-1", "run-2");

        ImportPlan two = ImportPlan.oneBuildEach(
                List.of(folder.resolve("shop/run-1"), folder.resolve("shop/run-2/a.json")), new Progress());
        assertThat(Imported.of(two.regrouped("one build").builds().getFirst()).all())
                .singleElement()
                .matches(one -> one.runs() == 2);
        assertThat(two.regrouped("one build").regrouped("each path").builds()).hasSize(2);
    }

    @Test
    void datedFoldersThatMixToolsAreBuildsWithEveryFileOnTheReceipt() {
        for (String date : List.of("20260823_141500", "20260823_173000")) {
            for (String baseline : List.of("base", "new")) {
                Fixtures.copy(Fixtures.written("criterion/sum/main"), folder, date + "/criterion/sum/" + baseline);
            }
            Fixtures.copy(Fixtures.recorded("k6-json-ramping-vus"), folder, date + "/k6");
            Fixtures.write(folder, date + "/store.json", Fixtures.bytes(Fixtures.written("script/summary.json")));
            Fixtures.write(folder, date + "/info.txt", "Run on the small machine.\n");
            Fixtures.write(folder, date + "/criterion/report/index.html", "<html><td>latency_ms</td></html>");
            Fixtures.write(folder, date + "/plot.png", new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, 0, 0, 0});
        }

        ImportPlan plan = ImportPlan.propose(List.of(folder), new Progress());

        assertThat(plan.builds()).extracting(PlannedBuild::name).containsExactly("20260823_141500", "20260823_173000");
        Imported build = Imported.of(plan.builds().getFirst());
        assertThat(build.labels()).contains("sum", "all", "checkout", "get");
        assertThat(build.all()).allMatch(one -> one.runs() == 1);
        assertThat(build.build().texts()).containsExactly(entry("info.txt", "Run on the small machine.\n"));
        assertThat(build.build().files()).hasSameSizeAs(Fixtures.filesIn(folder.resolve("20260823_141500")));
        assertThat(Stream.of("k6/results.json", "k6/summary.json", "criterion/sum/base/sample.json", "plot.png")
                        .map(path -> build.file(path).status()))
                .containsExactly(
                        FileReceipt.Status.READ,
                        FileReceipt.Status.DUPLICATE,
                        FileReceipt.Status.DUPLICATE,
                        FileReceipt.Status.NOT_A_RESULT);
    }

    @Test
    void oneRunInTwoRawFormsOrBesideItsCompressedCopyCountsOnce() throws IOException {
        Fixtures.copy(Fixtures.recorded("vegeta-json"), folder, "");
        Fixtures.copy(Fixtures.recorded("vegeta-csv"), folder, "");
        Files.copy(Fixtures.recorded("vegeta-csv/results.csv.gz"), folder.resolve("results.csv.gz"));

        Imported build = Imported.from(folder);

        assertThat(build.figures())
                .isEqualTo(Imported.from(Fixtures.recorded("vegeta-json")).figures());
        assertThat(build.build().files())
                .filteredOn(file -> file.status() == FileReceipt.Status.READ)
                .hasSize(1);
    }

    @Test
    void aSummaryOfAnotherRunIsNotTakenForTheLogs() {
        Fixtures.write(folder, "smoke.json", Fixtures.bytes(Fixtures.recorded("k6-json-ramping-vus/results.json.gz")));
        Fixtures.write(folder, "soak-summary.json", Fixtures.bytes(Fixtures.recorded("k6-summary-only/summary.json")));

        assertThat(Imported.from(folder).labels()).contains("all [smoke]", "all [soak, summary]");
    }

    @Test
    void loadsAtDifferentLevelsStayApartEvenIfTheyOverlap() {
        Fixtures.write(folder, "users-4/a.jtl", Fixtures.jmeter("home", 1_790_000_000_000L, 1000, 5, 6, 7));
        Fixtures.write(folder, "users-8/a.jtl", Fixtures.jmeter("home", 1_790_000_000_000L, 1000, 8, 9, 10));

        assertThat(Imported.from(folder).labels()).contains("all [users-4]", "all [users-8]");
    }

    @ParameterizedTest
    @CsvSource({
        "after before,before,after",
        "feature main,main,feature",
        "1.10 1.9 1.2,1.9,1.10",
        "20260901 20260823,20260823,20260901"
    })
    void theBaselineFollowsWordsThenVersionsThenDates(String builds, String baseline, String candidate) {
        List<String> names = List.of(builds.split(" ", -1));

        BaselineChoice choice = BaselineChoice.among(names, Map.of());

        assertThat(List.of(names.get(choice.baseline()), names.get(choice.candidate())))
                .containsExactly(baseline, candidate);
    }

    private ImportPlan propose(String paths) {
        for (String path : paths.split(" ", -1)) {
            Fixtures.write(folder, "shop/" + path, Fixtures.jmh("a.B.c", ++written, 10));
        }
        return ImportPlan.propose(List.of(folder.resolve("shop")), new Progress());
    }
}
