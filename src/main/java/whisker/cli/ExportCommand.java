package whisker.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whisker.analysis.Study;
import whisker.model.Build;
import whisker.model.Diagnostic;
import whisker.review.DataType;
import whisker.text.Names;
import whisker.workspace.SafeFile;

/** {@code whisker export}. */
@Command(
        description = "Write raw samples as .csv or .sqlite, or histograms as .hlog or .hgrm.",
        sortOptions = false,
        customSynopsis = "whisker export BUILD... -o FILE [OPTION...]")
final class ExportCommand extends AnalysisCommand implements Runnable {
    @Parameters(
            paramLabel = "BUILD",
            arity = "1..*",
            description = "Builds, or one folder or bundle that holds a baseline and a candidate.")
    private List<String> builds = new ArrayList<>();

    @Option(
            names = "--series",
            paramLabel = "TEXT",
            order = 1,
            description = "Only the series whose names hold this text.")
    private @Nullable String series;

    @Mixin
    private OutputOption output = new OutputOption();

    ExportCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public void run() {
        DataType type = output.type(DataType.values());
        output.requireFree(output.file());
        try (Sources sources = openSources()) {
            List<Build> written = terminal.working(progress -> {
                List<Build> chosen = SeriesFilter.narrowed(sources.toCompare(builds, progress), series);
                SafeFile.write(output.file(), out -> type.write(chosen, options(sources), out, progress));
                return chosen;
            });
            Stream<Diagnostic> cuts = new Study(written, List.of(), options(sources))
                    .caveats().stream().map(cut -> Diagnostic.info("cut", cut));
            terminal.print(Stream.concat(cuts, written.stream().flatMap(build -> build.locatedDiagnostics().stream()))
                    .toList());
            terminal.out().println(Names.printable("Wrote " + output.file() + "."));
        }
    }
}
