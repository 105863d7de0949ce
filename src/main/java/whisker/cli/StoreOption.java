package whisker.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import whisker.workspace.Workspace;

/** Which store to use. */
final class StoreOption {
    @Option(
            names = "--store",
            paramLabel = "FILE",
            order = 90,
            description = "The store to use. Default: WHISKER_STORE, or store.db in your data folder.")
    private @Nullable Path named;

    boolean isNamed() {
        return named != null;
    }

    Path file() {
        return named == null ? Workspace.defaultStore() : named;
    }

    /** For a command that needs only what is stored, and so should not make a store. */
    Workspace openExisting() {
        return Files.exists(file()) ? Workspace.open(file()) : Workspace.temporary();
    }
}
