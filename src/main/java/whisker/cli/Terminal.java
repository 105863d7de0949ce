package whisker.cli;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import whisker.model.Diagnostic;
import whisker.model.Progress;
import whisker.report.OutputFormat;
import whisker.report.Report;
import whisker.text.Names;

/**
 * Where a command writes.
 *
 * @param interactive whether a person watches standard error, so that a progress bar is welcome
 */
public record Terminal(PrintWriter out, PrintWriter err, boolean interactive) {
    private static final int MOST_DIAGNOSTICS = 30;

    /** Runs a job under a progress bar, which is gone again before anything else is written. */
    <T> T working(Function<Progress, T> job) {
        Progress progress = new Progress();
        if (!interactive) {
            return job.apply(progress);
        }
        try (ProgressLine _ = new ProgressLine(progress, err)) {
            return job.apply(progress);
        }
    }

    void doing(Consumer<Progress> job) {
        Boolean _ = working(progress -> {
            job.accept(progress);
            return true;
        });
    }

    void print(Report report, OutputFormat format) {
        report.write(format, out);
        print(report.diagnostics());
    }

    void print(List<Diagnostic> diagnostics) {
        diagnostics.stream()
                .limit(MOST_DIAGNOSTICS)
                .forEach(d -> err.println(d.severity().key() + ": " + Names.of(d)));
        if (diagnostics.size() > MOST_DIAGNOSTICS) {
            err.println("and " + (diagnostics.size() - MOST_DIAGNOSTICS) + " more, which --format json lists.");
        }
        err.flush();
    }

    void fail(String message) {
        err.println("whisker: " + message.lines().map(Names::printable).collect(joining(System.lineSeparator())));
        err.flush();
    }
}
