package whisker.ui.shell;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import whisker.text.Names;
import whisker.ui.common.Widgets;
import whisker.ui.session.Jobs;
import whisker.ui.session.Notices;
import whisker.ui.session.Session;

/** The foot of the window: work that takes a while, with a way to cancel it, and the latest notice. */
final class StatusView extends VBox {
    /** Work that ends sooner is never shown, so that the bar does not flicker. */
    private static final int QUIET_TICKS = 2;

    private final Session session;
    private final StatusBar bar = new StatusBar();
    private final Label activity = Widgets.label("", "muted");
    private final Button cancel;
    private Optional<Jobs.Job> watched = Optional.empty();
    private int ticks;

    StatusView(Session session) {
        this.session = session;
        Notices notices = session.notices();
        cancel = Widgets.button(
                "Cancel", () -> watched.ifPresent(job -> job.progress().cancel()), "link");
        cancel.setId("cancel");
        Label notice = Widgets.label("");
        notice.setId("notice");
        notice.textProperty()
                .bind(notices.latest().map(latest -> latest.failure() ? "" : Names.printable(latest.text())));
        notice.maxWidthProperty().bind(widthProperty().multiply(0.6));
        Button undo = Widgets.shownWhen(
                Widgets.button("Undo", notices::undo, "link"), notices.latest().map(Notices.Notice::undoable));
        undo.setId("undo");
        bar.setText("");
        bar.getLeftItems().add(Widgets.row(10, notice, undo));
        bar.getRightItems().add(Widgets.styled(Widgets.row(10, activity, cancel), "activity"));
        Label failure = Widgets.paragraph("");
        failure.setId("failure");
        failure.textProperty()
                .bind(notices.latest()
                        .map(latest ->
                                latest.text().lines().map(Names::printable).collect(joining("\n"))));
        HBox banner = Widgets.row(
                10,
                new FontIcon(Feather.ALERT_CIRCLE),
                failure,
                Widgets.spacer(),
                Widgets.iconButton(Feather.X, "Dismiss", notices::dismiss));
        getChildren()
                .addAll(
                        Widgets.shownWhen(
                                Widgets.styled(banner, "failure"),
                                notices.latest().map(Notices.Notice::failure)),
                        bar);
        Timeline clock = new Timeline(new KeyFrame(Duration.millis(100), _ -> tick()));
        clock.setCycleCount(Animation.INDEFINITE);
        session.jobs().running().subscribe(() -> {
            if (session.jobs().running().isEmpty()) {
                clock.stop();
                tick();
            } else {
                clock.play();
            }
        });
        if (!session.jobs().running().isEmpty()) {
            clock.play();
        }
        tick();
    }

    private void tick() {
        List<Jobs.Job> running = session.jobs().running();
        Optional<Jobs.Job> oldest = running.stream().findFirst();
        ticks = oldest.equals(watched) ? ticks + 1 : 1;
        watched = oldest;
        Optional<Jobs.Job> shown = oldest.filter(_ -> ticks >= QUIET_TICKS);
        String more = running.size() > 1 ? "  (" + (running.size() - 1) + " more)" : "";
        activity.setText(shown.map(job -> Names.printable(
                                job.progress().status().isEmpty()
                                        ? job.title()
                                        : job.progress().status())
                        + more)
                .orElse(""));
        bar.setProgress(shown.map(job ->
                        job.progress().fraction() == 0 ? -1 : job.progress().fraction())
                .orElse(0.0));
        cancel.setVisible(shown.isPresent());
    }
}
