package whisker.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whisker.analysis.Study;
import whisker.model.Build;
import whisker.report.ComparisonReport;

/** {@code whisker compare}. */
@Command(
        description = "Changes, intervals and verdicts of candidates against a baseline.",
        sortOptions = false,
        customSynopsis = {
            "whisker compare [OPTION...] BASELINE CANDIDATE...",
            "       whisker compare [OPTION...] FOLDER"
        })
final class CompareCommand extends AnalysisCommand implements Runnable {
    @Parameters(
            paramLabel = "BUILD",
            arity = "1..*",
            description = "The baseline and then the candidates, or one folder that holds the builds.")
    private List<String> builds = new ArrayList<>();

    @Option(
            names = "--explain",
            order = 2,
            description = "Say why each row has its verdict, with second opinions and the runs still needed.")
    private boolean explain;

    @Mixin
    private FormatOption output = new FormatOption();

    @Mixin
    private Pairing pairing = new Pairing();

    @Mixin
    private ControlOption control = new ControlOption();

    CompareCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public void run() {
        try (Sources sources = openSources()) {
            Study study = terminal.working(progress -> {
                List<Build> read = control.marked(pairing.atLeastTwo(builds, sources, progress));
                return Study.of(read, pairing.remembering(read, sources, options(sources), progress), progress);
            });
            terminal.print(new ComparisonReport(study, explain, pairing.isByHand(), sources.notes()), output.format);
        }
    }
}
