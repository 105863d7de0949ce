package whisker.analysis;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whisker.model.Activity;
import whisker.model.Run;
import whisker.stats.Describe;
import whisker.stats.Scatter;

/** Tells a load that was meant to vary from one that only jitters. */
final class Ramps {
    private static final double SMALLEST_RATIO = 1.5;
    private static final int FEWEST_USERS_ADDED = 4;

    /** The latest answers, since each of a run's thousands of series asks the same. */
    private static final AtomicReferenceArray<@Nullable Answer> ANSWERS = new AtomicReferenceArray<>(256);

    private record Answer(WeakReference<Activity> activity, boolean planned) {}

    private Ramps() {}

    static boolean isPlanned(Run run) {
        Activity activity = run.invocation().activity();
        int slot = System.identityHashCode(activity) % ANSWERS.length();
        Answer answer = ANSWERS.get(slot);
        if (answer == null || !answer.activity.refersTo(activity)) {
            answer = new Answer(new WeakReference<>(activity), varies(activity));
            ANSWERS.set(slot, answer);
        }
        return answer.planned;
    }

    /** Compares the medians of tenths of the run, so that the users an open model adds for a stall are no ramp. */
    private static boolean varies(Activity activity) {
        double[] users = activity.users().values().stream()
                .mapToDouble(Long::doubleValue)
                .toArray();
        int parts = Math.min(RunData.SLICES, users.length);
        double[] levels = IntStream.range(0, parts)
                .mapToDouble(i -> Describe.median(
                        Arrays.copyOfRange(users, i * users.length / parts, (i + 1) * users.length / parts)))
                .toArray();
        Interval range = Interval.spanning(levels);
        // With a handful of users, one or two more may be jitter, unless they are several times as many.
        boolean several = range.low() >= 1 && range.high() >= 2 * SMALLEST_RATIO * range.low();
        return several
                || (range.high() >= SMALLEST_RATIO * range.low() && range.high() - range.low() >= FEWEST_USERS_ADDED);
    }

    /**
     * The variance of slices around the shape that all these runs share, or NaN unless they are several and all ramped.
     * Each slice is taken relative to its run, so a change of level is no noise.
     */
    static double varianceAroundShape(List<RunValue> runs) {
        if (runs.size() < 2
                || !runs.stream().allMatch(run -> isPlanned(run.run()) && run.parts().length == RunData.SLICES)) {
            return Double.NaN;
        }
        double squares = 0;
        int degrees = 0;
        for (int slice = 0; slice < RunData.SLICES; slice++) {
            int at = slice;
            double[] matching = runs.stream()
                    .mapToDouble(run -> run.parts()[at] / run.value())
                    .filter(Double::isFinite)
                    .toArray();
            if (matching.length > 1) {
                squares += Describe.sumOfSquares(matching);
                degrees += matching.length - 1;
            }
        }
        return squares / degrees;
    }

    /** The scatter with a planned shape taken out of its within-run variance. */
    static Scatter without(Scatter scatter, List<RunValue> runs) {
        double around = varianceAroundShape(runs);
        return around < scatter.within()
                ? new Scatter(scatter.squares(), scatter.degrees(), around, scatter.slices())
                : scatter;
    }
}
