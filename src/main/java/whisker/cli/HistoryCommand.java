package whisker.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import whisker.analysis.History;
import whisker.analysis.Options;
import whisker.report.HistoryReport;
import whisker.workspace.Workspace;

/** {@code whisker history}. */
@Command(
        description = "Series across the stored builds, with the builds at which they shifted.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class HistoryCommand implements Runnable {
    @Parameters(
            paramLabel = "SERIES",
            arity = "0..1",
            description = "Show every build of the series that hold this text.")
    private @Nullable String series;

    @Mixin
    private FormatOption output = new FormatOption();

    @Mixin
    private HistoryOrder order = new HistoryOrder();

    @Mixin
    private AnalysisOptions analysis = new AnalysisOptions();

    @Mixin
    private StoreOption store = new StoreOption();

    private final Terminal terminal;

    HistoryCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Options options = analysis.options(Options.DEFAULT);
        try (Workspace workspace = store.openExisting()) {
            History history = terminal.working(progress -> order.read(workspace.shelf(), series, options, progress));
            terminal.print(new HistoryReport(history, series != null), output.format);
        }
    }
}
