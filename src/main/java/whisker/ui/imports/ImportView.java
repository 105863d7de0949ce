package whisker.ui.imports;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import whisker.ingest.FoundFile;
import whisker.model.ReadHints;
import whisker.text.Quantities;
import whisker.ui.common.Cells;
import whisker.ui.common.Sheets;
import whisker.ui.common.Tables;
import whisker.ui.common.Widgets;

/** The sheet that shows a proposal, for as long as one is waiting. */
public final class ImportView {
    private final ImportModel model;
    private final Sheets sheets;
    private final TextField unit = new TextField();
    private final TextField valueColumn = new TextField();
    private final TextField nameColumn = new TextField();
    private final TextField timeColumn = new TextField();
    private String grouping = "";

    /** A file of the proposal, and the build that it goes to. */
    private record Entry(ObservableValue<String> build, FoundFile file) {}

    private ImportView(ImportModel model, Sheets sheets) {
        this.model = model;
        this.sheets = sheets;
    }

    public static void attach(ImportModel model, Sheets sheets) {
        ImportView view = new ImportView(model, sheets);
        model.waiting().addListener((ListChangeListener<ImportModel.Proposal>) change -> {
            if (change.next() && change.getFrom() == 0) {
                view.update(change.wasReplaced());
            }
        });
    }

    private void update(boolean regrouped) {
        if (!regrouped) {
            grouping = "";
            List.of(unit, valueColumn, nameColumn, timeColumn).forEach(TextField::clear);
        }
        if (model.waiting().isEmpty()) {
            sheets.close();
            return;
        }
        ImportModel.Proposal proposal = model.waiting().getFirst();
        Observable[] edits = proposal.drafts().stream()
                .flatMap(draft -> Stream.of(draft.name(), draft.wanted()))
                .toArray(Observable[]::new);
        Label heading = Widgets.label("Builds", "section");
        VBox content = new VBox(
                10,
                Widgets.row(8, heading, Widgets.spacer(), Widgets.label("Group by", "muted"), groupings(proposal)),
                builds(proposal),
                Widgets.label("Files", "section"),
                files(proposal),
                hints());
        content.setPrefWidth(860);
        String title = "Import " + Quantities.count(proposal.drafts().size(), "build");
        sheets.show(new Sheets.Sheet(
                title,
                content,
                "Import",
                Bindings.createStringBinding(() -> ImportModel.problem(proposal), edits),
                () -> model.store(
                        proposal,
                        new ReadHints(
                                unit.getText().strip(),
                                valueColumn.getText().strip(),
                                nameColumn.getText().strip(),
                                timeColumn.getText().strip())),
                () -> model.discard(proposal)));
    }

    private Node groupings(ImportModel.Proposal proposal) {
        ComboBox<String> choices = new ComboBox<>(FXCollections.observableArrayList(proposal.groupings()));
        choices.setId("grouping");
        choices.setAccessibleText("Group by");
        choices.setPromptText("as proposed");
        choices.setMaxWidth(420);
        if (!grouping.isEmpty()) {
            choices.setValue(grouping);
        }
        choices.valueProperty().addListener((_, _, chosen) -> {
            grouping = chosen;
            model.regroup(proposal, chosen);
        });
        return choices;
    }

    private static Node builds(ImportModel.Proposal proposal) {
        ListView<ImportModel.Draft> list = new ListView<>(FXCollections.observableArrayList(proposal.drafts()));
        list.getStyleClass().add("drafts");
        list.setFixedCellSize(38);
        list.setFocusTraversable(false);
        Widgets.fixHeight(list, Math.min(4, proposal.drafts().size()) * 38 + 4);
        list.setCellFactory(_ -> Cells.inList(ImportView::draft));
        return list;
    }

    private static Node draft(ImportModel.Draft draft) {
        CheckBox wanted = new CheckBox();
        wanted.setAccessibleText("Import " + draft.build().name());
        wanted.selectedProperty().bindBidirectional(draft.wanted());
        TextField name = new TextField();
        name.getStyleClass().add("draft-name");
        name.setAccessibleText("Name of the build " + draft.build().name());
        name.setMinWidth(240);
        name.textProperty().bindBidirectional(draft.name());
        List<FoundFile> results = draft.build().results();
        String formats =
                results.stream().map(FoundFile::note).distinct().sorted().collect(joining(", "));
        long bytes = results.stream().mapToLong(file -> file.content().size()).sum();
        return Widgets.row(
                10,
                wanted,
                name,
                Widgets.label(
                        Quantities.count(results.size(), "file") + ", " + Quantities.bytes(bytes) + "  ·  " + formats,
                        "muted"));
    }

    private static Node files(ImportModel.Proposal proposal) {
        Stream<Entry> inside = proposal.drafts().stream()
                .flatMap(draft -> draft.build().files().stream().map(file -> new Entry(draft.name(), file)));
        Stream<Entry> outside =
                proposal.plan().outside().stream().map(file -> new Entry(new SimpleStringProperty(""), file));
        TableView<Entry> table = Tables.of("Files of this import");
        table.getItems()
                .setAll(Stream.concat(inside, outside)
                        .sorted(comparing(entry -> entry.file.isResult()))
                        .toList());
        TableColumn<Entry, String> build = new TableColumn<>("Build");
        build.setCellValueFactory(cell -> cell.getValue().build);
        build.setPrefWidth(170);
        table.getColumns()
                .addAll(List.of(
                        build,
                        Tables.name("File", 300, entry -> entry.file.path()),
                        Tables.text(
                                "Read as",
                                420,
                                entry -> entry.file.isResult() ? entry.file.note() : "Skipped: " + entry.file.note())));
        Widgets.fixHeight(table, 176);
        return table;
    }

    private Node hints() {
        HBox fields = new HBox(8);
        List<String> names = List.of("Unit", "Value column", "Name column", "Time column");
        List<String> examples = List.of("ms", "latency", "endpoint", "timestamp");
        List<TextField> inputs = List.of(unit, valueColumn, nameColumn, timeColumn);
        for (int i = 0; i < inputs.size(); i++) {
            inputs.get(i).setPromptText("such as " + examples.get(i));
            fields.getChildren().add(Widgets.grown(Widgets.field(names.get(i), inputs.get(i))));
        }
        return new VBox(6, Widgets.label("Only for files that do not say it themselves", "section"), fields);
    }
}
