package whisker.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import whisker.model.Diagnostic;
import whisker.model.Progress;
import whisker.model.ReadHints;
import whisker.model.Run;
import whisker.model.Span;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.workspace.Workspace;

/** whisker.yaml, and the hints that go before it. */
class DescriptionsTest {
    @TempDir
    Path folder;

    @Test
    void itGivesTheBuildsFactsAndEachRunsStartAndOutcome() {
        Fixtures.write(folder, "whisker.yaml", Fixtures.bytes(Fixtures.written("whisker.yaml")));
        Fixtures.write(folder, "run-1/jmh.json", Fixtures.jmh("a.B.c", 1, 2));
        Fixtures.write(folder, "run-2/jmh.json", Fixtures.jmh("a.B.c", 3, 4));
        Fixtures.copy(Fixtures.recorded("hdr-hlog-us-absolute-time"), folder, "");

        Imported build = Imported.from(folder);

        assertThat(build.build().name()).isEqualTo("nightly");
        assertThat(build.build().info().facts())
                .isEqualTo(Map.of(
                        "commit",
                        "0123456",
                        "machine",
                        "bench-2",
                        "versions",
                        "jdk 25, postgres 18.1",
                        "tags",
                        "nightly, x86"));
        assertThat(build.series("latency").unit()).isEqualTo(Unit.US);
        List<Run> runs = build.series("a.B.c [avgt]").series().runs();
        assertThat(runs).extracting(Run::finished).containsExactly(true, false);
        assertThat(Span.startOf(runs.getFirst().invocation().span()))
                .isEqualTo(Instant.parse("2027-01-02T10:00:00Z").getEpochSecond() * 1_000_000);
        assertThat(runs.getFirst().invocation().details())
                .containsEntry("output check", "passed")
                .containsEntry("exit status", "0");
        assertThat(build.diagnostic(Diagnostic.DID_NOT_FINISH).message()).contains("137");
    }

    @Test
    void runsOfDifferentCommitsAreNotPooled() {
        for (int run = 1; run <= 2; run++) {
            Fixtures.write(folder, "run-" + run + "/whisker.yaml", "commit: c" + run);
            Fixtures.write(folder, "run-" + run + "/jmh.json", Fixtures.jmh("a.B.c", run));
        }

        assertThat(Imported.from(folder).labels())
                .containsExactly("a.B.c [avgt, commit=c1]", "a.B.c [avgt, commit=c2]");
    }

    @Test
    void oneAboveSeveralBuildsNamesTheirColumnsAndNotThem() {
        Fixtures.write(folder, "whisker.yaml", "name: all\nunit: ms\ncolumns: {value: cost}\n");
        Fixtures.write(folder, "old/a.csv", "id,cost\n1,3\n2,5\n");
        Fixtures.write(folder, "new/a.csv", "id,cost\n1,30\n2,50\n");

        assertThat(ImportPlan.propose(List.of(folder), new Progress()).builds())
                .extracting(
                        PlannedBuild::name,
                        build -> Imported.of(build).value("latency", Statistic.MEAN),
                        build -> Imported.of(build).series("latency").unit())
                .containsExactly(tuple("new", 40.0, Unit.MS), tuple("old", 4.0, Unit.MS));
    }

    @Test
    void importingAgainAfterItOrTheHintsChangedGivesTheNewNumbers() {
        Fixtures.write(folder, "a.csv", "latency\n3\n5\n");
        try (Workspace workspace = Workspace.temporary()) {
            BiFunction<String, String, String> importWith = (inFile, hinted) -> {
                Fixtures.write(folder, "whisker.yaml", "unit: " + inFile);
                PlannedBuild plan = ImportPlan.propose(List.of(folder), new Progress())
                        .builds()
                        .getFirst()
                        .with(new ReadHints(hinted, "", "", ""));
                Workspace.Imported result =
                        workspace.importAll(List.of(plan), new Progress()).getFirst();
                return workspace
                                .load(result.build())
                                .series()
                                .getFirst()
                                .spec()
                                .unit()
                                .symbol()
                        + (result.isNew() ? " new" : " stored");
            };

            assertThat(List.of(
                            importWith.apply("ms", ""),
                            importWith.apply("ms", ""),
                            importWith.apply("us", ""),
                            importWith.apply("us", "ns")))
                    .containsExactly("ms new", "ms stored", "us new", "ns new");
        }
    }

    @Test
    void numberedFoldersThatNameThemselvesAreBuildsAndOthersAreRepeats(@TempDir Path own) {
        for (int number = 1; number <= 2; number++) {
            for (String kind : List.of("named", "plain")) {
                Fixtures.write(own, kind + "/0" + number + "/jmh.json", Fixtures.jmh("a.B.c", number, number + 1));
                Fixtures.write(
                        own,
                        kind + "/0" + number + "/whisker.yaml",
                        "name: " + (kind.equals("named") ? "host-" + number : "nightly"));
            }
        }
        assertThat(ImportPlan.propose(List.of(own.resolve("named")), new Progress())
                        .builds())
                .extracting(PlannedBuild::name)
                .containsExactly("host-1", "host-2");
        assertThat(ImportPlan.propose(List.of(own.resolve("plain")), new Progress())
                        .builds())
                .hasSize(1);
    }
}
