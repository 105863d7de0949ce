package whisker.analysis;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import whisker.model.SeriesId;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.stats.Describe;
import whisker.text.Quantities;

/**
 * The geometric mean of the matched series' changes, each turned so that more is slower.
 *
 * @param slowdown NaN if no series is matched
 */
public record Overall(double slowdown, int series) {
    /** Each series counts once, by its mean. Secondary metrics, what has no partner, and {@code all} beside its parts do not count. */
    public static Overall of(List<Row> rows) {
        Set<String> split = rows.stream()
                .map(row -> row.pair().named())
                .filter(series -> Loads.isLoad(series) && !series.id().name().equals(SeriesId.ALL))
                .map(series -> series.id().tool())
                .collect(toSet());
        double[] logs = rows.stream()
                .filter(row -> !(row.pair().named().id().name().equals(SeriesId.ALL)
                        && split.contains(row.pair().tool())))
                .filter(row -> row.statistic().equals(Statistic.MEAN))
                .filter(row -> row.unit().dimension() != Unit.Dimension.OTHER
                        && !row.pair().named().id().isSecondary())
                .mapToDouble(Row::slowdown)
                .filter(Double::isFinite)
                .toArray();
        return new Overall(Math.expm1(Describe.mean(logs)), logs.length);
    }

    /** Empty for fewer than two series. */
    public String text() {
        return series < 2
                ? ""
                : "Geometric mean over " + Quantities.count(series) + " matched series: "
                        + Quantities.change(slowdown, Statistic.MEAN) + " in time taken.";
    }
}
