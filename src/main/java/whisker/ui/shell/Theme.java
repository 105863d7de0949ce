package whisker.ui.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.scene.image.Image;
import javafx.scene.text.Font;
import whisker.ui.session.Session;

/** Light or dark, following the system unless the user chose. */
final class Theme {
    /** The user's choice. */
    enum Choice {
        SYSTEM,
        LIGHT,
        DARK
    }

    private final ObjectProperty<Choice> choice;

    Theme(Session session) {
        choice = session.memory().choice("theme", Choice.SYSTEM);
        ReadOnlyObjectProperty<ColorScheme> system = Platform.getPreferences().colorSchemeProperty();
        session.dark()
                .bind(choice.isEqualTo(Choice.DARK)
                        .or(choice.isEqualTo(Choice.SYSTEM).and(system.isEqualTo(ColorScheme.DARK))));
        session.dark()
                .subscribe(dark -> Application.setUserAgentStylesheet(
                        (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));
        Stream.of("Inter-Regular.ttf", "Inter-SemiBold.ttf")
                .forEach(font -> Font.loadFont(resource("/whisker/assets/fonts/" + font), 13));
    }

    ObjectProperty<Choice> choice() {
        return choice;
    }

    static String stylesheet() {
        return resource("/whisker/ui/whisker.css");
    }

    static Image icon() {
        return new Image(resource("/whisker/assets/icon.png"));
    }

    private static String resource(String name) {
        return requireNonNull(Theme.class.getResource(name)).toExternalForm();
    }
}
