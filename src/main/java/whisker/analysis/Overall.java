package whisker.analysis;

import java.util.List;
import whisker.model.Better;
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
    /** Each series counts once, by its mean. Secondary metrics and what has no partner do not count. */
    public static Overall of(List<Row> rows) {
        double[] logs = rows.stream()
                .filter(row -> row.statistic().equals(Statistic.MEAN) && row.better() != Better.NEITHER)
                .filter(row -> row.unit().dimension() != Unit.Dimension.OTHER
                        && !row.pair().named().id().isSecondary())
                .mapToDouble(row -> Math.log1p(row.change().value()) * (row.better() == Better.LOWER ? 1 : -1))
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
