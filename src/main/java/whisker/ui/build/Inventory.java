package whisker.ui.build;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import whisker.model.Build;
import whisker.model.FileReceipt;
import whisker.model.LeftOut;
import whisker.model.Span;
import whisker.model.Unit;
import whisker.report.TextTable;
import whisker.text.Dates;
import whisker.text.Names;
import whisker.text.Quantities;
import whisker.ui.common.Cells;
import whisker.ui.common.Desk;
import whisker.ui.common.Tables;
import whisker.ui.common.Widgets;

/** The tables of a build's runs and of its files. */
final class Inventory {
    private static final int MOST_NOTES = 100;

    private Inventory() {}

    static Node runs(Desk desk, BuildModel model) {
        TableView<BuildModel.RunEntry> table = Tables.of("Runs");
        table.setId("runs");
        Function<BuildModel.RunEntry, Optional<Span>> span =
                entry -> Optional.ofNullable(entry.run().invocation().span());
        Function<BuildModel.RunEntry, String> started = entry ->
                span.apply(entry).filter(Span::isWallClock).map(Dates::minute).orElse("");
        Function<BuildModel.RunEntry, String> length = entry -> span.apply(entry)
                .map(own -> Quantities.of(own.seconds(), Unit.S))
                .orElse("");
        table.getColumns()
                .addAll(List.of(
                        Tables.name("Run", 400, BuildModel.RunEntry::label),
                        Tables.text("Tool", 80, entry -> entry.series().id().tool()),
                        Tables.text("Started", 130, started),
                        Tables.number(
                                "Length",
                                80,
                                entry -> span.apply(entry).map(Span::seconds).orElse(0.0),
                                length),
                        Tables.text("State", 220, BuildModel.RunEntry::state)));
        table.setRowFactory(_ -> {
            TableRow<BuildModel.RunEntry> row = new TableRow<>();
            row.itemProperty()
                    .subscribe(entry -> row.pseudoClassStateChanged(
                            PseudoClass.getPseudoClass("left-out"),
                            entry != null && !entry.reasonLeftOut().isEmpty()));
            return row;
        });
        Tables.copyable(
                table,
                rows -> {
                    TextTable text = new TextTable()
                            .text("Run", "Started")
                            .numbers("Length")
                            .text("State");
                    rows.forEach(
                            entry -> text.row(entry.label(), started.apply(entry), length.apply(entry), entry.state()));
                    return text;
                },
                desk.session().notices());
        ReadOnlyObjectProperty<BuildModel.RunEntry> selected =
                table.getSelectionModel().selectedItemProperty();
        Button action = Widgets.button("", () -> {
            Build build = model.contents().get().orElseThrow().stored();
            BuildModel.RunEntry entry = selected.get();
            if (entry.reasonLeftOut().isEmpty()) {
                desk.askToLeaveOut(build, entry.series(), entry.run());
            } else {
                desk.actions().bringBack(build.info(), LeftOut.of(entry.series(), entry.run(), entry.reasonLeftOut()));
            }
        });
        action.setId("leave-out");
        action.textProperty()
                .bind(selected.map(entry -> entry.reasonLeftOut().isEmpty() ? "Leave out…" : "Count again")
                        .orElse("Leave out…"));
        action.disableProperty().bind(selected.isNull());
        model.contents()
                .subscribe(contents -> table.getItems()
                        .setAll(contents.map(BuildModel.Contents::runs).orElse(List.of())));
        HBox bar = Widgets.row(
                8,
                Widgets.label(
                        "A run that is left out stays in the store, and shows in grey with your reason.", "muted"),
                Widgets.spacer(),
                action);
        return new VBox(Widgets.styled(bar, "filter-bar", "padded"), Widgets.grown(table));
    }

    static Node files(Desk desk, BuildModel model) {
        TableView<FileReceipt> table = Tables.of("Source files");
        table.setId("files");
        Function<FileReceipt, String> status =
                file -> Names.capitalised(file.status().key().replace('-', ' '));
        Function<FileReceipt, String> hash = file -> requireNonNullElse(file.hash(), "");
        table.getColumns()
                .addAll(List.of(
                        Tables.name("File", 260, FileReceipt::path),
                        Tables.text("Status", 100, status),
                        Tables.text("Format or reason", 200, FileReceipt::note),
                        Tables.number(
                                "Records",
                                84,
                                file -> (double) file.records(),
                                file -> file.records() == 0 ? "" : Quantities.count(file.records())),
                        Tables.number(
                                "Left out",
                                72,
                                file -> (double) file.rejected(),
                                file -> file.rejected() == 0 ? "" : Quantities.count(file.rejected())),
                        Tables.number(
                                "Size", 76, file -> (double) file.bytes(), file -> Quantities.bytes(file.bytes())),
                        Tables.text("Hash", 160, hash)));
        Tables.copyable(
                table,
                rows -> {
                    TextTable text = new TextTable().text("File", "Status", "Format or reason", "Hash");
                    rows.forEach(file -> text.row(file.path(), status.apply(file), file.note(), hash.apply(file)));
                    return text;
                },
                desk.session().notices());
        VBox notes = Widgets.styled(new VBox(8), "page");
        ScrollPane scrolled = Widgets.shownWhen(Widgets.scrolling(notes), Bindings.isNotEmpty(notes.getChildren()));
        scrolled.setMaxHeight(170);
        model.contents().subscribe(contents -> {
            table.getItems().setAll(contents.map(own -> own.stored().files()).orElse(List.of()));
            notes.getChildren()
                    .setAll(contents.map(own -> own.summary().diagnostics()).orElse(List.of()).stream()
                            .limit(MOST_NOTES)
                            .map(Cells::diagnostic)
                            .toList());
            scrolled.setMinHeight(Math.min(170, 30 + 40 * notes.getChildren().size()));
        });
        return new VBox(scrolled, Widgets.grown(table));
    }
}
