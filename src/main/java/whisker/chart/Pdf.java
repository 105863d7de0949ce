package whisker.chart;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2DFontTextDrawer;
import java.awt.Font;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;

/** Writes a chart as one page of PDF, with words that can be searched. */
final class Pdf {
    private Pdf() {}

    static void write(Layout layout, Look look, OutputStream out) throws IOException {
        try (PDDocument document = new PDDocument();
                Lettering lettering = new Lettering(document)) {
            PdfBoxGraphics2D canvas = new PdfBoxGraphics2D(document, look.width(), look.height());
            canvas.setFontTextDrawer(lettering);
            Painter.paint(canvas, layout, look);
            canvas.dispose();
            PDPage page = new PDPage(new PDRectangle(look.width(), look.height()));
            document.addPage(page);
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                content.drawForm(canvas.getXFormObject());
            }
            document.getDocumentInformation().setTitle(layout.caption().title());
            document.getDocumentInformation().setCreator("Whisker");
            // Left alone, it comes from the clock.
            document.setDocumentId((long) layout.caption().title().hashCode());
            document.save(CloseShieldOutputStream.wrap(out));
        }
    }

    /** Embeds the bundled typeface. Words in any other are drawn as outlines. */
    private static final class Lettering extends PdfBoxGraphics2DFontTextDrawer {
        private final Map<String, PDFont> embedded = new HashMap<>();

        Lettering(PDDocument document) throws IOException {
            for (Fonts.Face face : Fonts.Face.values()) {
                embedded.put(face.font().getFontName(), PDType0Font.load(document, face.tables(), true));
            }
        }

        @Override
        protected boolean hasDynamicFontMapping() {
            return true;
        }

        @Override
        protected @Nullable PDFont mapFont(Font font, IFontTextDrawerEnv environment) {
            return embedded.get(font.getFontName());
        }
    }
}
