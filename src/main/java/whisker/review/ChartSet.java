package whisker.review;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import whisker.analysis.Focus;
import whisker.analysis.Row;
import whisker.analysis.RowSet;
import whisker.analysis.Study;
import whisker.chart.ChartKind;

/** The charts that a study is best shown by. */
final class ChartSet {
    record Item(ChartKind kind, Focus focus) {}

    private ChartSet() {}

    /** For each candidate, its changes at a glance. */
    static List<Item> overviews(Study study) {
        List<Item> items = new ArrayList<>();
        for (int place = 1; place < study.builds().size(); place++) {
            List<Row> rows = study.comparisons().get(place - 1).rows();
            if (!rows.isEmpty()) {
                items.add(new Item(
                        ChartKind.CHANGES, Focus.of(study, new RowSet(new TreeMap<>(Map.of(place, rows.getFirst()))))));
            }
        }
        return items.stream().filter(item -> item.kind.suits(item.focus)).toList();
    }

    /** Each series that changed, by its worst row, the worst first. */
    static List<Focus> changed(Study study) {
        Set<List<Object>> seen = new HashSet<>();
        return study.rowSets().stream()
                .filter(rows ->
                        Review.standsOut(rows.worst()) && rows.worst().change().isTested())
                .filter(rows -> seen.add(
                        List.of(rows.worst().pair().tool(), rows.worst().pair().label())))
                .map(rows -> Focus.of(study, rows))
                .toList();
    }

    /** The runs show how sure a change is, and the percentiles where in the distribution it lies. */
    static List<Item> evidenceFor(Focus focus) {
        boolean latency = focus.series().evidence().hasDistribution()
                && !focus.statistic().isShare();
        return Stream.of(ChartKind.PERCENTILES, ChartKind.RUNS)
                .filter(kind -> (latency || kind == ChartKind.RUNS) && kind.suits(focus))
                .map(kind -> new Item(kind, focus))
                .toList();
    }
}
