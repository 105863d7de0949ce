package whisker.ui.build;

import java.util.Map;
import java.util.TreeMap;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import whisker.model.BuildInfo;
import whisker.model.Fact;
import whisker.text.Names;
import whisker.ui.common.Desk;
import whisker.ui.common.Widgets;

/** What is known of a build: what its user can type in, what its files record, and the notes found beside them. */
final class DetailsTab extends ScrollPane {
    private static final int MOST_TEXTS = 20;

    private final Desk desk;
    private long shown;

    DetailsTab(Desk desk, BuildModel model) {
        this.desk = desk;
        setFitToWidth(true);
        // The fields stay while the user types in them, also when the build is read again.
        model.contents().subscribe(contents -> {
            long id = contents.map(own -> own.stored().info().id()).orElse(0L);
            if (id != shown || !isFocusWithin()) {
                setContent(contents.map(this::page).orElse(null));
            }
            shown = id;
        });
    }

    private Node page(BuildModel.Contents contents) {
        BuildInfo build = desk.session()
                .build(contents.stored().info().id())
                .orElse(contents.stored().info());
        GridPane typed = grid(100);
        Map<String, String> recorded = new TreeMap<>(build.facts());
        for (Fact fact : Fact.values()) {
            recorded.remove(fact.key());
            Label label = Widgets.label(fact.label(), "muted");
            TextInputControl input = input(build, fact);
            label.setLabelFor(input);
            typed.addRow(typed.getRowCount(), label, input);
        }
        contents.setup().forEach((key, values) -> recorded.put(key, Names.shorten(String.join(", ", values), 400)));
        GridPane known = grid(180);
        recorded.forEach((key, value) -> known.addRow(
                known.getRowCount(),
                Widgets.paragraph(Names.printable(key), "muted"),
                Widgets.paragraph(Names.printable(value))));
        VBox left = new VBox(10, Widgets.label("Described by you or whisker.yaml", "section"), typed);
        VBox right = new VBox(
                10,
                Widgets.label("Recorded in the files", "section"),
                recorded.isEmpty() ? Widgets.label("These files record no settings.", "muted") : known);

        VBox page = Widgets.styled(new VBox(14, new HBox(32, Widgets.filling(left), Widgets.filling(right))), "page");
        contents.stored().texts().entrySet().stream().limit(MOST_TEXTS).forEach(text -> {
            TextArea area = Widgets.styled(new TextArea(text.getValue()), "found-text");
            area.setEditable(false);
            area.setPrefRowCount(Math.clamp(text.getValue().lines().count(), 2, 10));
            page.getChildren().add(Widgets.field(Names.printable(text.getKey()), area));
        });
        return page;
    }

    /** Every change is saved, so that closing the window loses nothing. */
    private TextInputControl input(BuildInfo build, Fact fact) {
        TextInputControl input = fact == Fact.NOTES ? new TextArea() : new TextField();
        if (input instanceof TextArea area) {
            area.setPrefRowCount(4);
            area.setWrapText(true);
        }
        input.setId("fact-" + fact.key());
        input.setText(build.fact(fact));
        // The other screens read the facts again once the typing is over.
        input.focusedProperty().addListener((_, _, focused) -> {
            if (!focused && !input.getText().strip().equals(build.fact(fact))) {
                desk.actions().showEdits();
            }
        });
        input.textProperty().addListener((_, _, text) -> desk.actions().describe(build, fact, text));
        return input;
    }

    private static GridPane grid(double labelWidth) {
        GridPane grid = new GridPane(12, 6);
        ColumnConstraints values = new ColumnConstraints();
        values.setHgrow(Priority.ALWAYS);
        grid.getColumnConstraints().addAll(new ColumnConstraints(labelWidth), values);
        return grid;
    }
}
