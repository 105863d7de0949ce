package whisker.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import whisker.report.BuildListReport;
import whisker.workspace.Workspace;

/** {@code whisker list}. */
@Command(description = "List the stored builds.", sortOptions = false, abbreviateSynopsis = true)
final class ListCommand implements Runnable {
    @Mixin
    private FormatOption output = new FormatOption();

    @Mixin
    private StoreOption store = new StoreOption();

    private final Terminal terminal;

    ListCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try (Workspace workspace = store.openExisting()) {
            terminal.print(new BuildListReport(workspace.builds()), output.format);
        }
    }
}
