package whisker.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import whisker.analysis.BuildSummary;
import whisker.analysis.Correction;
import whisker.analysis.Estimate;
import whisker.analysis.Options;
import whisker.analysis.SeriesSummary;
import whisker.model.Diagnostic;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.text.Names;
import whisker.text.Quantities;

/**
 * The numbers of each series of some builds.
 *
 * @param interval the seconds between a closed loop's requests, or NaN to estimate them
 */
public record SummaryReport(List<BuildSummary> builds, double interval) implements Report {
    /** Those that deserve a column. */
    public static List<Statistic> statistics(List<SeriesSummary> summaries, Options options) {
        return options.statistics().stream()
                .filter(statistic -> !statistic.equals(Statistic.MIN))
                .filter(statistic -> summaries.stream()
                        .anyMatch(own -> statistic.equals(Statistic.DROPS)
                                ? own.skipped() > 0
                                : own.statistics().containsKey(statistic)))
                .toList();
    }

    /** One line for each series, as the terminal and the clipboard show it. */
    public static TextTable table(List<SeriesSummary> summaries, Options options) {
        List<Statistic> statistics = statistics(summaries, options);
        TextTable table = new TextTable().text("Tool", "Series", "Evidence").numbers("Runs", "Count");
        statistics.forEach(statistic -> table.numbers(Names.of(statistic)));
        UnaryOperator<String> brief = Names.briefAmong(
                summaries.stream().map(summary -> summary.series().label()));
        for (SeriesSummary summary : summaries) {
            Series series = summary.series();
            List<String> cells = new ArrayList<>(List.of(
                    series.id().tool(),
                    brief.apply(series.label()),
                    series.evidence().key(),
                    Quantities.count(summary.runs()),
                    summary.countText()));
            statistics.forEach(statistic -> cells.add(
                    summary.estimate(statistic).map(Estimate::fullText).orElse("")));
            table.row(cells);
        }
        return table;
    }

    @Override
    public void write(Page page) {
        for (BuildSummary build : builds) {
            page.heading(build.build().name());
            page.table(table(build.series(), build.study().options()));
            IdentityHashMap<SeriesSummary, Correction> corrections = build.corrections(interval);
            page.paragraph(build.series().stream()
                    .filter(corrections::containsKey)
                    .map(own -> Names.brief(own.series()) + ": "
                            + requireNonNull(corrections.get(own)).sentence(own.unit()))
                    .toList());
            page.paragraph(Stream.concat(
                            build.study().caveats().stream(),
                            Legend.of(build.series().stream()
                                            .flatMap(series -> series.statistics().values().stream())
                                            .toList())
                                    .stream())
                    .toList());
        }
    }

    @Override
    public void write(JsonOut json) {
        EstimateFields.write(builds.getFirst().study().options(), caveats(), json);
        json.objects("builds", builds, build -> {
            IdentityHashMap<SeriesSummary, Correction> corrections = build.corrections(interval);
            json.text("name", build.build().name())
                    .texts("caveats", build.study().caveats())
                    .object("facts", () -> new TreeMap<>(build.build().info().facts()).forEach(json::text))
                    .objects("series", build.series(), series -> {
                        write(series, json);
                        json.object("corrected", corrections.get(series), correction -> {
                            json.flag("derived", true).number("expectedInterval", correction.interval());
                            correction
                                    .percentiles()
                                    .forEach((percentile, value) -> json.number(percentile.key(), value));
                        });
                    });
        });
    }

    private static void write(SeriesSummary summary, JsonOut json) {
        Series series = summary.series();
        json.text("name", series.label())
                .text("tool", series.id().tool())
                .text("unit", summary.unit().symbol())
                .text("better", series.spec().better().name().toLowerCase(Locale.ROOT))
                .text("evidence", series.evidence().key())
                .count("runs", summary.runs())
                .count("count", summary.count())
                .count("failed", summary.failed())
                .count("skipped", summary.skipped())
                .object(
                        "statistics",
                        () -> summary.statistics()
                                .forEach((statistic, estimate) ->
                                        json.object(statistic.key(), () -> EstimateFields.write(estimate, json))))
                .object(
                        "shape",
                        summary.shape(),
                        shape -> json.count("mildOutliers", (double) shape.mildOutliers())
                                .count("severeOutliers", (double) shape.severeOutliers())
                                .count("modes", shape.modes()))
                .objects(
                        "ownFigures",
                        summary.ownFigures(),
                        figure -> json.text("run", figure.run().label())
                                .text("statistic", figure.statistic().key())
                                .number("reported", figure.theirs())
                                .number("value", figure.ours())
                                .text("cause", figure.cause().isEmpty() ? null : figure.cause()));
    }

    @Override
    public void write(CsvOut csv) {
        csv.row(EstimateFields.joined(
                List.of(
                        "build",
                        "tool",
                        "series",
                        "evidence",
                        "runs",
                        "count",
                        "failed",
                        "skipped",
                        "statistic",
                        "unit"),
                EstimateFields.headers(""),
                List.of("caveats")));
        for (BuildSummary build : builds) {
            List<String> caveats = List.of(String.join(" ", build.study().caveats()));
            for (SeriesSummary summary : build.series()) {
                Series series = summary.series();
                summary.statistics()
                        .forEach((statistic, estimate) -> csv.row(EstimateFields.joined(
                                List.of(
                                        build.build().name(),
                                        series.id().tool(),
                                        series.label(),
                                        series.evidence().key(),
                                        summary.runs(),
                                        summary.count(),
                                        summary.failed(),
                                        summary.skipped(),
                                        statistic.key(),
                                        estimate.unit().symbol()),
                                EstimateFields.cells(estimate),
                                caveats)));
            }
        }
    }

    @Override
    public List<Diagnostic> diagnostics() {
        return builds.stream().flatMap(build -> build.diagnostics().stream()).toList();
    }

    private List<String> caveats() {
        return builds.stream()
                .flatMap(build -> build.study().caveats().stream())
                .distinct()
                .toList();
    }
}
