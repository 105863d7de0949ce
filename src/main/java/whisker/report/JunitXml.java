package whisker.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import whisker.gate.Gate;
import whisker.gate.Ruling;
import whisker.gate.Standing;
import whisker.text.Names;

/** The gate's checks as test cases. One that cannot tell is an error, since CI servers show a skipped test as green. */
public final class JunitXml {
    private JunitXml() {}

    public static void write(Gate gate, OutputStream out) throws IOException {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, UTF_8.name());
            xml.writeStartDocument(UTF_8.name(), "1.0");
            suite(xml, "testsuites", "whisker check", gate);
            suite(xml, "testsuite", gate.candidate().name(), gate);
            for (Ruling ruling : gate.rulings()) {
                testCase(xml, ruling);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static void suite(XMLStreamWriter xml, String element, String name, Gate gate) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        xml.writeAttribute("name", Names.printable(name));
        xml.writeAttribute("tests", Integer.toString(gate.rulings().size()));
        xml.writeAttribute("failures", Long.toString(gate.count(Standing.FAILED)));
        xml.writeAttribute("errors", Long.toString(gate.count(Standing.CANNOT_TELL)));
    }

    private static void testCase(XMLStreamWriter xml, Ruling ruling) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        xml.writeAttribute(
                "classname", "whisker." + ruling.kind().key() + (ruling.tool().isEmpty() ? "" : "." + ruling.tool()));
        xml.writeAttribute("name", Names.printable(ruling.name()));
        xml.writeStartElement(
                switch (ruling.standing()) {
                    case FAILED -> "failure";
                    case CANNOT_TELL -> "error";
                    case PASSED -> "system-out";
                });
        if (ruling.standing() != Standing.PASSED) {
            xml.writeAttribute("type", ruling.standing().key());
            xml.writeAttribute("message", Names.printable(ruling.reason()));
        }
        xml.writeCharacters(Names.printable(ruling.reason()));
        xml.writeEndElement();
        xml.writeEndElement();
    }
}
