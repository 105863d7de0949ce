package whisker.chart;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGIDGenerator;
import org.apache.batik.util.SVGConstants;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Writes a chart as SVG that scales, with its words as text. */
public final class Svg {
    private static final String FONTS = "Inter, 'Segoe UI', 'Helvetica Neue', Arial, sans-serif";

    private Svg() {}

    /** For a page that embeds {@link Fonts} itself. The name keeps its ids apart from those of the page's other charts. */
    public static String inline(Chart chart, Look look, String name) throws IOException {
        return text(drawn(chart.layout(look), look, name + "-"));
    }

    static void write(Layout layout, Look look, OutputStream out) throws IOException {
        Element root = drawn(layout, look, "");
        Element style = root.getOwnerDocument().createElementNS(SVGConstants.SVG_NAMESPACE_URI, "style");
        style.setTextContent(Fonts.embedded(root.getTextContent()));
        root.appendChild(style);
        out.write(text(root).getBytes(UTF_8));
    }

    private static String text(Element root) throws IOException {
        try {
            Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
            writer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
            StringWriter text = new StringWriter();
            writer.transform(new DOMSource(root), new StreamResult(text));
            return text.toString();
        } catch (TransformerException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static Element drawn(Layout layout, Look look, String idPrefix) throws IOException {
        Document document = newDocument();
        SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
        context.setComment(null);
        context.setPrecision(2);
        context.setIDGenerator(new SVGIDGenerator() {
            @Override
            public String generateID(String kind) {
                return super.generateID(idPrefix + kind);
            }
        });
        SVGGraphics2D canvas = new SVGGraphics2D(context, false);
        Painter.paint(canvas, layout, look);
        Element root = canvas.getRoot();
        root.setAttribute("width", Integer.toString(look.width()));
        root.setAttribute("height", Integer.toString(look.height()));
        root.setAttribute("viewBox", "0 0 " + look.width() + " " + look.height());
        root.setAttribute("role", "img");
        Element title = document.createElementNS(SVGConstants.SVG_NAMESPACE_URI, "title");
        title.setTextContent(layout.caption().title());
        root.insertBefore(title, root.getFirstChild());
        nameFonts(root);
        return root;
    }

    private static Document newDocument() throws IOException {
        try {
            return DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .getDOMImplementation()
                    .createDocument(SVGConstants.SVG_NAMESPACE_URI, "svg", null);
        } catch (ParserConfigurationException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Batik names Java's fonts, which a reader's machine may not have, and takes a weight for a family. */
    private static void nameFonts(Element element) {
        String family = element.getAttribute("font-family");
        if (!family.isEmpty()) {
            element.setAttribute("font-family", FONTS);
            if (family.contains("Inter")) {
                element.setAttribute("font-weight", family.contains("Semi") ? "600" : "normal");
            }
        }
        for (Node child = element.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child instanceof Element inner) {
                nameFonts(inner);
            }
        }
    }
}
