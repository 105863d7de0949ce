package whisker.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import whisker.analysis.SeriesSummary;
import whisker.ingest.Fixtures;
import whisker.ingest.Imported;
import whisker.model.Statistic;
import whisker.model.Unit;

/** Holds every recorded case against answers that a separate script computed. Series are found by their figures. */
class RecordedOutputTest {
    private static final List<Statistic> PERCENTILES = List.of(Statistic.P50, Statistic.P95, Statistic.P99);

    static List<String> cases() throws IOException {
        try (Stream<Path> folders = Files.list(Fixtures.ROOT.resolve("recorded"))) {
            return folders.map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void givesTheRightValues(String name) throws IOException {
        Imported imported = Imported.from(Fixtures.recorded(name));

        List<Tree> expected = expected(name);
        assertThat(expected).isNotEmpty();
        for (Tree want : expected) {
            assertThat(imported.all())
                    .as(want.text("name") + " among " + imported.figures())
                    .anyMatch(got -> matches(want, got));
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void countsARunOnceHoweverManyFormsItWasSavedIn(String name) {
        Imported imported = Imported.from(Fixtures.recorded(name));

        assertThat(imported.codes()).doesNotContain("poorer-evidence", "unreadable-file");
        assertThat(imported.all())
                .allSatisfy(one -> assertThat(one.series().variant()).allMatch(trait -> trait.startsWith("method=")));
    }

    private static List<Tree> expected(String name) throws IOException {
        try (JsonParser in = new JsonFactory()
                .createParser(
                        ObjectReadContext.empty(),
                        Files.readString(Fixtures.recorded(name).resolve("expected.json")))) {
            in.nextToken();
            return Tree.of(in).items();
        }
    }

    private static boolean matches(Tree want, SeriesSummary got) {
        Unit unit = Unit.of(want.text("unit"));
        if ((want.has("count") && got.count() != want.number("count"))
                || (want.number("failed") > 0 && got.failed() != want.number("failed"))
                || (want.number("runs") > 1 && got.runs() != want.number("runs"))) {
            return false;
        }
        double factor = got.unit().equals(Unit.UNKNOWN)
                ? 1
                : got.unit().convertsTo(unit) ? got.unit().factorTo(unit) : Double.NaN;
        if (!want.has("p50")) {
            return !want.has("mean")
                    || Math.abs(Imported.value(got, Statistic.MEAN) * factor / want.number("mean") - 1) < 1e-6;
        }
        Tree lowest = want.has("lowest") ? want.get("lowest") : want;
        return PERCENTILES.stream().allMatch(percentile -> {
            double value = Imported.value(got, percentile) * factor;
            return value >= lowest.number(percentile.key()) * (1 - 1e-9)
                    && value <= want.number(percentile.key()) * (1 + 1e-9);
        });
    }
}
