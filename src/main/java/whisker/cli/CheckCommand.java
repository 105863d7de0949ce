package whisker.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whisker.gate.Gate;
import whisker.gate.Limit;
import whisker.gate.LimitsFile;
import whisker.gate.Policy;
import whisker.model.Build;
import whisker.model.FileReceipt;
import whisker.model.Verdict;
import whisker.model.WhiskerException;
import whisker.report.GateReport;
import whisker.report.JunitXml;
import whisker.report.OutputFormat;
import whisker.review.Redaction;
import whisker.text.Typed;
import whisker.workspace.SafeFile;

/** {@code whisker check}. */
@Command(
        description = "The CI gate: fail on a regression or a broken limit.",
        sortOptions = false,
        customSynopsis = "whisker check [OPTION...] [BASELINE] CANDIDATE",
        footer = {"", "Exit codes: 0 passed, 1 failed, 2 wrong usage or input, 3 cannot tell."})
final class CheckCommand extends AnalysisCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "BUILD",
            arity = "1..2",
            description = "The baseline and the candidate, or only a candidate to hold against limits.")
    private List<String> builds = new ArrayList<>();

    @Option(
            names = "--require",
            paramLabel = "LIMIT",
            order = 2,
            description = "A limit, such as 'p(95)<500ms', 'errors<1%%' or 'all: throughput>1000/s'.")
    private List<String> required = new ArrayList<>();

    @Option(names = "--limits", paramLabel = "FILE", order = 3, description = "A file with one limit on each line.")
    private List<Path> limitFiles = new ArrayList<>();

    @Option(
            names = "--max-regression",
            paramLabel = "PERCENT",
            order = 4,
            description = "Let slowdowns up to this size through, such as 10%%.")
    private @Nullable String maxRegression;

    @Option(
            names = "--fail-on",
            paramLabel = "VERDICT",
            split = ",",
            order = 5,
            description = "Verdicts that fail besides worse and failed, such as possibly-worse,removed.")
    private List<String> failOn = new ArrayList<>();

    @Option(names = "--no-k6-thresholds", order = 6, description = "Pass over the thresholds saved in k6's output.")
    private boolean ignoreThresholds;

    @Option(
            names = "--markdown",
            paramLabel = "FILE",
            order = 7,
            description = "Also write Markdown, for a pull request.")
    private @Nullable Path markdown;

    @Option(names = "--junit", paramLabel = "FILE", order = 8, description = "Also write JUnit XML.")
    private @Nullable Path junit;

    @Mixin
    private FormatOption output = new FormatOption();

    CheckCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        Policy policy = policy();
        try (Sources sources = openSources()) {
            List<Build> read = terminal.working(progress -> sources.each(builds, progress));
            refuseToOverwrite(read);
            List<Build> shown = markdown == null && junit == null ? read : Redaction.of(read);
            Gate gate = terminal.working(progress -> Gate.of(
                    shown,
                    policy.following(read.getLast(), shown.getLast()),
                    sources.remembering(read, options(sources), progress),
                    progress));
            GateReport report = new GateReport(gate);
            terminal.print(report, output.format);
            if (markdown != null) {
                SafeFile.write(
                        markdown,
                        out -> out.write(report.text(OutputFormat.MARKDOWN).getBytes(UTF_8)));
            }
            if (junit != null) {
                SafeFile.write(junit, out -> JunitXml.write(gate, out));
            }
            return gate.standing().exitCode();
        }
    }

    private Policy policy() {
        if (builds.size() == 1 && (maxRegression != null || !failOn.isEmpty())) {
            throw new WhiskerException("--max-regression and --fail-on need a baseline. Name it before the candidate.");
        }
        List<Limit> limits = Stream.concat(
                        required.stream().map(Limit::parse),
                        limitFiles.stream().flatMap(file -> LimitsFile.read(file).stream()))
                .toList();
        return new Policy(
                maxRegression == null ? Double.NaN : Typed.share(maxRegression),
                failOn.stream().map(CheckCommand::verdict).collect(toSet()),
                limits,
                !ignoreThresholds);
    }

    private static Verdict verdict(String typed) {
        return Arrays.stream(Verdict.values())
                .filter(verdict -> verdict.key().equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> new WhiskerException("'" + typed + "' is no verdict. They are "
                        + Arrays.stream(Verdict.values()).map(Verdict::key).collect(joining(", ")) + "."));
    }

    private void refuseToOverwrite(List<Build> read) {
        Set<Path> taken = new HashSet<>();
        limitFiles.forEach(file -> taken.add(file.toAbsolutePath().normalize()));
        for (Build build : read) {
            Path source = Path.of(build.info().source()).toAbsolutePath().normalize();
            taken.add(source);
            build.files().stream()
                    .filter(file -> file.status() != FileReceipt.Status.NOT_A_RESULT)
                    .forEach(file -> taken.add(source.resolve(file.path()).normalize()));
        }
        Stream.of(markdown, junit).filter(Objects::nonNull).forEach(target -> {
            if (!taken.add(target.toAbsolutePath().normalize())) {
                throw new WhiskerException(
                        target + " is already in use by this command. Name another file for the report.");
            }
        });
    }
}
