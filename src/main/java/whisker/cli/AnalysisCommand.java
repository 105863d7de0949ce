package whisker.cli;

import picocli.CommandLine.Mixin;
import whisker.analysis.Options;

/** What the commands that read builds and analyse them share. */
abstract class AnalysisCommand {
    @Mixin
    private AnalysisOptions analysis = new AnalysisOptions();

    @Mixin
    private ReadOptions reading = new ReadOptions();

    @Mixin
    private StoreOption store = new StoreOption();

    final Terminal terminal;

    AnalysisCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    final Options options() {
        return analysis.options();
    }

    final Sources openSources() {
        return new Sources(store, reading);
    }
}
