package whisker.chart;

import static java.util.Objects.requireNonNull;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.List;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TTFSubsetter;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import whisker.model.WhiskerException;

/** The bundled typeface, so that a chart looks the same wherever it is made and shown. */
public final class Fonts {
    private static final Font REGULAR = load(Face.REGULAR);
    private static final Font STRONG = load(Face.STRONG);

    enum Face {
        REGULAR("Inter-Regular.ttf", 400),
        STRONG("Inter-SemiBold.ttf", 600);

        private final String file;
        private final int weight;

        Face(String file, int weight) {
            this.file = file;
            this.weight = weight;
        }

        Font font() {
            return this == REGULAR ? Fonts.REGULAR : Fonts.STRONG;
        }

        /** Without ligatures and other substitutions, which Java does not measure and a search does not find. */
        TrueTypeFont tables() throws IOException {
            try (InputStream in = open()) {
                TrueTypeFont tables = new TTFParser().parse(new RandomAccessReadBuffer(in));
                tables.setEnableGsub(false);
                return tables;
            }
        }

        private InputStream open() {
            return requireNonNull(Fonts.class.getResourceAsStream("/whisker/assets/fonts/" + file));
        }
    }

    private Fonts() {}

    /** CSS that carries the letters of this text to a machine that lacks the typeface. */
    public static String embedded(String text) throws IOException {
        StringBuilder css = new StringBuilder();
        for (Face face : Face.values()) {
            try (TrueTypeFont tables = face.tables()) {
                TTFSubsetter subset = new TTFSubsetter(
                        tables,
                        List.of("head", "hhea", "loca", "maxp", "glyf", "hmtx", "cmap", "name", "OS/2", "post"));
                text.chars().distinct().forEach(subset::add);
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                subset.writeToStream(bytes);
                css.append("@font-face{font-family:Inter;font-weight:" + face.weight + ";src:url(data:font/ttf;base64,"
                        + Base64.getEncoder().encodeToString(bytes.toByteArray()) + ")}");
            }
        }
        return css.toString();
    }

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

    private static Font load(Face face) {
        try (InputStream in = face.open()) {
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException e) {
            throw new WhiskerException("Charts need the system's font libraries. Install fontconfig and any font.", e);
        }
    }
}
