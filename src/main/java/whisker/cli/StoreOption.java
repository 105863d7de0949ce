package whisker.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import whisker.text.Names;
import whisker.workspace.Workspace;

/** Which store to use. */
final class StoreOption {
    @Option(
            names = "--store",
            paramLabel = "FILE",
            order = 90,
            description = "The store to use. Default: WHISKER_STORE, or store.db in your data folder.")
    private @Nullable Path named;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    boolean isNamed() {
        return named != null;
    }

    Path file() {
        return named == null ? Workspace.defaultStore() : named;
    }

    Workspace open() {
        Workspace workspace = Workspace.openWhenUsed(file());
        PrintWriter err = requireNonNull(command).commandLine().getErr();
        workspace.whenWaiting(notice -> {
            err.println(Names.printable(notice));
            err.flush();
        });
        return workspace;
    }

    /** For a command that needs only what is stored, and so should not make a store. */
    Workspace openExisting() {
        return Files.exists(file()) ? open() : Workspace.temporary();
    }
}
