package whisker.workspace;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import whisker.analysis.Bound;
import whisker.analysis.Estimate;
import whisker.analysis.Focus;
import whisker.analysis.Row;
import whisker.gate.Limit;
import whisker.gate.Standing;
import whisker.model.Series;

/** Finds the limits that concern a series: those that the user set, and those saved in its k6 output. */
public final class LimitsInView {
    private LimitsInView() {}

    public static List<Limit> on(Series series, List<Limit> set) {
        return Stream.concat(set.stream().filter(limit -> limit.appliesTo(series)), Limit.savedIn(series).stream())
                .distinct()
                .toList();
    }

    /** The limits on a row's statistic, with how the candidate stands to each. */
    public static Map<Limit, Standing> judged(Row row, List<Limit> set) {
        Series series = row.pair().candidate();
        Estimate measured = row.candidate();
        Map<Limit, Standing> standings = new LinkedHashMap<>();
        if (series != null && measured != null) {
            on(series, set).stream()
                    .filter(limit -> limit.statisticOf(series).equals(row.statistic()))
                    .forEach(limit -> standings.put(limit, limit.judge(measured)));
        }
        return standings;
    }

    /** The focus with its last build's limits, for a chart. */
    public static Focus drawnOn(Focus focus, List<Limit> set) {
        Series series = focus.sides().getLast().series();
        return focus.with(on(series, set).stream()
                .map(limit -> new Bound(limit.statisticOf(series), limit.bound(focus.unit()), limit.condition()))
                .filter(bound -> Double.isFinite(bound.value()))
                .toList());
    }
}
