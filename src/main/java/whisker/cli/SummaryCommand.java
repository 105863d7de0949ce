package whisker.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whisker.analysis.BuildSummary;
import whisker.analysis.Summaries;
import whisker.report.SummaryReport;

/** {@code whisker summary}. */
@Command(
        description = "Percentiles, ranges, throughput and errors of each series.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class SummaryCommand extends AnalysisCommand implements Runnable {
    @Parameters(paramLabel = "BUILD", arity = "1..*", description = "A result file or folder, or a stored build.")
    private List<String> builds = new ArrayList<>();

    @Option(
            names = "--series",
            paramLabel = "TEXT",
            order = 2,
            description = "Only the series whose names hold this text.")
    private @Nullable String series;

    @Mixin
    private FormatOption output = new FormatOption();

    @Mixin
    private IntervalOption pace = new IntervalOption();

    SummaryCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public void run() {
        double interval = pace.seconds();
        try (Sources sources = openSources()) {
            List<BuildSummary> summaries =
                    terminal.working(progress -> SeriesFilter.narrowed(sources.each(builds, progress), series).stream()
                            .map(build -> Summaries.of(build, options(sources), progress))
                            .toList());
            terminal.print(new SummaryReport(summaries, interval), output.format);
        }
    }
}
