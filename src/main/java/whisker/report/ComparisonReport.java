package whisker.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.analysis.Change;
import whisker.analysis.Comparison;
import whisker.analysis.Control;
import whisker.analysis.Estimate;
import whisker.analysis.Explanation;
import whisker.analysis.Headline;
import whisker.analysis.Overall;
import whisker.analysis.Row;
import whisker.analysis.RowSet;
import whisker.analysis.SecondOpinions;
import whisker.analysis.Study;
import whisker.model.Diagnostic;
import whisker.model.Parallel;
import whisker.model.Verdict;
import whisker.text.Names;
import whisker.text.Quantities;

/**
 * The comparisons of a study.
 *
 * @param explained whether people get each row's reasons and second opinions too
 * @param differences whether people get each change in its unit as well as in percent
 * @param notes what the caller has to add, such as how it chose the baseline
 */
public record ComparisonReport(Study study, boolean explained, boolean differences, List<Diagnostic> notes)
        implements Report {
    /** Some rows of a study with its caveats, for the clipboard. */
    public static TextTable table(Study study, List<RowSet> sets, boolean differences) {
        List<Map.Entry<String, Row>> rows = sets.stream()
                .flatMap(set -> set.byBuild().entrySet().stream())
                .map(row -> Map.entry(study.builds().get(row.getKey()).name(), row.getValue()))
                .toList();
        return table(
                        study,
                        rows,
                        study.comparisons().size() == 1
                                ? study.builds().getLast().name()
                                : "",
                        differences)
                .noting(study.caveats());
    }

    public static TextTable table(Study study, Comparison comparison, List<Row> rows, boolean differences) {
        String candidate = comparison.candidate().name();
        return table(study, rows.stream().map(row -> Map.entry(candidate, row)).toList(), candidate, differences);
    }

    /** Each row comes with its candidate's name, which gets a column unless all have this one. */
    private static TextTable table(
            Study study, List<Map.Entry<String, Row>> rows, String candidate, boolean differences) {
        TextTable table = new TextTable()
                .text("Verdict", "Build", "Tool", "Series", "Statistic")
                .numbers(
                        study.baseline().name(),
                        candidate.isEmpty() ? "Candidate" : candidate,
                        "Difference",
                        "Change",
                        Quantities.setting(study.options().confidence()) + " interval",
                        "Against control",
                        "q");
        Map<String, Control> controls = new HashMap<>();
        study.comparisons()
                .forEach(comparison -> controls.put(comparison.candidate().name(), Control.of(comparison)));
        UnaryOperator<String> brief =
                Names.briefAmong(rows.stream().map(row -> row.getValue().pair().label()));
        Parallel.map(rows, named -> {
                    Row row = named.getValue();
                    return List.of(
                            Names.of(row.verdict()),
                            candidate.isEmpty() ? named.getKey() : "",
                            row.pair().tool(),
                            brief.apply(row.pair().label()),
                            row.statistic().key(),
                            text(row.baseline()),
                            text(row.candidate()),
                            differences && !row.statistic().isShare()
                                    ? Quantities.difference(row.difference(), row.unit())
                                    : "",
                            row.changeText(),
                            row.intervalText(),
                            requireNonNull(controls.get(named.getKey())).text(row),
                            row.change().isTested() ? Quantities.probability(row.q()) : "");
                })
                .forEach(table::row);
        return table;
    }

    @Override
    public void write(Page page) {
        for (Comparison comparison : study.comparisons()) {
            Headline headline = Headline.of(comparison);
            page.heading(headline.answer());
            page.paragraph(Stream.concat(Stream.of(headline.detail()), study.caveats().stream())
                    .toList());
            page.table(table(study, comparison, comparison.rows(), differences));
            List<String> footer = new ArrayList<>(Legend.ofRows(comparison.rows()));
            footer.add(Overall.of(comparison.rows()).text());
            if (!explained
                    && comparison.count(Verdict.INCONCLUSIVE, Verdict.POSSIBLY_WORSE, Verdict.POSSIBLY_BETTER) > 0) {
                footer.add("For each row that is still open, --explain says how many runs would settle it.");
            }
            page.paragraph(footer);
            if (explained) {
                explain(comparison, page);
            }
        }
    }

    private static void explain(Comparison comparison, Page page) {
        IdentityHashMap<Row, SecondOpinions> opinions = SecondOpinions.of(comparison.rows(), comparison.options());
        TextTable methods = new TextTable().text("Second opinion", "Assumes");
        SecondOpinions.ASSUMPTIONS.forEach(method -> methods.row(method.name(), method.assumes()));
        for (Row row : comparison.rows()) {
            List<String> lines = new ArrayList<>(Explanation.of(comparison, row));
            lines.add(Explanation.basis(row));
            SecondOpinions others = opinions.get(row);
            if (others != null) {
                lines.add(others.lines(row).stream()
                        .map(line -> line.method().name() + ": " + line.result())
                        .collect(joining(". ", "", ".")));
            }
            page.heading(row.shortName() + ": " + row.verdict().key());
            page.paragraph(lines);
        }
        page.table(methods);
    }

    @Override
    public void write(JsonOut json) {
        json.text("baseline", study.baseline().name());
        EstimateFields.write(study.options(), study.caveats(), json);
        json.objects("comparisons", study.comparisons(), comparison -> {
            IdentityHashMap<Row, SecondOpinions> opinions = SecondOpinions.of(comparison.rows(), study.options());
            Overall overall = Overall.of(comparison.rows());
            Control control = Control.of(comparison);
            json.text("candidate", comparison.candidate().name())
                    .text("headline", Headline.of(comparison).text())
                    .object(
                            "geometricMean",
                            () -> json.number("slowdown", overall.slowdown()).count("series", overall.series()))
                    .objects("rows", comparison.rows(), row -> {
                        write(row, json);
                        json.number("againstControl", control.relative(row))
                                .text("explanation", String.join(" ", Explanation.of(comparison, row)))
                                .object("secondOpinions", opinions.get(row), others -> write(others, json));
                    });
        });
        json.object(
                "secondOpinionsAssume",
                () -> SecondOpinions.ASSUMPTIONS.forEach(method -> json.text(method.key(), method.assumes())));
    }

    private static void write(Row row, JsonOut json) {
        json.text("tool", row.pair().tool())
                .text("series", row.pair().label())
                .text("statistic", row.statistic().key())
                .text("unit", row.unit().symbol())
                .text("better", row.better().name().toLowerCase(Locale.ROOT))
                .object("baseline", row.baseline(), side -> write(side, json))
                .object("candidate", row.candidate(), side -> write(side, json))
                .object(
                        "change",
                        () -> EstimateFields.write(
                                row.change().interval(),
                                json.number("value", row.change().value())))
                .number("difference", row.difference())
                .number("p", row.change().p())
                .number("q", row.q())
                .text("verdict", row.verdict().key())
                .object(
                        "test",
                        row.sharpness(),
                        test -> json.text("noiseSource", test.source().key())
                                .object(
                                        "remembered",
                                        test.remembered(),
                                        past -> json.count("builds", past.builds())
                                                .count("runs", past.runs())
                                                .flag("machineKnown", past.machineKnown()))
                                .number("runNoise", test.runNoise())
                                .text("schedule", test.schedule().key())
                                .number("detectable", test.detectable())
                                .count("runsNeeded", test.runsNeeded() == 0 ? Double.NaN : test.runsNeeded())
                                .object(
                                        "withinRuns",
                                        test.withinRuns().isKnown() ? test.withinRuns() : null,
                                        within -> EstimateFields.write(within, json)));
    }

    private static void write(Estimate side, JsonOut json) {
        EstimateFields.write(side, json);
        json.count("runs", side.runs().size());
    }

    private static void write(SecondOpinions others, JsonOut json) {
        json.object("bootstrap", () -> EstimateFields.write(others.bootstrap(), json))
                .number("welchP", others.welchP())
                .number("mannWhitneyP", others.mannWhitneyP())
                .number("cliffsDelta", others.cliffsDelta());
    }

    @Override
    public void write(CsvOut csv) {
        csv.row(EstimateFields.joined(
                List.of("baseline", "candidate", "tool", "series", "statistic", "unit"),
                EstimateFields.headers("baseline_"),
                EstimateFields.headers("candidate_"),
                List.of("change", "change_low", "change_high", "p", "q", "verdict", "caveats")));
        String caveats = String.join(" ", study.caveats());
        for (Comparison comparison : study.comparisons()) {
            for (Row row : comparison.rows()) {
                Change change = row.change();
                csv.row(EstimateFields.joined(
                        List.of(
                                comparison.baseline().name(),
                                comparison.candidate().name(),
                                row.pair().tool(),
                                row.pair().label(),
                                row.statistic().key(),
                                row.unit().symbol()),
                        EstimateFields.cells(row.baseline()),
                        EstimateFields.cells(row.candidate()),
                        List.of(
                                change.value(),
                                change.interval().low(),
                                change.interval().high(),
                                change.p(),
                                row.q(),
                                row.verdict().key(),
                                caveats)));
            }
        }
    }

    @Override
    public List<Diagnostic> diagnostics() {
        return Stream.concat(notes.stream(), study.diagnostics().stream()).toList();
    }

    private static String text(@Nullable Estimate estimate) {
        return estimate == null ? Quantities.UNKNOWN : estimate.fullText();
    }
}
