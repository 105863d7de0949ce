package whisker.report;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import whisker.analysis.Headline;
import whisker.analysis.RowSet;
import whisker.analysis.Study;
import whisker.gate.Gate;
import whisker.gate.Ruling;
import whisker.gate.Standing;
import whisker.model.Diagnostic;
import whisker.model.Verdict;
import whisker.text.Names;
import whisker.text.Quantities;

/** The gate's answer. People get what stands in the way and what changed; JSON and CSV get every check. */
public record GateReport(Gate gate) implements Report {
    /** Keeps the Markdown within what a comment on a pull request may hold. */
    private static final int MOST_ROWS = 40;

    private static final Set<Verdict> CHANGED =
            Set.of(Verdict.WORSE, Verdict.POSSIBLY_WORSE, Verdict.BETTER, Verdict.ADDED);

    @Override
    public void write(Page page) {
        Study study = gate.study();
        page.heading(gate.headline());
        page.paragraph(Stream.concat(
                        study.comparisons().stream()
                                .map(comparison -> Headline.of(comparison).text()),
                        study.caveats().stream())
                .toList());
        List<Ruling> listed = gate.rulings().stream()
                .filter(ruling -> ruling.standing() != Standing.PASSED || ruling.kind() == Ruling.Kind.LIMIT)
                .toList();
        TextTable checks = new TextTable().text("Result", "Tool", "Series", "Check", "Why");
        UnaryOperator<String> brief = Names.briefAmong(listed.stream().map(Ruling::series));
        listed.stream()
                .limit(MOST_ROWS)
                .forEach(ruling -> checks.row(
                        ruling.standing().label(),
                        ruling.tool(),
                        brief.apply(ruling.series()),
                        ruling.subject(),
                        ruling.reason()));
        table(page, checks, listed.size());
        List<RowSet> changed = study.rowSets().stream()
                .filter(set -> CHANGED.contains(set.worst().verdict()))
                .toList();
        table(
                page,
                ComparisonReport.table(study, changed.stream().limit(MOST_ROWS).toList(), false),
                changed.size());
        page.paragraph(
                Double.isNaN(gate.policy().maxRegression())
                        ? ""
                        : "Slowdowns of up to "
                                + Quantities.setting(gate.policy().maxRegression()) + " are let through.",
                gate.rulings().stream()
                                .anyMatch(ruling -> ruling.kind() == Ruling.Kind.CHANGE
                                        && ruling.standing() == Standing.CANNOT_TELL)
                        ? "Run the rows marked 'Cannot tell' again, in both builds by turns."
                        : "");
    }

    private static void table(Page page, TextTable table, int rows) {
        if (rows > 0) {
            page.table(table);
        }
        if (rows > MOST_ROWS) {
            page.paragraph("And " + (rows - MOST_ROWS) + " more, which --format json lists.");
        }
    }

    @Override
    public void write(JsonOut json) {
        json.text("result", gate.standing().key())
                .number("exitCode", gate.standing().exitCode())
                .text("headline", gate.headline())
                .text("candidate", gate.candidate().name())
                .number("maxRegression", gate.policy().maxRegression())
                .objects(
                        "checks",
                        gate.rulings(),
                        ruling -> json.text("kind", ruling.kind().key())
                                .text("tool", ruling.tool().isEmpty() ? null : ruling.tool())
                                .text("series", ruling.series().isEmpty() ? null : ruling.series())
                                .text("check", ruling.subject())
                                .text("result", ruling.standing().key())
                                .text("reason", ruling.reason())
                                .object(
                                        "measured",
                                        ruling.measured(),
                                        measured -> EstimateFields.write(
                                                measured,
                                                json.text(
                                                        "unit", measured.unit().symbol()))));
        if (!gate.study().comparisons().isEmpty()) {
            new ComparisonReport(gate.study(), false, false, List.of()).write(json);
        }
    }

    @Override
    public void write(CsvOut csv) {
        csv.row(EstimateFields.joined(
                List.of("kind", "tool", "series", "check", "result", "reason", "unit"), EstimateFields.headers("")));
        for (Ruling ruling : gate.rulings()) {
            String unit =
                    ruling.measured() == null ? "" : ruling.measured().unit().symbol();
            csv.row(EstimateFields.joined(
                    List.of(
                            ruling.kind().key(),
                            ruling.tool(),
                            ruling.series(),
                            ruling.subject(),
                            ruling.standing().key(),
                            ruling.reason(),
                            unit),
                    EstimateFields.cells(ruling.measured())));
        }
    }

    @Override
    public List<Diagnostic> diagnostics() {
        return Stream.concat(gate.study().diagnostics().stream(), gate.notes().stream())
                .toList();
    }
}
