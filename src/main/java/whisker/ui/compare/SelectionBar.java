package whisker.ui.compare;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import whisker.model.BuildInfo;
import whisker.ui.common.Cells;
import whisker.ui.common.Widgets;
import whisker.ui.session.Session;
import whisker.workspace.Selection;

/** Picks the baseline and the candidates. */
public final class SelectionBar extends HBox {
    private static final int MOST_PICKERS = 3;

    private final Session session;

    public SelectionBar(Session session) {
        this.session = session;
        getStyleClass().add("selection-bar");
        // Later, since a picker must not be replaced while it is still closing.
        session.current().addListener((_, before, now) -> {
            if (!before.selection().equals(now.selection())) {
                Platform.runLater(this::fill);
            }
        });
        session.builds().subscribe(() -> Platform.runLater(this::fill));
        fill();
    }

    private void fill() {
        Selection selection = session.selection();
        Button swap = Widgets.iconButton(
                Feather.REPEAT,
                "Swap baseline and candidate",
                () -> session.compare(session.selection().swapped()));
        swap.setId("swap");
        swap.setDisable(!selection.isComplete());
        if (selection.isByHand()) {
            String build = session.build(selection.builds().getFirst())
                    .map(BuildInfo::name)
                    .orElse("");
            String what = selection.parameter().isEmpty() ? "Two series" : build + ", along " + selection.parameter();
            getChildren()
                    .setAll(
                            Widgets.name(what, what, "strong"),
                            swap,
                            Widgets.button(
                                    "Compare builds",
                                    () -> session.compare(Selection.of(selection.builds())),
                                    Styles.FLAT));
            return;
        }
        List<Long> ids = selection.builds();
        getChildren()
                .setAll(
                        role("Baseline"),
                        picker(0, "baseline"),
                        swap,
                        role(ids.size() > 2 ? "Candidates" : "Candidate"),
                        picker(1, "candidate"));
        for (int place = 2; place < Math.min(MOST_PICKERS, ids.size()); place++) {
            getChildren().add(picker(place, "candidate-" + place));
        }
        if (ids.size() > MOST_PICKERS) {
            getChildren().add(Widgets.rigid(Widgets.label("+" + (ids.size() - MOST_PICKERS), "muted")));
        }
        if (ids.size() > 2) {
            getChildren()
                    .add(Widgets.iconButton(
                            Feather.MINUS,
                            "Drop the last candidate",
                            () -> session.compare(Selection.of(ids.subList(0, ids.size() - 1)))));
        }
        List<BuildInfo> others = session.builds().reversed().stream()
                .filter(build -> !ids.contains(build.id()))
                .toList();
        Button add = Widgets.iconButton(
                Feather.PLUS,
                "Add a candidate",
                () -> session.compare(
                        selection.with(ids.size(), others.getFirst().id())));
        add.setId("add-candidate");
        add.setDisable(others.isEmpty() || ids.size() < 2);
        getChildren().add(add);
    }

    private Node role(String name) {
        return Widgets.shownWhen(
                Widgets.rigid(Widgets.label(name, "muted")),
                Widgets.isCramped(this).map(cramped -> !cramped));
    }

    private Node picker(int place, String id) {
        ComboBox<BuildInfo> picker = new ComboBox<>(
                FXCollections.observableArrayList(session.builds().reversed()));
        picker.setId(id);
        picker.setAccessibleText(place == 0 ? "Baseline" : "Candidate " + place);
        picker.setConverter(Cells.naming(BuildInfo::name));
        picker.setPromptText("Choose a build");
        picker.setPrefWidth(180);
        picker.setMinWidth(90);
        List<Long> ids = session.selection().builds();
        picker.setDisable(place > ids.size());
        if (place < ids.size()) {
            session.build(ids.get(place)).ifPresent(picker::setValue);
        }
        Runnable choose = () -> Optional.ofNullable(picker.getValue())
                .map(build -> session.selection().with(place, build.id()))
                .filter(next -> !next.equals(session.selection()))
                .ifPresent(session::compare);
        // Arrow keys change the value while the list is open, and that should not start a comparison for each.
        picker.setOnHidden(_ -> choose.run());
        picker.setOnAction(_ -> {
            if (!picker.isShowing()) {
                choose.run();
            }
        });
        return picker;
    }
}
