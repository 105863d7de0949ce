package whisker.cli;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whisker.analysis.BuildSummary;
import whisker.analysis.Focus;
import whisker.analysis.History;
import whisker.analysis.Options;
import whisker.analysis.Study;
import whisker.analysis.Summaries;
import whisker.analysis.Track;
import whisker.chart.ChartKind;
import whisker.chart.ImageType;
import whisker.gate.Limit;
import whisker.model.Build;
import whisker.model.Progress;
import whisker.model.Statistic;
import whisker.model.WhiskerException;
import whisker.report.HistoryReport;
import whisker.text.Names;
import whisker.text.Typed;
import whisker.workspace.ChartFiles;

/** {@code whisker chart}. */
@Command(
        description = "Draw a chart as a .png, .svg or .pdf file.",
        sortOptions = false,
        customSynopsis = "whisker chart KIND BUILD... -o FILE [OPTION...]")
final class ChartCommand extends AnalysisCommand implements Runnable {
    @Parameters(
            index = "0",
            paramLabel = "KIND",
            description =
                    "changes, percentiles, distribution, timeline, heatmap, runs, load or history; or all, for a file of each kind.")
    private String kindName = "";

    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "BUILD",
            description =
                    "One build, a baseline and candidates, or a folder that holds them. A history with none is of the whole store.")
    private List<String> builds = new ArrayList<>();

    @Mixin
    private OutputOption output = new OutputOption();

    @Option(
            names = "--series",
            paramLabel = "TEXT",
            order = 1,
            description = "The series to draw. Default: the most changed one that suits the chart.")
    private @Nullable String series;

    @Option(
            names = "--statistic",
            paramLabel = "NAME",
            order = 1,
            description = "The statistic to draw, such as p99, mean or throughput.")
    private @Nullable String statistic;

    @Option(names = "--require", paramLabel = "LIMIT", order = 1, description = "Draw a limit, such as 'p(95)<500ms'.")
    private List<String> required = new ArrayList<>();

    @Mixin
    private LookOptions looks = new LookOptions();

    @Mixin
    private Pairing pairing = new Pairing();

    @Mixin
    private HistoryOrder order = new HistoryOrder();

    ChartCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public void run() {
        boolean all = kindName.equalsIgnoreCase("all");
        // Runs suit every series, so with them the most changed one is picked.
        ChartKind kind = all ? ChartKind.RUNS : kind();
        ChartFiles files = new ChartFiles(
                output.type(ImageType.values()),
                looks.look(),
                looks.scale(),
                required.stream().map(Limit::parse).toList());
        if (!all) {
            output.requireFree(output.file());
        }
        Optional<Statistic> wanted = Optional.ofNullable(statistic).map(Typed::statistic);
        try (Sources sources = openSources()) {
            if (kind == ChartKind.HISTORY) {
                drawHistory(sources, files, wanted);
                return;
            }
            if (builds.isEmpty()) {
                throw new WhiskerException("Name the build to draw, or a baseline and candidates.");
            }
            Focus focus = terminal.working(progress -> {
                List<Build> read = pairing.builds(builds, sources, progress);
                Options options = pairing.remembering(read, sources, options(sources, wanted), progress);
                return pick(kind, wanted, choices(read, wanted, options, progress));
            });
            Map<ChartKind, Path> targets = all ? files.beside(output.file(), focus) : Map.of(kind, output.file());
            targets.values().forEach(output::requireFree);
            terminal.doing(progress -> files.write(focus, targets, progress));
            terminal.print(Stream.concat(sources.notes().stream(), focus.study().diagnostics().stream())
                    .toList());
            targets.forEach((drawn, file) -> terminal.out()
                    .println(Names.printable("Wrote " + file
                            + (drawn == ChartKind.CHANGES ? "" : ": " + Names.brief(focus.series())) + ".")));
        }
    }

    private Options options(Sources sources, Optional<Statistic> wanted) {
        Options given = options(sources);
        return given.withPercentiles(
                Stream.concat(given.percentiles().stream(), wanted.filter(Statistic::isPercentile).stream())
                        .toList());
    }

    /** Of the builds that are named, or else of the whole store. */
    private void drawHistory(Sources sources, ChartFiles files, Optional<Statistic> wanted) {
        History history = terminal.working(
                progress -> order.read(sources.shelf(builds, progress), series, options(sources, wanted), progress));
        Track track = history.tracks().stream()
                .filter(own -> wanted.isEmpty() || wanted.get().equals(own.statistic()))
                .findFirst()
                .orElseThrow(() ->
                        history.tracks().isEmpty() ? new WhiskerException(HistoryReport.NOTHING) : noSuchStatistic());
        terminal.doing(_ -> files.write(history, track, output.file()));
        terminal.print(history.diagnostics());
        terminal.out().println(Names.printable("Wrote " + output.file() + ": " + Names.brief(track.series()) + "."));
    }

    private WhiskerException noSuchStatistic() {
        return new WhiskerException("No such series has the statistic " + statistic + ".");
    }

    private ChartKind kind() {
        return Arrays.stream(ChartKind.values())
                .filter(known -> known.key().equalsIgnoreCase(kindName))
                .findFirst()
                .orElseThrow(() -> new WhiskerException("'" + kindName + "' is no kind of chart. The kinds are "
                        + Arrays.stream(ChartKind.values()).map(ChartKind::key).collect(joining(", ")) + " and all."));
    }

    /** The most changed first. */
    private static List<Focus> choices(
            List<Build> builds, Optional<Statistic> wanted, Options options, Progress progress) {
        if (builds.size() > 1) {
            Study study = Study.of(builds, options, progress);
            return study.rowSets().stream().map(rows -> Focus.of(study, rows)).toList();
        }
        BuildSummary summary = Summaries.of(builds.getFirst(), options, progress);
        return summary.series().stream()
                .map(own -> wanted.map(chosen -> Focus.of(summary.study(), own, chosen))
                        .orElseGet(() -> Focus.of(summary.study(), own)))
                .toList();
    }

    private Focus pick(ChartKind kind, Optional<Statistic> wanted, List<Focus> choices) {
        List<Focus> named = (series == null ? choices : SeriesFilter.matching(choices, Focus::series, series))
                .stream()
                        .filter(focus -> wanted.isEmpty() || wanted.get().equals(focus.statistic()))
                        .toList();
        if (named.isEmpty()) {
            throw noSuchStatistic();
        }
        // A chart of the distribution is at its best for a percentile, where there is one.
        boolean ofValues = kind == ChartKind.PERCENTILES || kind == ChartKind.DISTRIBUTION;
        return named.stream()
                .sorted(comparing(focus -> ofValues && !focus.statistic().isPercentile()))
                .filter(kind::suits)
                .findFirst()
                .orElseThrow(() -> new WhiskerException("The " + kind.key() + " chart needs " + kind.needs()
                        + ", which " + (series == null ? "these results do" : "'" + series + "' does") + " not have."));
    }
}
