package whisker.analysis;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import whisker.model.Build;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Invocation;
import whisker.model.Run;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.text.Names;
import whisker.text.Quantities;

/** A figure that a tool printed for a run, where Whisker finds another in the same run's raw data. */
public record OwnFigure(Run run, Statistic statistic, double theirs, double ours, Unit unit) {
    /** Tools round what they print. */
    private static final double ROUNDING = 0.005;

    static List<OwnFigure> of(SeriesData data, Options options) {
        List<OwnFigure> found = new ArrayList<>();
        for (RunData run : data.runs()) {
            for (Statistic statistic : options.statistics()) {
                if (statistic.isPercentile() || statistic.equals(Statistic.MEAN)) {
                    double theirs = run.run().reported().get(statistic)
                            * run.run().unit().factorTo(data.spec().unit());
                    double ours = run.value(statistic);
                    if (Math.abs(theirs - ours)
                            > Math.max(ROUNDING * ours, data.spec().resolution() / 2)) {
                        found.add(new OwnFigure(
                                run.run(), statistic, theirs, ours, data.spec().unit()));
                    }
                }
            }
        }
        return found;
    }

    /** One note for each tool and cause, on the figure that differs most. */
    static List<Diagnostic> notes(Build build, List<SeriesSummary> summaries) {
        Map<String, List<Map.Entry<Series, OwnFigure>>> byCause = summaries.stream()
                .flatMap(summary -> summary.ownFigures().stream().map(figure -> Map.entry(summary.series(), figure)))
                .collect(groupingBy(
                        entry -> entry.getKey().id().tool() + entry.getValue().cause(),
                        TreeMap::new,
                        Collectors.toList()));
        return byCause.values().stream()
                .map(alike -> {
                    Map.Entry<Series, OwnFigure> most = Collections.max(
                            alike, comparingDouble(entry -> entry.getValue().gap()));
                    String more =
                            alike.size() > 1 ? " " + Quantities.count(alike.size(), "figure") + " differ in all." : "";
                    return build.located(Diagnostic.info(
                                    "own-figure-differs", most.getValue().text(most.getKey()) + more)
                            .in(most.getValue().run.invocation().source()));
                })
                .toList();
    }

    public String text(Series series) {
        return series.id().tool() + " itself gives the " + statistic.key() + " of "
                + Names.withoutPackage(series.label())
                + " as " + Quantities.of(theirs, unit)
                + (run.evidence().kind() == Evidence.Kind.REPORTED
                        ? ", where its successes alone give "
                        : ", where the raw data give ")
                + Quantities.of(ours, unit)
                + (cause().isEmpty() ? "" : ", because " + cause()) + ".";
    }

    public String cause() {
        return run.invocation().details().getOrDefault(Invocation.OWN_FIGURES, "");
    }

    private double gap() {
        return Math.abs(theirs - ours) / Math.max(theirs, ours);
    }
}
