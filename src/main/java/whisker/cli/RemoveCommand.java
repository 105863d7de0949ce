package whisker.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import whisker.model.BuildInfo;
import whisker.text.Names;
import whisker.workspace.Workspace;

/** {@code whisker remove}. */
@Command(
        description = "Remove builds from the store. Their source files stay.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class RemoveCommand implements Runnable {
    @Parameters(paramLabel = "BUILD", arity = "1..*", description = "Names of stored builds.")
    private List<String> builds = new ArrayList<>();

    @Mixin
    private StoreOption store = new StoreOption();

    private final Terminal terminal;

    RemoveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try (Workspace workspace = store.openExisting()) {
            List<BuildInfo> found =
                    builds.stream().distinct().map(workspace::named).toList();
            workspace.remove(found);
            found.forEach(build -> terminal.out().println(Names.printable("Removed " + build.name() + ".")));
        }
    }
}
