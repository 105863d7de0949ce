package whisker.store;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.sqlite.SQLiteJDBCLoader;
import whisker.model.PrivateFiles;
import whisker.model.WhiskerException;

/** Loads SQLite's library. Left to itself, the driver unpacks it for all to read, and for good if the process is killed. */
final class NativeSqlite {
    private static boolean loaded;

    private NativeSqlite() {}

    static synchronized void load() {
        // A packaged Whisker has it unpacked already.
        if (loaded || System.getProperty("org.sqlite.lib.path") != null) {
            return;
        }
        try {
            Path folder = Files.createTempDirectory(PrivateFiles.TEMPORARY);
            try {
                System.setProperty("org.sqlite.tmpdir", folder.toString());
                loaded = SQLiteJDBCLoader.initialize();
            } finally {
                FileUtils.deleteQuietly(folder.toFile());
            }
        } catch (Exception e) {
            throw new WhiskerException(
                    "SQLite cannot be unpacked into " + System.getProperty("java.io.tmpdir")
                            + ". That folder needs 2 MB of free space, and must allow programs to run."
                            + " JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=FOLDER names another.",
                    e);
        }
    }
}
