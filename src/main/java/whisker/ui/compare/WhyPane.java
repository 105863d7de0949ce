package whisker.ui.compare;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import whisker.analysis.Comparison;
import whisker.analysis.Explanation;
import whisker.analysis.Focus;
import whisker.analysis.Row;
import whisker.analysis.RunValue;
import whisker.analysis.SecondOpinions;
import whisker.audit.Finding;
import whisker.chart.Palette;
import whisker.model.Build;
import whisker.model.LeftOut;
import whisker.model.Run;
import whisker.model.Unit;
import whisker.model.Verdict;
import whisker.text.Names;
import whisker.text.Quantities;
import whisker.ui.common.Cells;
import whisker.ui.common.Desk;
import whisker.ui.common.Widgets;
import whisker.ui.session.Changes;
import whisker.ui.session.Jobs;
import whisker.ui.session.Session;
import whisker.workspace.LimitsInView;

/** Why the selected row has its verdict: in plain words first, then the runs, the interval and the tests. */
final class WhyPane extends VBox {
    private static final int MOST_RUNS = 12;

    private final Desk desk;
    private final Jobs.Latest asking;
    private final VBox findings = new VBox(2);

    WhyPane(Desk desk, ObservableValue<Optional<Focus>> focus, ObservableValue<Function<Row, List<Finding>>> marks) {
        this.desk = desk;
        asking = desk.session().jobs().new Latest();
        setId("why");
        Changes.onAny(
                () -> {
                    findings.getChildren().clear();
                    focus.getValue()
                            .map(Focus::row)
                            .ifPresent(row -> showFindings(row, marks.getValue().apply(row)));
                },
                focus,
                marks,
                desk.session().limits());
        focus.subscribe(selected -> {
            asking.drop();
            getChildren().setAll(Widgets.label("Why this verdict", "section"));
            selected.ifPresent(own ->
                    own.comparison().ifPresent(comparison -> explain(own, comparison, requireNonNull(own.row()))));
        });
    }

    private void explain(Focus focus, Comparison comparison, Row row) {
        getChildren().add(Widgets.styled(Cells.verdict(row.verdict(), Names.of(row.verdict())), "large"));
        Explanation.of(comparison, row).forEach(sentence -> getChildren().add(Widgets.paragraph(sentence)));
        getChildren()
                .addAll(
                        Widgets.shownWhen(findings, Bindings.isNotEmpty(findings.getChildren())),
                        Widgets.label("Runs", "section"));
        List<Integer> hues =
                Palette.huesOf(focus.study().builds().stream().map(Build::info).toList());
        focus.sides().forEach(side -> getChildren().add(runs(side, hues.get(side.place()), row.unit())));
        if (row.change().isTested()) {
            getChildren()
                    .addAll(
                            Widgets.label("Test", "section"),
                            figure(
                                    Quantities.setting(focus.options().confidence()) + " interval",
                                    row.intervalText(),
                                    "Where the true change is likely to lie."),
                            figure(
                                    "p",
                                    Quantities.probability(row.change().p()),
                                    "How often noise alone would make a change this large."),
                            figure(
                                    "q",
                                    Quantities.probability(row.q()),
                                    "p, allowing for how many rows were tested. It decides the verdict."),
                            Widgets.paragraph(Explanation.basis(row), "muted"));
            asking.run(
                    "Asking for second opinions",
                    _ -> SecondOpinions.of(List.of(row), focus.options()),
                    all -> all.values().forEach(others -> {
                        getChildren().add(Widgets.label("Second opinions", "section"));
                        others.lines(row)
                                .forEach(line -> getChildren()
                                        .add(new VBox(
                                                figure(line.method().name(), line.result(), ""),
                                                Widgets.paragraph(
                                                        "Assumes "
                                                                + line.method().assumes() + ".",
                                                        "muted",
                                                        "small-text"))));
                    }));
        }
    }

    private void showFindings(Row row, List<Finding> touching) {
        LimitsInView.judged(row, desk.session().limits().get())
                .forEach((limit, standing) -> findings.getChildren()
                        .add(
                                switch (standing) {
                                    case FAILED -> Cells.verdict(Verdict.FAILED, limit.condition() + " is broken");
                                    case PASSED -> Cells.verdict(Verdict.BETTER, limit.condition() + " holds");
                                    case CANNOT_TELL ->
                                        Cells.verdict(Verdict.UNTESTED, limit.condition() + " cannot be judged");
                                }));
        findings.getChildren()
                .addAll(touching.stream()
                        .map(finding -> finding.check().title())
                        .distinct()
                        .map(title -> Widgets.button(
                                Feather.FLAG,
                                title,
                                () -> desk.session().screen().set(Session.Screen.METHOD),
                                "link",
                                "method-mark"))
                        .toList());
    }

    private Node runs(Focus.Side side, int hue, Unit unit) {
        Label build = Widgets.name(side.build().name(), side.build().name(), "strong");
        build.setGraphic(Widgets.dot(hue, desk.session().dark()));
        FlowPane values = new FlowPane(4, 4);
        List<RunValue> runs =
                side.estimate() == null ? List.of() : side.estimate().runs();
        boolean editable = !desk.session().selection().isByHand();
        for (RunValue run : runs.subList(0, Math.min(MOST_RUNS, runs.size()))) {
            MenuItem leaveOut = Widgets.item(
                    "Leave out " + Names.shorten(run.run().label(), 50) + "…",
                    () -> desk.askToLeaveOut(side.build(), side.series(), run.run()));
            leaveOut.setDisable(!editable);
            values.getChildren()
                    .add(run(Quantities.of(run.value(), unit), run.run().label(), leaveOut));
        }
        if (runs.size() > MOST_RUNS) {
            values.getChildren().add(Widgets.label("and " + (runs.size() - MOST_RUNS) + " more", "muted"));
        }
        for (Run run : side.series().stored()) {
            side.build()
                    .reasonLeftOut(side.series(), run)
                    .ifPresent(reason -> values.getChildren()
                            .add(Widgets.styled(
                                    run(
                                            "left out",
                                            run.label() + ": " + reason,
                                            Widgets.item(
                                                    "Count this run again",
                                                    () -> desk.actions()
                                                            .bringBack(
                                                                    side.build().info(),
                                                                    LeftOut.of(side.series(), run, reason)))),
                                    "left-out")));
        }
        return new VBox(4, build, values);
    }

    private Node run(String text, String name, MenuItem action) {
        // This button is gone once the numbers have changed, so the keyboard goes back to the table.
        action.addEventHandler(
                ActionEvent.ACTION,
                _ -> Optional.ofNullable(getScene().lookup("#rows")).ifPresent(Node::requestFocus));
        Button button = Widgets.styled(new Button(text), "run");
        button.setOnAction(_ -> new ContextMenu(action).show(button, Side.BOTTOM, 0, 0));
        Widgets.hint(button, name);
        button.setAccessibleText(name + ", " + text);
        return button;
    }

    private static Node figure(String name, String value, String meaning) {
        Label label = Widgets.label(name);
        Widgets.hint(label, meaning);
        return Widgets.row(8, label, Widgets.spacer(), Widgets.rigid(Widgets.label(value, "strong")));
    }
}
