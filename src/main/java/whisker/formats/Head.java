package whisker.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.model.ReadHints;

/** The start of a file, as text with plain line ends, which is all that recognising it may look at. For one thread. */
public final class Head {
    static final int BYTES = 64 * 1024;

    private final String path;
    private final String text;
    private final boolean whole;
    private final ReadHints hints;
    private @Nullable List<String> lines;
    private @Nullable Table table;
    private @Nullable Boolean json;

    Head(String path, byte[] start, ReadHints hints) {
        this.path = path;
        this.hints = hints;
        text = TextLines.withoutColours(new String(start, UTF_8))
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        whole = start.length < BYTES;
    }

    /** Without a suffix that compression added. */
    public String path() {
        return path;
    }

    public String text() {
        return text;
    }

    /** Whether this is all of the file. */
    public boolean whole() {
        return whole;
    }

    public ReadHints hints() {
        return hints;
    }

    /** The lines that are not blank, stripped of spaces and of a build tool's prefix. */
    public Stream<String> lines() {
        if (lines == null) {
            lines = wholeLines()
                    .lines()
                    .map(line -> TextLines.withoutPrefix(line).strip())
                    .filter(line -> !line.isEmpty())
                    .toList();
        }
        return lines.stream();
    }

    /** The file as a table, which has no columns if it is not one. */
    public Table table() {
        if (table == null) {
            table = startsLikeJson() || isBinary() || text.stripLeading().startsWith("<")
                    ? Table.NONE
                    : TableSearch.in(wholeLines());
        }
        return table;
    }

    public boolean has(String piece) {
        return text.contains(piece);
    }

    public boolean has(Pattern pattern) {
        return pattern.matcher(text).find();
    }

    /** Whether every one of these stands in quotes, as a JSON key does. */
    public boolean hasKeys(String... keys) {
        return startsLikeJson() && Arrays.stream(keys).allMatch(key -> has('"' + key + '"'));
    }

    /** A bracket that opens a log line's prefix, as in {@code [INFO]} or {@code [2027-01-02}, does not count. */
    public boolean startsLikeJson() {
        if (json == null) {
            json = opensJson();
        }
        return json;
    }

    private boolean opensJson() {
        String start = text.substring(jsonStart());
        if (!start.startsWith("[")) {
            return start.startsWith("{");
        }
        String inside = start.substring(1, Math.min(start.length(), 1000)).stripLeading();
        return inside.isEmpty()
                || "{[\"]".indexOf(inside.charAt(0)) >= 0
                || !Double.isNaN(Numbers.orNaN(inside.split("[,\\]]", 2)[0]));
    }

    /** A stray NUL in a log does not make it binary. */
    public boolean isBinary() {
        int controls = 0;
        for (int i = 0; i < Math.min(1000, text.length()); i++) {
            controls += text.charAt(i) < '\t' ? 1 : 0;
        }
        return controls > 2;
    }

    /** The first group of each match. */
    public Set<String> all(Pattern pattern) {
        return pattern.matcher(text).results().map(match -> match.group(1)).collect(toSet());
    }

    /** Where the text goes on after any blank lines and remarks. */
    int jsonStart() {
        int at = 0;
        while (at < text.length()
                && (Character.isWhitespace(text.charAt(at))
                        || TextLines.isRemark(text.substring(at, Math.min(text.length(), at + 3))))) {
            at = Character.isWhitespace(text.charAt(at))
                    ? at + 1
                    : text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at);
        }
        return at;
    }

    private String wholeLines() {
        return whole ? text : text.substring(0, text.lastIndexOf('\n') + 1);
    }
}
