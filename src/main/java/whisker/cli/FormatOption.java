package whisker.cli;

import picocli.CommandLine.Option;
import whisker.report.OutputFormat;

/** The form of a command's output. */
final class FormatOption {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 1,
            description = "table (default), json, csv or markdown.")
    OutputFormat format = OutputFormat.TABLE;
}
