package whisker.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import whisker.ingest.BaselineChoice;
import whisker.ingest.FoundFile;
import whisker.ingest.ImportPlan;
import whisker.ingest.PlannedBuild;
import whisker.model.Diagnostic;
import whisker.text.Quantities;

/** The builds that an import would make, before anything is read. */
public record PlanReport(ImportPlan plan) implements Report {
    @Override
    public void write(Page page) {
        for (PlannedBuild build : plan.builds()) {
            page.heading(build.name() + ": " + Quantities.count(build.results().size(), "result file"));
            page.table(table(build.files()));
        }
        if (!plan.outside().isEmpty()) {
            page.heading("In no build");
            page.table(table(plan.outside()));
        }
        List<String> names = plan.builds().stream().map(PlannedBuild::name).toList();
        List<String> notes = new ArrayList<>();
        if (names.size() > 1) {
            BaselineChoice choice = BaselineChoice.among(names, Map.of());
            notes.add("Going by names, " + names.get(choice.baseline()) + " is the baseline for "
                    + names.get(choice.candidate()) + ", because " + choice.reason() + ".");
        }
        if (plan.groupings().size() > 1) {
            notes.add("--build-by takes: " + String.join("; ", plan.groupings()) + ".");
        }
        page.paragraph(notes);
    }

    @Override
    public void write(JsonOut json) {
        Consumer<FoundFile> file = found ->
                json.text("path", found.path()).flag("result", found.isResult()).text("note", found.note());
        json.objects(
                        "builds",
                        plan.builds(),
                        build -> json.text("name", build.name()).objects("files", build.files(), file))
                .objects("outside", plan.outside(), file)
                .texts("groupings", plan.groupings());
    }

    @Override
    public void write(CsvOut csv) {
        csv.row("build", "path", "result", "note");
        plan.builds()
                .forEach(build -> build.files()
                        .forEach(file -> csv.row(build.name(), file.path(), file.isResult(), file.note())));
        plan.outside().forEach(file -> csv.row("", file.path(), file.isResult(), file.note()));
    }

    @Override
    public List<Diagnostic> diagnostics() {
        return List.of();
    }

    private static TextTable table(List<FoundFile> files) {
        TextTable table = new TextTable().text("File", "Format", "Passed over because");
        files.forEach(
                file -> table.row(file.path(), file.isResult() ? file.note() : "", file.isResult() ? "" : file.note()));
        return table;
    }
}
