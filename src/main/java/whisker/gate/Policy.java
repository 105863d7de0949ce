package whisker.gate;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whisker.model.Build;
import whisker.model.Series;
import whisker.model.Verdict;
import whisker.model.WhiskerException;

/**
 * What the gate asks of a candidate.
 *
 * @param maxRegression the slowdown that is let through even when it is confirmed, as a share; NaN for none
 * @param failOn the verdicts that fail it, beyond {@code worse} and {@code failed}
 * @param savedThresholds whether the thresholds in k6's output count
 */
public record Policy(double maxRegression, Set<Verdict> failOn, List<Limit> limits, boolean savedThresholds) {
    public Policy {
        if (maxRegression < 0) {
            throw new WhiskerException("The largest regression to let through cannot be below 0%.");
        }
        failOn = Set.copyOf(failOn);
        limits = limits.stream().distinct().toList();
    }

    /** The policy for a candidate whose series were renamed in place. Each limit goes on naming those that it named. */
    public Policy following(Build original, Build renamed) {
        return new Policy(
                maxRegression,
                failOn,
                limits.stream()
                        .flatMap(limit -> following(limit, original.series(), renamed.series()))
                        .toList(),
                savedThresholds);
    }

    private static Stream<Limit> following(Limit limit, List<Series> original, List<Series> renamed) {
        List<Series> named = IntStream.range(0, original.size())
                .filter(i -> limit.names(original.get(i)))
                .mapToObj(renamed::get)
                .toList();
        return named.stream().allMatch(limit::names)
                ? Stream.of(limit)
                : named.stream()
                        .map(series -> new Limit(
                                series.id().tool() + ":" + series.label(),
                                limit.statistic(),
                                limit.relation(),
                                limit.number(),
                                limit.unit()));
    }

    boolean fails(Verdict verdict) {
        return verdict == Verdict.WORSE || verdict == Verdict.FAILED || failOn.contains(verdict);
    }
}
