package whisker.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import whisker.text.Names;
import whisker.workspace.Workspace;

/** {@code whisker rename}. */
@Command(description = "Rename a stored build.", sortOptions = false, abbreviateSynopsis = true)
final class RenameCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "BUILD", description = "Its name now.")
    private String build = "";

    @Parameters(index = "1", paramLabel = "NAME", description = "Its new name.")
    private String name = "";

    @Mixin
    private StoreOption store = new StoreOption();

    private final Terminal terminal;

    RenameCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try (Workspace workspace = store.openExisting()) {
            workspace.rename(workspace.named(build), name);
            terminal.out().println(Names.printable("Renamed " + build + " to " + name.strip() + "."));
        }
    }
}
