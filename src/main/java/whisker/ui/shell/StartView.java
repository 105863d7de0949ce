package whisker.ui.shell;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import whisker.ui.common.Widgets;

/** What an empty store shows: what Whisker is, and what to drop on it. */
final class StartView extends VBox {
    StartView(Commands commands, Image icon) {
        getStyleClass().add("start");
        ImageView logo = new ImageView(icon);
        logo.setFitWidth(64);
        logo.setFitHeight(64);
        Label what = Widgets.paragraph(
                "Whisker recomputes percentiles from raw samples, compares builds side by side, and says how sure each change is. Nothing leaves this machine.",
                "muted");
        what.setMaxWidth(480);
        what.setTextAlignment(TextAlignment.CENTER);
        HBox buttons = Widgets.row(
                8,
                Widgets.button(Feather.FOLDER, "Open a folder…", commands::openFolder, Styles.ACCENT),
                Widgets.button(Feather.FILE, "Open files…", commands::openFiles));
        buttons.setAlignment(Pos.CENTER);
        VBox target = Widgets.styled(
                new VBox(
                        10,
                        new FontIcon(Feather.DOWNLOAD),
                        Widgets.label("Drop result folders, files or archives here", "strong"),
                        Widgets.label(
                                "JMH, pgbench, k6, JMeter, Gatling, Criterion, hyperfine, your own CSV, and more",
                                "muted"),
                        buttons),
                "drop-target");
        getChildren().addAll(logo, Widgets.label("What changed between your builds?", "welcome"), what, target);
        if (commands.hasSamples()) {
            Button samples = Widgets.button(Feather.PLAY, "Open the sample results", commands::openSamples, "link");
            samples.setId("samples");
            getChildren().add(samples);
        }
    }
}
