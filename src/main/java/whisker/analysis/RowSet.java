package whisker.analysis;

import java.util.Collections;
import java.util.NavigableMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One statistic of one series, in every candidate that has a row for it.
 *
 * @param byBuild by the candidate's place in its study, from 1
 */
public record RowSet(NavigableMap<Integer, Row> byBuild) {
    public Row worst() {
        return byBuild.size() == 1
                ? byBuild.firstEntry().getValue()
                : Collections.min(byBuild.values(), Row.WORST_FIRST);
    }

    public @Nullable Estimate baseline() {
        return byBuild.values().stream()
                .map(Row::baseline)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
