package whisker.ui.method;

import static java.util.stream.Collectors.joining;

import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import whisker.audit.Audit;
import whisker.audit.Finding;
import whisker.model.Build;
import whisker.text.Names;
import whisker.ui.common.Desk;
import whisker.ui.common.Widgets;
import whisker.ui.session.Changes;

/** The findings, what matters most first, and under them what could not be told and what passed. */
public final class MethodView extends StackPane {
    private final Desk desk;
    private final MethodModel model;

    public MethodView(Desk desk, MethodModel model, ObservableValue<String> whyNoComparison) {
        this.desk = desk;
        this.model = model;
        setId("method");
        setMinSize(0, 0);
        Runnable update = () -> {
            String failure = model.failure().get() + whyNoComparison.getValue();
            getChildren()
                    .setAll(model.audit()
                            .get()
                            .map(this::page)
                            .orElseGet(() -> failure.isEmpty()
                                    ? Widgets.empty(Feather.LOADER, "Checking the method…", "")
                                    : Widgets.empty(Feather.ALERT_CIRCLE, "No method check", failure)));
        };
        Changes.onAny(update, model.audit(), model.failure(), whyNoComparison);
        update.run();
    }

    private Node page(Audit audit) {
        String builds =
                Names.printable(audit.study().builds().stream().map(Build::name).collect(joining(" and ")));
        VBox header = Widgets.styled(
                new VBox(
                        2,
                        Widgets.paragraph(audit.headline(), "answer"),
                        Widgets.paragraph("What a sceptical reviewer would ask about " + builds + ".", "muted")),
                "answer-bar");
        VBox list = Widgets.styled(new VBox(10), "findings");
        audit.findings().forEach(finding -> list.getChildren().add(card(finding)));
        list.getChildren()
                .addAll(
                        line(Feather.HELP_CIRCLE, audit.unknowns(), "inconclusive"),
                        line(Feather.CHECK_CIRCLE, audit.passes(), "better"));
        return new VBox(
                header,
                desk.caveats(new SimpleObjectProperty<>(audit.study().caveats())),
                Widgets.grown(Widgets.scrolling(list)));
    }

    private Node card(Finding finding) {
        Label title = Widgets.label(finding.check().title(), "strong");
        title.setGraphic(new FontIcon(Feather.FLAG));
        HBox top = Widgets.row(8, title, Widgets.label(finding.check().code(), "tool"), Widgets.spacer());
        if (!finding.trim().isWhole()) {
            Button trim = Widgets.button(
                    "Count " + finding.trim().text(), () -> desk.session().trim(finding.trim()), "link");
            trim.setId("trim");
            top.getChildren().add(trim);
        }
        if (!finding.places().isEmpty()) {
            Button show = Widgets.button("Show me", () -> model.show(finding), "link");
            show.setId("show-" + finding.check().code());
            top.getChildren().add(show);
        }
        VBox card = Widgets.styled(
                new VBox(
                        4,
                        top,
                        finding.sideBySide().isEmpty()
                                ? Widgets.paragraph(finding.evidence())
                                : table(finding.sideBySide())),
                "finding");
        card.getChildren()
                .add(Widgets.paragraph(
                        finding.check().effect() + " " + finding.check().remedy(), "muted"));
        return card;
    }

    private static Node table(List<List<String>> rows) {
        GridPane grid = new GridPane(24, 3);
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                String text = rows.get(row).get(column);
                grid.add(Widgets.name(text, text, row == 0 ? "strong" : column == 0 ? "muted" : "value"), column, row);
            }
        }
        return grid;
    }

    private static Node line(Ikon icon, String text, String tone) {
        Label mark = Widgets.rigid(Widgets.label("", "verdict", tone));
        mark.setGraphic(new FontIcon(icon));
        return Widgets.shownWhen(
                Widgets.styled(new HBox(8, mark, Widgets.filling(Widgets.paragraph(text, "muted"))), "outcomes"),
                new SimpleBooleanProperty(!text.isEmpty()));
    }
}
