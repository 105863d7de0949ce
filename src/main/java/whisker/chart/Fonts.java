package whisker.chart;

import static java.util.Objects.requireNonNull;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import whisker.model.WhiskerException;

/** The bundled typeface, so that a chart looks the same wherever it is made. */
final class Fonts {
    private static final Font REGULAR = load("Inter-Regular.otf");
    private static final Font STRONG = load("Inter-SemiBold.otf");

    private Fonts() {}

    /** A font for this text: the system's where the bundled one lacks some of its letters. */
    static Font of(String text, float size, boolean strong) {
        Font own = strong ? STRONG : REGULAR;
        return (own.canDisplayUpTo(text) < 0 ? own : new Font(Font.SANS_SERIF, strong ? Font.BOLD : Font.PLAIN, 1))
                .deriveFont(size);
    }

    static double width(String text, Font font) {
        return font.getStringBounds(text, new FontRenderContext(null, true, true))
                .getWidth();
    }

    private static Font load(String name) {
        try (InputStream in = requireNonNull(Fonts.class.getResourceAsStream("/whisker/assets/fonts/" + name))) {
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException e) {
            throw new WhiskerException("Charts need the system's font libraries. Install fontconfig and any font.", e);
        }
    }
}
