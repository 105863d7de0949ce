package whisker.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import whisker.ingest.FoundFile;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.Diagnostic;
import whisker.model.FileReceipt;
import whisker.model.Reruns;
import whisker.text.Quantities;

/**
 * The receipt of an import: what became of every file.
 *
 * @param outside files that belong to no build
 */
public record ImportReport(List<Entry> entries, List<FoundFile> outside, Reruns reruns) implements Report {
    /** A build, and whether this import made it. */
    public record Entry(Build build, boolean isNew) {}

    @Override
    public void write(Page page) {
        for (Entry entry : entries) {
            BuildInfo info = entry.build.info();
            page.heading(info.name() + ": " + (entry.isNew ? "stored" : "already in the store") + ", "
                    + Quantities.count(info.series(), "series") + ", up to " + Quantities.count(info.runs(), "run"));
            if (entry.isNew) {
                TextTable table = new TextTable()
                        .text("File", "Status")
                        .numbers("Records", "Left out")
                        .text("Note");
                entry.build
                        .files()
                        .forEach(file -> table.row(
                                file.path(),
                                file.status().key().replace('-', ' '),
                                count(file.records()),
                                count(file.rejected()),
                                file.note()));
                page.table(table);
            }
        }
        page.paragraph(outside.stream()
                .map(file -> file.path() + " is in no build: " + file.note() + ".")
                .toList());
    }

    @Override
    public void write(JsonOut json) {
        json.objects(
                        "builds",
                        entries,
                        entry -> json.text("name", entry.build.name())
                                .flag("new", entry.isNew)
                                .count("series", entry.build.info().series())
                                .count("runs", entry.build.info().runs())
                                .objects(
                                        "files",
                                        entry.build.files(),
                                        file -> json.text("path", file.path())
                                                .text("status", file.status().key())
                                                .text("note", file.note())
                                                .count("bytes", (double) file.bytes())
                                                .text("hash", file.hash())
                                                .count("records", (double) file.records())
                                                .count("rejected", (double) file.rejected())))
                .objects(
                        "outside",
                        outside,
                        file -> json.text("path", file.path()).text("note", file.note()));
    }

    @Override
    public void write(CsvOut csv) {
        csv.row("build", "path", "status", "records", "rejected", "note");
        entries.forEach(entry -> entry.build
                .files()
                .forEach(file -> csv.row(
                        entry.build.name(),
                        file.path(),
                        file.status().key(),
                        file.records(),
                        file.rejected(),
                        file.note())));
        outside.forEach(file -> csv.row("", file.path(), FileReceipt.Status.NOT_A_RESULT.key(), 0, 0, file.note()));
    }

    @Override
    public List<Diagnostic> diagnostics() {
        return entries.stream()
                .flatMap(entry -> Stream.concat(rerun(entry).stream(), entry.build.locatedDiagnostics().stream()))
                .toList();
    }

    private Optional<Diagnostic> rerun(Entry entry) {
        return reruns.supersedes(entry.build.info())
                .filter(_ -> entry.isNew)
                .map(old -> Diagnostic.info(
                        "rerun",
                        entry.build.name() + " supersedes " + old.name()
                                + ", which stays in the store. If it is another build, rename it."));
    }

    private static String count(long count) {
        return count == 0 ? "" : Quantities.count(count);
    }
}
