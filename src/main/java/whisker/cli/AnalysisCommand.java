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

    /** For builds that these sources have given. */
    final Options options(Sources sources) {
        return analysis.options(sources.usual());
    }

    /** Refuses wrong settings before anything is read. */
    final Sources openSources() {
        Options _ = analysis.options(Options.DEFAULT);
        return new Sources(store, reading);
    }
}
