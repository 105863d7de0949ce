package whisker.formats;

import java.util.regex.Pattern;

/** Parts of a path inside a build, which always has {@code /} between folders. */
public final class PathText {
    private static final Pattern COMPRESSION = Pattern.compile("(?i)\\.(gz|gzip|zst|zstd)$");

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
}
