package whisker.workspace;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import whisker.ingest.BaselineChoice;
import whisker.model.Build;
import whisker.model.Span;

/** Proposes what to compare among builds that came in together. */
public final class Baselines {
    /** A baseline and a candidate, with the sentence that says why. */
    public record Proposal(Build baseline, Build candidate, String why) {}

    private Baselines() {}

    /** There must be two builds or more. */
    public static Proposal among(List<Build> builds) {
        Map<Integer, Long> starts = new HashMap<>();
        for (int i = 0; i < builds.size(); i++) {
            int place = i;
            builds.get(i).series().stream()
                    .map(series -> series.runs().getFirst().invocation().span())
                    .filter(span -> span != null && span.isWallClock())
                    .forEach(span -> starts.merge(place, Span.startOf(span), Math::min));
        }
        BaselineChoice choice =
                BaselineChoice.among(builds.stream().map(Build::name).toList(), starts);
        Build baseline = builds.get(choice.baseline());
        return new Proposal(
                baseline,
                builds.get(choice.candidate()),
                baseline.name() + " is the baseline, because " + choice.reason() + ".");
    }
}
