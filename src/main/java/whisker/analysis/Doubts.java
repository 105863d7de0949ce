package whisker.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import whisker.model.Build;
import whisker.model.Run;
import whisker.model.Series;
import whisker.model.Statistic;

/** The few things that keep a gain from being called {@code better}. Nothing ever softens {@code worse}. */
final class Doubts {
    private final Set<List<Object>> failingMore;
    private final Set<List<Object>> saturated;
    private final Build baseline;

    Doubts(List<Row> rows, Build baseline) {
        this.baseline = baseline;
        failingMore = rows.stream().filter(Row::failsMore).map(Doubts::workload).collect(toSet());
        saturated = rows.stream()
                .filter(Doubts::showsSaturation)
                .map(Doubts::workload)
                .collect(toSet());
    }

    /** Why a row that is better by its numbers may not be, or nothing. */
    Optional<String> about(Row row) {
        Series before = requireNonNull(row.pair().baseline());
        Series after = requireNonNull(row.pair().candidate());
        if (!row.statistic().isShare() && failingMore.contains(workload(row))) {
            return Optional.of("Errors, drops or failed checks rose too, and failing can be faster than working.");
        }
        if (!after.runs().stream().allMatch(Run::finished)) {
            return Optional.of("Some of its runs did not finish, and they may have been the slow ones.");
        }
        if (!row.statistic().isShare() && saturated.contains(workload(row))) {
            return Optional.of(
                    "The candidate could not keep up with the planned rate, so it did not take the whole load.");
        }
        if (Stream.of(before, after)
                .anyMatch(series -> series.runs().size() < series.stored().size())) {
            return Optional.of("Runs were left out, and choosing runs can make any build look better.");
        }
        return ComparisonNotes.differingSettings(row.pair(), baseline)
                .filter(Loads.SETTINGS::contains)
                .findFirst()
                .map(setting -> "The builds ran with different load (" + setting + "), which may be all of the gain.");
    }

    private static boolean showsSaturation(Row row) {
        Series series = row.pair().candidate();
        return series != null
                && Loads.saturation(
                                series,
                                row.statistic().equals(Statistic.DROPS) ? row.candidate() : null,
                                row.statistic().equals(Statistic.MEAN) ? row.candidate() : null)
                        .isPresent();
    }

    /** Rows that were measured by the same launches of a tool. */
    private static List<Object> workload(Row row) {
        Series series = requireNonNull(row.pair().candidate());
        return List.of(row.pair().tool(), series.runs().getFirst().invocation().source());
    }
}
