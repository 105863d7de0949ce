package whisker.chart;

import java.util.Locale;
import whisker.analysis.Focus;
import whisker.analysis.LoadCurve;
import whisker.model.Evidence;
import whisker.model.Measure;
import whisker.model.Series;
import whisker.model.Statistic;

/** Every chart, with what it needs of a series. */
public enum ChartKind {
    PERCENTILES("Percentiles", "percentiles"),
    DISTRIBUTION("Distribution", "raw values"),
    TIMELINE("Over time", "more than one figure for a run"),
    HEATMAP("Heat map", "a value for each operation"),
    RUNS("Runs", "a result"),
    LOAD("Load", "results at several values of a number, such as clients"),
    CHANGES("Changes", "two builds with a series in common"),
    HISTORY("History", "stored builds");

    private final String title;
    private final String needs;

    ChartKind(String title, String needs) {
        this.title = title;
        this.needs = needs;
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    /** Completes "This chart needs". */
    public String needs() {
        return needs;
    }

    /** Whether its horizontal axis is the time of a run. */
    public boolean isOverTime() {
        return this == TIMELINE || this == HEATMAP;
    }

    /** A history spans more builds than a focus has, and so suits none. */
    public boolean suits(Focus focus) {
        return this == CHANGES
                ? ChangesChart.hasRows(focus.study())
                : focus.sides().stream().anyMatch(side -> side.estimate() != null && suits(side));
    }

    /** Reads what the chart needs. The focus must suit it. */
    public Chart load(Focus focus) {
        return switch (this) {
            case PERCENTILES -> new PercentilesChart(focus);
            case DISTRIBUTION -> new DistributionChart(focus);
            case TIMELINE -> new TimelineChart(focus);
            case HEATMAP -> new HeatmapChart(focus);
            case RUNS -> new RunsChart(focus);
            case LOAD -> new LoadChart(focus);
            case CHANGES -> new ChangesChart(focus);
            case HISTORY -> throw new IllegalArgumentException("A history is drawn from a track.");
        };
    }

    private boolean suits(Focus.Side side) {
        Series series = side.series();
        Evidence.Kind evidence = series.evidence();
        boolean raw = series.spec().measure() != Measure.OUTCOMES
                && evidence != Evidence.Kind.INTERVALS
                && evidence != Evidence.Kind.REPORTED;
        return switch (this) {
            case PERCENTILES ->
                raw
                        || (evidence == Evidence.Kind.REPORTED
                                && series.runs().getFirst().reported().get(Statistic.P50) >= 0);
            case DISTRIBUTION -> raw;
            case TIMELINE -> evidence != Evidence.Kind.REPORTED;
            case HEATMAP -> raw && evidence != Evidence.Kind.ITERATIONS;
            case LOAD -> LoadCurve.exists(side.build(), series);
            case RUNS, CHANGES -> true;
            case HISTORY -> false;
        };
    }
}
