package whisker.gate;

import java.util.List;
import java.util.Set;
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

    boolean fails(Verdict verdict) {
        return verdict == Verdict.WORSE || verdict == Verdict.FAILED || failOn.contains(verdict);
    }
}
