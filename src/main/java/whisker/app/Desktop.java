package whisker.app;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import whisker.model.WhiskerException;

/** Opens the window, where there is a display to open it on. */
final class Desktop {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\p{L}\\p{N}_./:+=,-]+");

    private Desktop() {}

    static void open(Path store, List<Path> paths) {
        throw noDisplay(paths);
    }

    private static WhiskerException noDisplay(List<Path> paths) {
        String command = System.getProperty("whisker.command", "whisker");
        String arguments = paths.isEmpty()
                ? "BASELINE CANDIDATE"
                : paths.stream().map(path -> quoted(path.toString())).collect(joining(" "));
        return new WhiskerException("There is no display to open the window on. This prints the same comparison:\n  "
                + quoted(command) + " compare " + arguments);
    }

    private static String quoted(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
