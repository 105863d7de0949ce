package whisker.formats.jmeter;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import whisker.formats.Limits;

/**
 * JMeter's XML as a parser can take it. JMeter escapes control characters in responses, which XML 1.0 forbids, so those
 * become spaces. A single tag or comment that would fill the memory is refused.
 */
final class XmlText extends Reader {
    private static final Pattern CONTROL = Pattern.compile("&#(?:x[01]?\\p{XDigit}|xfff[ef]|[12]?\\d|3[01]);");
    private static final int LONGEST_CONTROL = "&#xffff;".length();

    private final BufferedReader in;
    private long sinceEvent;
    private boolean started;
    private boolean ended;

    XmlText(Reader text) {
        in = new BufferedReader(text);
    }

    void nextEvent() {
        sinceEvent = 0;
    }

    boolean hasEnded() {
        return ended;
    }

    @Override
    public int read(char[] into, int from, int most) throws IOException {
        int count = in.read(into, from, most);
        ended = count < 0;
        if ((sinceEvent += count) > Limits.LINE_BYTES) {
            throw Limits.lineTooLong();
        }
        int end = from + count;
        if (!started && count > 0) {
            // Nothing may stand before the declaration.
            int first = from;
            while (first < end && Character.isWhitespace(into[first])) {
                first++;
            }
            started = first < end;
            System.arraycopy(into, first, into, from, end - first);
            end -= first - from;
        }
        for (int at = from; at < end; at++) {
            if (into[at] == '&'
                    && (at + 1 == end || into[at + 1] == '#')
                    && CONTROL.matcher(following(into, at, end)).lookingAt()) {
                into[at] = ' ';
            }
        }
        return end == from && count > 0 ? read(into, from, most) : end - from;
    }

    private String following(char[] text, int at, int end) throws IOException {
        char[] next = Arrays.copyOfRange(text, at, at + LONGEST_CONTROL);
        if (end - at < LONGEST_CONTROL) {
            in.mark(LONGEST_CONTROL);
            IOUtils.read(in, next, end - at, LONGEST_CONTROL - (end - at));
            in.reset();
        }
        return new String(next);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
