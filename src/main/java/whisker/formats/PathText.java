package whisker.formats;

import java.util.Locale;
import java.util.regex.Pattern;

/** Parts of a path inside a build, which always has {@code /} between folders. */
public final class PathText {
    private static final Pattern COMPRESSION = Pattern.compile("(?i)\\.(gz|gzip|zst|zstd|xz|bz2)$");

    private PathText() {}

    public static String withoutCompression(String path) {
        return COMPRESSION.matcher(path).replaceFirst("");
    }

    /** Empty at the top of the build. */
    public static String folder(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Whether a folder is another one or lies somewhere above it. */
    public static boolean contains(String outer, String inner) {
        return outer.isEmpty() || inner.equals(outer) || inner.startsWith(outer + "/");
    }

    /** In lower case, and empty if the name has none. */
    public static String extension(String path) {
        String name = fileName(path);
        return name.lastIndexOf('.') < 0
                ? ""
                : name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
