package whisker.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import whisker.analysis.Options;
import whisker.model.FileReceipt;
import whisker.model.LeftOut;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.Series;
import whisker.model.WhiskerException;
import whisker.store.BuildWriter;

/** A bundle, zipped or unpacked, open for reading. */
public final class Bundle implements AutoCloseable {
    private static final long LARGEST_TEXT = 1L << 28;

    private final Path file;
    private final @Nullable FileSystem zip;
    private final Path root;
    private final Manifest manifest;

    private Bundle(Path file, @Nullable FileSystem zip, Path root) {
        this.file = file;
        this.zip = zip;
        this.root = root;
        JsonNode listed = json(FileReceipt.BUNDLE_MANIFEST, JsonNode.class);
        if (listed.path("format").asInt(0) > Manifest.FORMAT) {
            throw new WhiskerException("The bundle " + file + " was made by a newer Whisker. Update Whisker.");
        }
        manifest = json(FileReceipt.BUNDLE_MANIFEST, Manifest.class);
    }

    public static boolean isAt(Path path) {
        try (FileSystem zip = zipAt(path)) {
            return rootIn(zip == null ? path : zip.getPath("/"), zip != null).isPresent();
        } catch (IOException | ProviderNotFoundException _) {
            return false;
        }
    }

    public static Bundle open(Path path) {
        if (!isAt(path)) {
            throw new WhiskerException(
                    Files.exists(path)
                            ? path + " is no bundle, or is cut short: it has no " + FileReceipt.BUNDLE_MANIFEST
                                    + ". 'whisker report -o FILE.zip' makes one."
                            : "There is no file " + path + ".");
        }
        FileSystem zip = null;
        try {
            zip = zipAt(path);
            return new Bundle(
                    path,
                    zip,
                    rootIn(zip == null ? path : zip.getPath("/"), zip != null).orElseThrow());
        } catch (IOException e) {
            throw new WhiskerException("Cannot read " + path + ": " + WhiskerException.reason(e) + ".", e);
        } catch (RuntimeException e) {
            IOUtils.closeQuietly(zip);
            throw e;
        }
    }

    public Options options() {
        return manifest.settings();
    }

    /** The baseline's first. */
    public List<String> names() {
        return manifest.builds();
    }

    /** Tells a build's content from any other's. Builds are numbered from 1. */
    public String fingerprint(int build) {
        return manifest.sha256().get(Manifest.description(build))
                + manifest.sha256().get(Manifest.samples(build));
    }

    /** Each file that is not as it was when the bundle was made, in a sentence. */
    public List<String> alterations(Progress progress) {
        Set<String> paths = new TreeSet<>(manifest.sha256().keySet());
        try (Stream<Path> files = Files.walk(root)) {
            files.filter(Files::isRegularFile)
                    .filter(own -> !String.valueOf(own.getFileName()).startsWith("."))
                    .forEach(own -> paths.add(root.relativize(own).toString().replace('\\', '/')));
        } catch (IOException e) {
            throw damaged("its list of files", e);
        }
        paths.remove(FileReceipt.BUNDLE_MANIFEST);
        progress.begin("Checking the bundle's hashes", paths.size());
        return Parallel.map(List.copyOf(paths), path -> alteration(path, progress)).stream()
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    /** Stores a build, and returns the runs that are to be left out of it. */
    public List<LeftOut> restore(int number, BuildWriter writer, Progress progress) {
        BundledBuild build = json(Manifest.description(number), BundledBuild.class);
        progress.begin("Reading " + build.name(), 0);
        String reading = Manifest.samples(number);
        try (InputStream in = Files.newInputStream(root.resolve(reading))) {
            List<Series> series;
            try (BundledValues values = new BundledValues(build, writer)) {
                values.read(in, progress);
                reading = Manifest.description(number);
                series = build.series(values);
            }
            writer.describe(build.facts(), build.texts());
            writer.finish(series, build.files(), build.diagnostics(), fingerprint(number));
            return List.copyOf(build.leftOut());
        } catch (WhiskerException | CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw damaged(reading, e);
        }
    }

    Manifest manifest() {
        return manifest;
    }

    <T> T json(String path, Class<T> type) {
        try {
            return Manifest.JSON.readValue(text(path), type);
        } catch (JacksonException e) {
            throw damaged(path, e);
        }
    }

    String text(String path) {
        try (InputStream in = BoundedInputStream.builder()
                .setPath(root.resolve(path))
                .setMaxCount(LARGEST_TEXT)
                .get()) {
            return IOUtils.toString(in, UTF_8);
        } catch (IOException e) {
            throw damaged(path, e);
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(zip);
    }

    private String alteration(String path, Progress progress) {
        progress.advance(1);
        String listed = manifest.sha256().get(path);
        if (listed == null) {
            return path + " was added.";
        }
        Path own = root.resolve(path).normalize();
        if (!own.startsWith(root.normalize()) || !Files.isRegularFile(own)) {
            return path + " is missing.";
        }
        try (InputStream in = Files.newInputStream(own)) {
            return DigestUtils.sha256Hex(in).equals(listed) ? "" : path + " was altered.";
        } catch (IOException e) {
            return path + " cannot be read: " + WhiskerException.reason(e) + ".";
        }
    }

    private WhiskerException damaged(String path, Exception cause) {
        String why = switch (cause) {
            case IOException e -> WhiskerException.reason(e);
            case IllegalArgumentException e when e.getCause() != null -> requireNonNull(e.getMessage());
            default -> "it is not as Whisker writes it";
        };
        return new WhiskerException(
                "The bundle " + file + " is damaged in " + path + ": " + why + ". Ask for a new copy.", cause);
    }

    private static @Nullable FileSystem zipAt(Path path) throws IOException {
        return Files.isRegularFile(path)
                        && path.toString().toLowerCase(Locale.ROOT).endsWith(".zip")
                ? FileSystems.newFileSystem(path)
                : null;
    }

    /** Unpacking and zipping again puts a folder around it. */
    private static Optional<Path> rootIn(Path top, boolean zipped) throws IOException {
        if (!zipped) {
            return Optional.of(top.toAbsolutePath())
                    .filter(folder -> Files.isRegularFile(folder.resolve(FileReceipt.BUNDLE_MANIFEST)));
        }
        try (Stream<Path> found = Files.find(top, 2, (own, _) -> own.endsWith(FileReceipt.BUNDLE_MANIFEST))) {
            return found.findFirst().map(Path::getParent);
        }
    }
}
