package whisker.ui.common;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import whisker.text.Names;

/** Shows one sheet at a time over the window, and keeps the keyboard inside it. */
public final class Sheets extends StackPane {
    /**
     * A question to the user.
     *
     * @param verb the label of the button that goes ahead; empty for a sheet that only informs
     * @param problem why it cannot go ahead yet, or empty
     */
    public record Sheet(
            String title,
            Node content,
            String verb,
            ObservableValue<String> problem,
            Runnable confirm,
            Runnable cancel) {
        public Sheet(String title, Node content, String verb, ObservableValue<String> problem, Runnable confirm) {
            this(title, content, verb, problem, confirm, () -> {});
        }
    }

    private @Nullable Node focusBefore;

    public Sheets() {
        getStyleClass().add("scrim");
        setVisible(false);
        sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe((before, owner) -> {
            if (isVisible() && owner != null && !holds(owner)) {
                Platform.runLater(() -> wrapAround(before));
            }
        });
    }

    public void show(Sheet sheet) {
        if (!isVisible()) {
            focusBefore = getScene().getFocusOwner();
        }
        Button cancel = Widgets.button(sheet.verb.isEmpty() ? "Close" : "Cancel", () -> end(sheet.cancel));
        cancel.setCancelButton(true);
        Label problem = Widgets.paragraph("", "problem");
        problem.textProperty().bind(sheet.problem);
        problem.setPrefWidth(240);
        problem.setMaxWidth(Double.MAX_VALUE);
        HBox buttons = Widgets.row(8, Widgets.grown(problem), cancel);
        if (!sheet.verb.isEmpty()) {
            Button confirm = Widgets.button(sheet.verb, () -> end(sheet.confirm));
            confirm.setId("confirm");
            confirm.setDefaultButton(true);
            confirm.disableProperty().bind(problem.textProperty().isNotEmpty());
            buttons.getChildren().add(confirm);
        }
        VBox card = Widgets.styled(
                new VBox(14, Widgets.label(Names.printable(sheet.title), "sheet-title"), sheet.content, buttons),
                "sheet-card");
        card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        card.setAccessibleRole(AccessibleRole.DIALOG);
        card.setAccessibleText(sheet.title);
        getChildren().setAll(card);
        setVisible(true);
        card.applyCss();
        focusFirst();
    }

    public void inform(String title, Node content) {
        show(new Sheet(title, content, "", new SimpleStringProperty(""), () -> {}));
    }

    /** Asks for one line of text, which may not be blank. */
    public void ask(String title, String question, String proposed, String verb, Consumer<String> answered) {
        TextField answer = new TextField(proposed);
        answer.setId("answer");
        answer.setPrefWidth(420);
        show(new Sheet(
                title,
                Widgets.field(question, answer),
                verb,
                answer.textProperty().map(text -> text.isBlank() ? " " : ""),
                () -> answered.accept(answer.getText().strip())));
    }

    public void close() {
        setVisible(false);
        getChildren().clear();
        if (focusBefore != null) {
            focusBefore.requestFocus();
            focusBefore = null;
        }
    }

    private void end(Runnable action) {
        close();
        action.run();
    }

    private void focusFirst() {
        Stream.concat(
                        Stream.of("#answer", "#confirm")
                                .map(this::lookup)
                                .filter(node -> node != null && !node.isDisabled()),
                        stops(this))
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    /** The keyboard left by one end of the sheet, and comes in again by the other. */
    private void wrapAround(@Nullable Node left) {
        List<Node> stops = stops(this).toList();
        if (!stops.isEmpty()) {
            (stops.getFirst().equals(left) ? stops.getLast() : stops.getFirst()).requestFocus();
        }
    }

    private static Stream<Node> stops(Node node) {
        if (node.isDisabled() || !node.isVisible()) {
            return Stream.empty();
        }
        return node.isFocusTraversable()
                ? Stream.of(node)
                : node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(Sheets::stops)
                        : Stream.empty();
    }

    private boolean holds(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(this::equals);
    }
}
