package whisker.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whisker.model.Build;
import whisker.model.WhiskerException;
import whisker.review.Attachment;
import whisker.review.Review;
import whisker.review.ReviewType;
import whisker.text.Names;
import whisker.workspace.SafeFile;

/** {@code whisker report}. */
@Command(
        description =
                "Write a review: an .html report, .md for a pull request, the results as .csv or .json, or a .zip bundle with the raw samples.",
        sortOptions = false,
        customSynopsis = "whisker report BASELINE CANDIDATE... -o FILE [OPTION...]")
final class ReportCommand extends AnalysisCommand implements Runnable {
    @Parameters(
            paramLabel = "BUILD",
            arity = "1..*",
            description = "The baseline and then the candidates, or one folder or bundle that holds them.")
    private List<String> builds = new ArrayList<>();

    @Option(
            names = "--attach",
            paramLabel = "FILE",
            order = 1,
            description = "Put a script into the bundle. Repeat it for several.")
    private List<Path> attached = new ArrayList<>();

    @Mixin
    private OutputOption output = new OutputOption();

    @Mixin
    private Pairing pairing = new Pairing();

    @Mixin
    private ControlOption control = new ControlOption();

    ReportCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public void run() {
        ReviewType type = output.type(ReviewType.values());
        output.requireFree(output.file());
        if (type != ReviewType.ZIP && !attached.isEmpty()) {
            throw new WhiskerException("Only a bundle takes attachments. Name a .zip file, or leave out --attach.");
        }
        try (Sources sources = openSources()) {
            List<Build> stored =
                    terminal.working(progress -> control.marked(pairing.atLeastTwo(builds, sources, progress)));
            List<Attachment> attachments = type == ReviewType.ZIP ? Attachment.gather(stored, attached) : List.of();
            Review review = terminal.working(progress -> {
                Review made =
                        Review.of(stored, pairing.remembering(stored, sources, options(sources), progress), progress);
                SafeFile.write(output.file(), out -> type.write(made, attachments, out, progress));
                return made;
            });
            terminal.print(Stream.concat(sources.notes().stream(), review.study().diagnostics().stream())
                    .toList());
            terminal.out().println(Names.printable("Wrote " + output.file() + "." + Attachment.note(attachments)));
        }
    }
}
