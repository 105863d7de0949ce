package whisker.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import whisker.analysis.Study;
import whisker.audit.Audit;
import whisker.model.Build;
import whisker.report.AuditReport;

/** {@code whisker audit}. */
@Command(
        description = "Check how the numbers were measured, as a sceptical reviewer would.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class AuditCommand extends AnalysisCommand implements Runnable {
    @Parameters(
            paramLabel = "BUILD",
            arity = "1..*",
            description = "One build, a baseline and candidates, or a folder that holds them.")
    private List<String> builds = new ArrayList<>();

    @Mixin
    private FormatOption output = new FormatOption();

    @Mixin
    private IntervalOption pace = new IntervalOption();

    @Mixin
    private ControlOption control = new ControlOption();

    AuditCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public void run() {
        double interval = pace.seconds();
        try (Sources sources = openSources()) {
            AuditReport report = new AuditReport(terminal.working(progress -> {
                List<Build> read = control.marked(sources.toCompare(builds, progress));
                return Audit.of(
                        Study.of(read, sources.remembering(read, options(sources), progress), progress),
                        interval,
                        progress);
            }));
            report.write(output.format, terminal.out());
            terminal.print(Stream.concat(sources.notes().stream(), report.ofReading().stream())
                    .toList());
        }
    }
}
