package whisker.formats.jmeter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.HdrHistogram.Recorder;
import whisker.formats.BadRecord;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Limits;
import whisker.formats.Request;
import whisker.formats.SourceFile;
import whisker.formats.Streams;
import whisker.formats.ToolRun;
import whisker.model.ResultSink;
import whisker.model.SampleWriter;
import whisker.model.Span;

/** JMeter's XML results. It reads no DTD, and so resolves no entity. */
public final class JmeterXml implements FileFormat {
    @Override
    public String name() {
        return "JMeter XML";
    }

    @Override
    public boolean recognises(Head head) {
        return head.has("<testResults") && head.text().stripLeading().startsWith("<");
    }

    @Override
    public Set<String> signature(Head head) {
        return Request.signature(head.all(Pattern.compile(" lb=\"([^\"]*)\"")));
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        JmeterRun run = new JmeterRun(sink);
        try (XmlText text = new XmlText(new InputStreamReader(file.openText(), UTF_8));
                Samples samples = new Samples(run, file)) {
            try {
                XMLStreamReader in = factory().createXMLStreamReader(text);
                while (in.hasNext()) {
                    samples.on(in.next(), in);
                    text.nextEvent();
                }
            } catch (XMLStreamException e) {
                if (e.getNestedException() instanceof IOException cause) {
                    throw cause;
                }
                if (text.hasEnded() && String.valueOf(e.getMessage()).matches("(?s).*(same entity|Premature end).*")) {
                    file.cutInsideRecord();
                } else {
                    file.reject(
                            e.getLocation() == null ? 1 : e.getLocation().getLineNumber(),
                            "the XML is broken or uses an entity here, so nothing after it was read");
                }
            } catch (MissingResourceException _) {
                // The JDK's parser lacks the text for some faults in a DTD.
                throw new IOException("its document type declaration is broken");
            }
        }
        Span span = run.streams.span();
        run.emit(new ToolRun(JmeterRun.TOOL, file, sink), _ -> false, span != null && span.isWallClock());
    }

    private static XMLInputFactory factory() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // These count every &quot; in the file, and with no DTD there is nothing else for them to guard.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.maxElementDepth", Limits.NESTING);
        return factory;
    }

    private static final class Samples implements AutoCloseable {
        private static final int MOST_CACHED_LABELS = 20_000;

        private final Streams<JmeterRun.Label>.Recorder recorder;
        private final Load.Recorder load;
        private final SourceFile file;
        private final Deque<JmeterRun.Kind> open = new ArrayDeque<>();
        private final Map<JmeterRun.Kind, Map<String, JmeterRun.Label>> labels = new EnumMap<>(JmeterRun.Kind.class);
        private long order;

        Samples(JmeterRun run, SourceFile file) {
            recorder = run.streams.recorder();
            load = run.load.new Recorder();
            this.file = file;
        }

        void on(int event, XMLStreamReader in) {
            if (!in.hasName()
                    || !(in.getLocalName().equals("httpSample")
                            || in.getLocalName().equals("sample"))) {
                return;
            }
            if (event == XMLStreamConstants.END_ELEMENT) {
                open.pop();
                return;
            }
            JmeterRun.Kind kind = text(in, "rm").startsWith(JmeterRun.TRANSACTION_MESSAGE)
                    ? JmeterRun.Kind.TRANSACTION
                    : open.isEmpty() || open.peek() == JmeterRun.Kind.TRANSACTION
                            ? JmeterRun.Kind.REQUEST
                            : JmeterRun.Kind.SUB_RESULT;
            open.push(kind);
            try {
                add(in, kind);
                file.countRecords(1);
            } catch (BadRecord bad) {
                file.reject(in.getLocation().getLineNumber(), bad.reason());
            }
        }

        private void add(XMLStreamReader in, JmeterRun.Kind kind) {
            long elapsed = whole(in, "t", -1);
            long start = whole(in, "ts", 0) * 1000;
            if (elapsed < 0 || elapsed > Integer.MAX_VALUE || start < 0 || start > Span.LATEST / 2) {
                throw new BadRecord("the sample has no usable time");
            }
            Map<String, JmeterRun.Label> known = labels.computeIfAbsent(kind, _ -> new HashMap<>());
            if (known.size() > MOST_CACHED_LABELS) {
                known.clear();
            }
            SampleWriter.Track track =
                    recorder.track(known.computeIfAbsent(text(in, "lb"), label -> JmeterRun.Label.of(label, kind)));
            boolean succeeded = !text(in, "s").equalsIgnoreCase("false");
            if (start == 0) {
                recorder.add(track, Streams.ordinal(order++), (double) elapsed, succeeded);
            } else {
                recorder.addTimed(track, start, start + elapsed * 1000, (double) elapsed, succeeded);
                load.add(start, start + elapsed * 1000, Math.max(0, whole(in, "na", 0)));
            }
        }

        private static String text(XMLStreamReader in, String attribute) {
            return requireNonNullElse(in.getAttributeValue(null, attribute), "").strip();
        }

        /** -1 for one that is no number. */
        private static long whole(XMLStreamReader in, String attribute, long absent) {
            String text = text(in, attribute);
            try {
                return text.isEmpty() ? absent : text.length() > 15 ? -1 : Long.parseLong(text);
            } catch (NumberFormatException _) {
                return -1;
            }
        }

        @Override
        public void close() {
            recorder.close();
            load.close();
        }
    }
}
