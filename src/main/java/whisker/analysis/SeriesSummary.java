package whisker.analysis;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.text.Quantities;

/**
 * The numbers of one series. A count is NaN where the files cannot say.
 *
 * @param runs those that measured anything
 * @param count successful operations where they are known, and otherwise iterations
 * @param statistics in the order shown
 * @param shape null without raw values
 */
public record SeriesSummary(
        Series series,
        Unit unit,
        int runs,
        double count,
        double failed,
        double skipped,
        Map<Statistic, Estimate> statistics,
        @Nullable Shape shape,
        List<OwnFigure> ownFigures) {

    /**
     * Values beyond Tukey's fences, which are counted and stay in, and the humps of the distribution.
     *
     * @param mildOutliers between 1.5 and 3 interquartile ranges beyond a quartile
     */
    public record Shape(long mildOutliers, long severeOutliers, int modes) {}

    public String countText() {
        return Double.isNaN(count) ? Quantities.UNKNOWN : Quantities.count(Math.round(count));
    }

    public Optional<Estimate> estimate(Statistic statistic) {
        return Optional.ofNullable(statistics.get(statistic));
    }
}
