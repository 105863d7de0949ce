package whisker.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a text file line by line, in order, for formats whose lines depend on each other. */
public final class TextLines {
    private static final Pattern TERMINAL_COLOUR = Pattern.compile("\u001b\\[[0-9;?]{0,30}[A-Za-z]");

    /** What CI, Docker Compose, Maven, sbt, Ant and Gradle put before each line of a program's output. */
    private static final Pattern PREFIX = Pattern.compile(
            "(?:\\[?\\d{4}-\\d\\d-\\d\\dT[\\d:.]{8,18}(?:Z|[-+][\\d:]{4,5})]? |\\[\\d\\d:\\d\\d:\\d\\d] |[\\d:.]{12} (?=\\[)|[a-z][\\w.-]{0,60}[-_]\\d{1,2} {1,40}\\| "
                    + "| {0,8}\\[(?i:info|warn|warning|error|java|exec|quiet|lifecycle|system\\.out)](?: |$)){1,4}");
    /** No tool prints a result on a longer line, so patterns need not be tried on one. */
    public static final int LONGEST_PRINTED = 4000;

    private TextLines() {}

    /** Passes each line without its end, terminal colours or a prefix. A {@link BadRecord} goes on the file's receipt. */
    public static void read(SourceFile file, Consumer<String> visitor) throws IOException {
        try (BufferedReader in = new BufferedReader(new InputStreamReader(new Bounded(file.openText()), UTF_8))) {
            long number = 0;
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                number++;
                try {
                    visitor.accept(withoutPrefix(withoutColours(line)));
                    file.countRecords(1);
                } catch (BadRecord bad) {
                    if (!isRemark(line)) {
                        file.reject(number, bad.reason());
                    }
                }
            }
        }
    }

    /** A comment, or the fence of a block of Markdown. A spreadsheet's {@code #N/A} is neither. */
    static boolean isRemark(String line) {
        return line.startsWith("```")
                || line.startsWith("//")
                || (line.startsWith("#") && (line.length() == 1 || !Character.isUpperCase(line.charAt(1))));
    }

    static String withoutPrefix(String line) {
        // Each prefix has one of these marks, and trying the pattern on every line of a log is slow.
        if (line.indexOf(':') < 0 && line.indexOf('[') < 0 && line.indexOf('|') < 0) {
            return line;
        }
        Matcher prefix = PREFIX.matcher(line);
        return prefix.lookingAt() ? line.substring(prefix.end()) : line;
    }

    /** Also turns the fixed spaces of text that was copied from a web page into plain ones. */
    static String withoutColours(String text) {
        return (text.indexOf('\u001b') < 0
                        ? text
                        : TERMINAL_COLOUR.matcher(text).replaceAll(""))
                .replace('\u00a0', ' ');
    }

    /** Refuses a line past the limit before it fills the memory. */
    private static final class Bounded extends FilterInputStream {
        private long sinceLineEnd;

        Bounded(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] into, int from, int most) throws IOException {
            int count = in.read(into, from, most);
            int at = from + count;
            while (at > from && into[at - 1] != '\n' && into[at - 1] != '\r') {
                at--;
            }
            sinceLineEnd = at > from ? from + count - at : sinceLineEnd + count;
            if (sinceLineEnd > Limits.LINE_BYTES) {
                throw Limits.lineTooLong();
            }
            return count;
        }
    }
}
