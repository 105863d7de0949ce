package whisker.formats;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The start of a file, as text with plain line ends, which is all that recognising it may look at.
 *
 * @param whole whether this is all of the file
 */
public record Head(String text, boolean whole) {
    static final int BYTES = 64 * 1024;

    /** The lines that are not blank, stripped, without one that the head cuts short. */
    public Stream<String> lines() {
        String complete = whole ? text : text.substring(0, text.lastIndexOf('\n') + 1);
        return complete.lines().map(String::strip).filter(line -> !line.isEmpty());
    }

    public boolean has(String piece) {
        return text.contains(piece);
    }

    public boolean has(Pattern pattern) {
        return pattern.matcher(text).find();
    }

    public boolean startsLikeJson() {
        String start = text.stripLeading();
        return start.startsWith("[") || start.startsWith("{");
    }

    /** The first group of each match. */
    public Set<String> all(Pattern pattern) {
        return pattern.matcher(text).results().map(match -> match.group(1)).collect(toSet());
    }
}
