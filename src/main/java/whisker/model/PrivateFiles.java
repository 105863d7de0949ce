package whisker.model;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import org.apache.commons.io.FileUtils;

/** Files that only their user can read, and temporary ones that a later start clears away after a crash. */
public final class PrivateFiles {
    /** Starts the name of all that Whisker makes in the system's temporary folder. */
    public static final String TEMPORARY = "whisker-temp-";

    private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

    private PrivateFiles() {}

    /** Makes an empty file, and the folders above it. Fails if there is one. */
    public static Path create(Path file) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, ownerOnly(file, "rwx------"));
        }
        return Files.createFile(file, ownerOnly(file, "rw-------"));
    }

    public static void clearAbandoned() {
        clearAbandoned(Path.of(System.getProperty("java.io.tmpdir")), TEMPORARY + "*");
    }

    /** Deletes those of this user's files and folders that match, and that nothing has written to for an hour. */
    public static void clearAbandoned(Path folder, String glob) {
        Instant limit = Instant.now().minus(ABANDONED_AFTER);
        try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, glob)) {
            for (Path path : found) {
                if (Files.getLastModifiedTime(path, LinkOption.NOFOLLOW_LINKS)
                                .toInstant()
                                .isBefore(limit)
                        && isOwn(path)) {
                    FileUtils.deleteQuietly(path.toFile());
                }
            }
        } catch (IOException | DirectoryIteratorException _) {
            // Whatever stays is tried again the next time.
        }
    }

    private static boolean isOwn(Path path) throws IOException {
        return !Files.isSymbolicLink(path)
                && Files.getOwner(path)
                        .equals(path.getFileSystem()
                                .getUserPrincipalLookupService()
                                .lookupPrincipalByName(System.getProperty("user.name")));
    }

    private static FileAttribute<?>[] ownerOnly(Path path, String permissions) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }
}
