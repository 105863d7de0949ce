package whisker.ui.common;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import whisker.analysis.TimeWindow;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.FileContent;
import whisker.model.LeftOut;
import whisker.model.Progress;
import whisker.model.Run;
import whisker.model.Series;
import whisker.text.Names;
import whisker.ui.session.BuildActions;
import whisker.ui.session.Session;
import whisker.workspace.SafeFile;

/** What every view works with: the shared state, and the ways to ask the user something. */
public record Desk(Session session, Sheets sheets, FilePicker picker) {
    public BuildActions actions() {
        return new BuildActions(session);
    }

    public ObjectProperty<Double> divider(String key, double usual) {
        return session.memory().property("divider." + key, Double::valueOf, String::valueOf, usual);
    }

    public void askToRename(BuildInfo build) {
        sheets.ask(
                "Rename " + build.name(),
                "Name",
                build.name(),
                "Rename",
                name -> actions().rename(build, name));
    }

    public void askToLeaveOut(Build build, Series series, Run run) {
        sheets.ask(
                "Leave out " + Names.shorten(run.label(), 50),
                "Why? The reason goes wherever the numbers go.",
                "",
                "Leave out",
                reason -> actions().leaveOut(build.info(), LeftOut.of(series, run, reason)));
    }

    /** Has a screen follow the leads that are set while it is in front. */
    public void follow(Session.Screen screen, Consumer<Session.Lead> go) {
        session.lead()
                .addListener((_, _, lead) -> lead.filter(_ -> session.screen().get() == screen)
                        .ifPresent(own -> {
                            session.lead().set(Optional.empty());
                            go.accept(own);
                        }));
    }

    /** Asks where to, and then writes the file in the background. */
    public void export(String proposedName, Function<Progress, FileContent> content) {
        export(proposedName, (file, progress) -> {
            SafeFile.write(file, content.apply(progress));
            return "Wrote " + file + ".";
        });
    }

    /** For an export that does its own writing, and returns what to tell the user. */
    public void export(String proposedName, BiFunction<Path, Progress, String> writing) {
        picker.target(proposedName)
                .ifPresent(file -> session.jobs()
                        .read("The export", progress -> writing.apply(file, progress), session.notices()::say));
    }

    /** A line that says what was cut from the numbers on a screen. It takes no room when nothing was. */
    public Node caveats(ObservableValue<List<String>> caveats) {
        Label text = Widgets.label("");
        text.setId("caveats");
        caveats.subscribe(lines -> {
            text.setText(String.join(" ", lines));
            text.setTooltip(new Tooltip(String.join("\n", lines)));
        });
        Button reset = Widgets.button("Count whole runs", () -> session.trim(TimeWindow.WHOLE), "link");
        HBox line = Widgets.row(
                8,
                new FontIcon(Feather.SCISSORS),
                text,
                Widgets.shownWhen(
                        reset,
                        session.current().map(now -> !now.options().window().isWhole())));
        return Widgets.shownWhen(
                Widgets.styled(line, "caveats"), text.textProperty().isNotEmpty());
    }
}
