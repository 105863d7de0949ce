package whisker.audit;

import java.util.List;
import java.util.Set;
import whisker.analysis.TimeWindow;
import whisker.model.Build;
import whisker.model.Series;
import whisker.model.Statistic;

/**
 * One cause for doubt, however many series it touches.
 *
 * @param places the series that it touches, the clearest case first; empty if it is about whole builds
 * @param sideBySide a header and rows, for a finding about differences; otherwise empty
 * @param trim the window of time that would mend it, if one would
 */
public record Finding(
        Check check, String evidence, List<Place> places, List<List<String>> sideBySide, TimeWindow trim) {
    /**
     * A series of a build.
     *
     * @param statistics those that are touched; empty for all
     */
    public record Place(Build build, Series series, Set<Statistic> statistics) {}

    public String text() {
        return evidence + " " + check.effect() + " " + check.remedy();
    }
}
