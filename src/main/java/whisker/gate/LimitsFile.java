package whisker.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import whisker.model.WhiskerException;

/** A file with one limit on each line. Blank lines, and comments from a {@code #} that starts a word, are passed over. */
public final class LimitsFile {
    private static final int MOST_BYTES = 1 << 20;

    private LimitsFile() {}

    public static List<Limit> read(Path file) {
        List<String> lines = text(file)
                .lines()
                .map(line -> line.replaceFirst("^\\s*#.*|\\s#(\\s.*|$)", "").strip())
                .toList();
        List<Limit> limits = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (!lines.get(i).isEmpty()) {
                    limits.add(Limit.parse(lines.get(i)));
                }
            } catch (WhiskerException wrong) {
                throw new WhiskerException(file + ":" + (i + 1) + ": " + wrong.getMessage(), wrong);
            }
        }
        if (limits.isEmpty()) {
            throw new WhiskerException(file + " holds no limit. Write one on each line, such as p(95)<500ms.");
        }
        return limits;
    }

    private static String text(Path file) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            String charset = requireNonNullElse(in.getBOMCharsetName(), UTF_8.name());
            byte[] bytes = in.readNBytes(MOST_BYTES);
            if (in.read() >= 0) {
                throw new IOException("it is too large to be a list of limits");
            }
            return new String(bytes, Charset.forName(charset));
        } catch (IOException e) {
            throw new WhiskerException("Cannot read " + file + ": " + WhiskerException.reason(e) + ".", e);
        }
    }
}
