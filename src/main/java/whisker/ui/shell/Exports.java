package whisker.ui.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import whisker.analysis.Focus;
import whisker.analysis.Options;
import whisker.model.Build;
import whisker.model.Progress;
import whisker.report.OutputFormat;
import whisker.report.Report;
import whisker.review.Attachment;
import whisker.review.DataType;
import whisker.review.PullRequestComment;
import whisker.review.Redaction;
import whisker.review.Review;
import whisker.review.ReviewType;
import whisker.text.Names;
import whisker.ui.common.Desk;
import whisker.ui.common.Sheets;
import whisker.ui.common.Widgets;
import whisker.workspace.SafeFile;

/** Sends what a screen shows out of the window: reviews, tables and raw values. */
final class Exports {
    /**
     * What a screen shows.
     *
     * @param builds reads them afresh, off the UI thread
     * @param selected the series of the chart, if there is one
     */
    record Shown(String name, Supplier<List<Build>> builds, Options options, Optional<Focus> selected) {}

    /** A screen's table, worked out again from builds that are fit to leave. */
    interface Table {
        Report of(List<Build> redacted, Options options, Progress progress);
    }

    private final Desk desk;

    Exports(Desk desk) {
        this.desk = desk;
    }

    void table(Shown shown, String subject, Table table, OutputFormat format) {
        String extension =
                format == OutputFormat.MARKDOWN ? "md" : format.name().toLowerCase(Locale.ROOT);
        desk.export(
                subject + "." + extension,
                progress ->
                        out -> out.write(text(shown, table, format, progress).getBytes(UTF_8)));
    }

    void copyTable(Shown shown, String subject, Table table, OutputFormat format) {
        copy(subject, progress -> text(shown, table, format, progress));
    }

    void review(Shown shown, ReviewType type, List<Path> attached) {
        desk.export(Names.forFile(shown.name) + type.extension(), (file, progress) -> {
            List<Build> builds = shown.builds.get();
            List<Attachment> attachments = type == ReviewType.ZIP ? Attachment.gather(builds, attached) : List.of();
            Review review = Review.of(builds, shown.options, progress);
            SafeFile.write(file, out -> type.write(review, attachments, out, progress));
            return "Wrote " + file + "." + Attachment.note(attachments);
        });
    }

    void copyComment(Shown shown) {
        copy(
                "comment for a pull request",
                progress -> PullRequestComment.of(Review.of(shown.builds.get(), shown.options, progress)));
    }

    /** Asks for scripts to attach first. */
    void bundle(Shown shown) {
        ObservableList<Path> attached = FXCollections.observableArrayList();
        VBox rows = new VBox(2);
        attached.subscribe(() -> rows.getChildren()
                .setAll(attached.stream()
                        .map(file -> Widgets.row(
                                8,
                                new FontIcon(Feather.PAPERCLIP),
                                Widgets.name(String.valueOf(file.getFileName()), file.toString()),
                                Widgets.spacer(),
                                Widgets.iconButton(
                                        Feather.X, "Do not attach " + file.getFileName(), () -> attached.remove(file))))
                        .toList()));
        Button attach = Widgets.button(
                Feather.PLUS,
                "Attach scripts…",
                () -> desk.picker().files().stream()
                        .filter(file -> !attached.contains(file))
                        .forEach(attached::add));
        attach.setId("attach");
        VBox content = new VBox(
                12,
                Widgets.paragraph(
                        "One .zip with the report, every raw sample, the settings, the hashes and any round's plan."
                                + " Another analyst opens it in Whisker and gets the same comparison."),
                Widgets.paragraph("Absolute paths and credentials are taken out, also of what you attach.", "muted"),
                rows,
                attach);
        content.setPrefWidth(480);
        desk.sheets()
                .show(new Sheets.Sheet(
                        "Export a bundle",
                        content,
                        "Save…",
                        new SimpleStringProperty(""),
                        () -> review(shown, ReviewType.ZIP, List.copyOf(attached))));
    }

    /** A table of percentiles is of the selected series in the last build; the other kinds hold everything. */
    void data(Shown shown, DataType type) {
        Optional<Focus.Side> one = shown.selected
                .filter(_ -> type == DataType.HGRM)
                .map(focus -> focus.sides().getLast());
        Supplier<List<Build>> builds = one.isEmpty()
                ? shown.builds
                : () -> List.of(one.get().build().with(List.of(one.get().series())));
        desk.export(
                Names.forFile(one.map(side -> side.build().name() + " " + Names.brief(side.series()))
                                .orElse(shown.name + " samples"))
                        + type.extension(),
                progress -> out -> type.write(builds.get(), shown.options, out, progress));
    }

    private static String text(Shown shown, Table table, OutputFormat format, Progress progress) {
        return table.of(Redaction.of(shown.builds.get()), shown.options, progress)
                .text(format);
    }

    private void copy(String subject, Function<Progress, String> text) {
        desk.session().jobs().read("Copying", text, copied -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, copied));
            desk.session().notices().say("Copied the " + subject + ".");
        });
    }
}
