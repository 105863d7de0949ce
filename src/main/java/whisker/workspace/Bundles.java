package whisker.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import whisker.analysis.NoiseMemory;
import whisker.analysis.Options;
import whisker.ingest.BuildImport;
import whisker.model.Progress;
import whisker.model.WhiskerException;
import whisker.review.Bundle;
import whisker.review.Verification;
import whisker.store.BuildWriter;
import whisker.store.StoreWriter;

/** Brings bundles into a store, and checks them. */
public final class Bundles {
    /** A bundle's comparison, with its builds as they are now stored. The baseline is the first. */
    public record Opened(List<Workspace.Imported> builds, Options options) {}

    private Bundles() {}

    /** Whether the paths are one bundle, and not results. */
    public static boolean isOne(List<Path> paths) {
        return paths.size() == 1 && Bundle.isAt(paths.getFirst());
    }

    /** Stores its builds, unless the store has them. A bundle whose files were altered is refused. */
    public static Opened open(Path file, Workspace into, Progress progress) {
        try (Bundle bundle = Bundle.open(file)) {
            List<String> altered = bundle.alterations(progress).stream()
                    .filter(sentence -> !sentence.endsWith(" was added."))
                    .toList();
            if (!altered.isEmpty()) {
                throw new WhiskerException("The bundle " + file + " is not as it was made: " + altered.getFirst()
                        + " 'whisker verify' names all that differs.");
            }
            // The other builds of this store have no say in it.
            Options options = bundle.options();
            return new Opened(
                    store(bundle, file, into, progress),
                    options.with(new NoiseMemory(true, options.memory().rows())));
        }
    }

    /** Works it out again in a store of its own, so that nothing but the bundle has a say. */
    public static Verification verify(Path file, Progress progress) {
        try (Bundle bundle = Bundle.open(file);
                Workspace empty = Workspace.temporary()) {
            return Verification.of(
                    bundle,
                    () -> store(bundle, file, empty, progress).stream()
                            .map(own -> empty.load(own.build()))
                            .toList(),
                    progress);
        }
    }

    private static List<Workspace.Imported> store(Bundle bundle, Path file, Workspace into, Progress progress) {
        return into.add(
                progress,
                store -> IntStream.rangeClosed(1, bundle.names().size())
                        .mapToObj(number -> {
                            StoreWriter.Origin origin = new StoreWriter.Origin(
                                    bundle.names().get(number - 1),
                                    file.toAbsolutePath().normalize().toString(),
                                    "bundle " + number);
                            OptionalLong stored = store.find(origin, () -> bundle.fingerprint(number));
                            if (stored.isPresent()) {
                                return new BuildImport.Outcome(stored.getAsLong(), false);
                            }
                            BuildWriter writer = store.add(origin);
                            bundle.restore(number, writer, progress).forEach(writer::leaveOut);
                            return new BuildImport.Outcome(writer.id(), true);
                        })
                        .toList());
    }
}
