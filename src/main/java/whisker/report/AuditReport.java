package whisker.report;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import whisker.audit.Audit;
import whisker.audit.Finding;
import whisker.model.Build;
import whisker.model.Diagnostic;

/** The findings of the method checks. They are its diagnostics too, so only JSON repeats them as such. */
public record AuditReport(Audit audit) implements Report {
    public static TextTable sideBySide(Finding finding) {
        TextTable table = new TextTable().text(finding.sideBySide().getFirst().toArray(String[]::new));
        finding.sideBySide().stream().skip(1).forEach(table::row);
        return table;
    }

    @Override
    public void write(Page page) {
        page.heading(audit.headline());
        page.paragraph(audit.study().caveats());
        for (Finding finding : audit.findings()) {
            page.heading(finding.check().title() + " (" + finding.check().code() + ")");
            page.paragraph(
                    finding.evidence(),
                    finding.check().effect(),
                    finding.check().remedy());
            if (!finding.sideBySide().isEmpty()) {
                page.table(sideBySide(finding));
            }
        }
        page.paragraph(audit.unknowns(), audit.passes());
    }

    @Override
    public void write(JsonOut json) {
        json.texts("builds", audit.study().builds().stream().map(Build::name).toList())
                .texts("caveats", audit.study().caveats())
                .objects(
                        "checks",
                        audit.results(),
                        result -> json.text("code", result.check().code())
                                .text("outcome", result.outcome().key())
                                .text("lacks", result.lacks().isEmpty() ? null : result.lacks()))
                .objects(
                        "findings",
                        audit.findings(),
                        finding -> json.text("code", finding.check().code())
                                .text("evidence", finding.evidence())
                                .text("effect", finding.check().effect())
                                .text("remedy", finding.check().remedy())
                                .number(
                                        "from",
                                        finding.trim().isWhole()
                                                ? Double.NaN
                                                : finding.trim().from())
                                .texts(
                                        "series",
                                        finding.places().stream()
                                                .map(place ->
                                                        place.series().id().tool() + ":"
                                                                + place.series().label())
                                                .distinct()
                                                .toList()));
    }

    @Override
    public void write(CsvOut csv) {
        csv.row("code", "outcome", "message");
        audit.findings().forEach(finding -> csv.row(finding.check().code(), Audit.Outcome.WARNS.key(), finding.text()));
        audit.results().stream()
                .filter(result -> result.outcome() != Audit.Outcome.WARNS)
                .forEach(result ->
                        csv.row(result.check().code(), result.outcome().key(), result.lacks()));
    }

    @Override
    public List<Diagnostic> diagnostics() {
        return Stream.concat(audit.diagnostics().stream(), ofReading().stream()).toList();
    }

    /** What the readers had to say, apart from what a check says again. */
    public List<Diagnostic> ofReading() {
        Set<String> checked =
                audit.results().stream().map(result -> result.check().code()).collect(toSet());
        return audit.study().diagnostics().stream()
                .filter(note -> !checked.contains(note.code()))
                .toList();
    }
}
