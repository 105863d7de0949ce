package whisker.report;

import java.util.List;
import java.util.TreeMap;
import whisker.model.BuildInfo;
import whisker.model.Diagnostic;
import whisker.model.Fact;
import whisker.model.Reruns;
import whisker.text.Dates;
import whisker.text.Quantities;

/** The builds of a store. */
public record BuildListReport(List<BuildInfo> builds) implements Report {
    @Override
    public void write(Page page) {
        if (builds.isEmpty()) {
            page.paragraph("The store holds no builds. Add some with: whisker import PATH");
            return;
        }
        TextTable table = new TextTable()
                .text("Build", "Tools")
                .numbers("Series", "Runs")
                .text("Imported", "Tags", "Note", "Source");
        Reruns reruns = new Reruns(builds);
        builds.forEach(build -> table.row(
                build.name(),
                String.join(", ", build.tools()),
                Quantities.count(build.series()),
                Quantities.count(build.runs()),
                Dates.minute(build.imported()),
                build.fact(Fact.TAGS),
                reruns.note(build),
                build.source()));
        page.table(table);
    }

    @Override
    public void write(JsonOut json) {
        Reruns reruns = new Reruns(builds);
        json.objects(
                "builds",
                builds,
                build -> json.text("name", build.name())
                        .texts("tools", build.tools())
                        .count("series", build.series())
                        .count("runs", build.runs())
                        .text("imported", build.imported().toString())
                        .text("source", build.source())
                        .text(
                                "supersedes",
                                reruns.supersedes(build).map(BuildInfo::name).orElse(null))
                        .text(
                                "supersededBy",
                                reruns.supersededBy(build).map(BuildInfo::name).orElse(null))
                        .object("facts", () -> new TreeMap<>(build.facts()).forEach(json::text)));
    }

    @Override
    public void write(CsvOut csv) {
        csv.row("build", "tools", "series", "runs", "imported", "source", "superseded_by");
        Reruns reruns = new Reruns(builds);
        builds.forEach(build -> csv.row(
                build.name(),
                String.join(" ", build.tools()),
                build.series(),
                build.runs(),
                build.imported(),
                build.source(),
                reruns.supersededBy(build).map(BuildInfo::name).orElse("")));
    }

    @Override
    public List<Diagnostic> diagnostics() {
        return List.of();
    }
}
