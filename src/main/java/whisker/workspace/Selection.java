package whisker.workspace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import whisker.analysis.Splits;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.Series;
import whisker.model.WhiskerException;

/**
 * What is compared: stored builds, the values of a parameter inside one build, or two series picked by hand.
 *
 * @param builds their ids, the baseline's first; for two series, one id for each
 * @param parameter empty unless one build is compared along it
 * @param turn which of the parameter's values is the baseline
 * @param series empty, or the {@link #key} of each of the two
 */
public record Selection(List<Long> builds, String parameter, int turn, List<String> series) {
    public static final Selection NONE = of(List.of());

    public static Selection of(List<Long> builds) {
        return new Selection(builds.stream().distinct().toList(), "", 0, List.of());
    }

    public static Selection along(BuildInfo build, String parameter) {
        return new Selection(List.of(build.id()), parameter, 0, List.of());
    }

    public static Selection pair(BuildInfo first, Series baseline, BuildInfo second, Series candidate) {
        return new Selection(List.of(first.id(), second.id()), "", 0, List.of(key(baseline), key(candidate)));
    }

    /** Names a series within its build. */
    public static String key(Series series) {
        return series.id().tool() + ":" + series.label();
    }

    public boolean isByHand() {
        return !parameter.isEmpty() || !series.isEmpty();
    }

    public boolean isComplete() {
        return isByHand() || builds.size() > 1;
    }

    /** With the first candidate as the baseline. */
    public Selection swapped() {
        return new Selection(swapFirstTwo(builds), parameter, turn + 1, swapFirstTwo(series));
    }

    /** With this build at that place. If it had another, the two trade places. */
    public Selection with(int place, long build) {
        List<Long> ids = new ArrayList<>(isByHand() ? builds.subList(0, 1) : builds);
        int before = ids.indexOf(build);
        if (place >= ids.size()) {
            ids.add(build);
        } else if (before >= 0) {
            Collections.swap(ids, place, before);
        } else {
            ids.set(place, build);
        }
        return of(ids);
    }

    /** Only the builds that pass. */
    public Selection keeping(Predicate<Long> build) {
        return builds.stream().allMatch(build)
                ? this
                : of(builds.stream().filter(build).toList());
    }

    /** The baseline, and then the candidates. */
    public List<Build> load(Workspace workspace) {
        List<Build> stored = builds.stream().map(workspace::load).toList();
        if (!parameter.isEmpty()) {
            List<Build> parts = new ArrayList<>(Splits.along(stored.getFirst(), parameter));
            Collections.rotate(parts, -turn);
            return parts;
        }
        return series.isEmpty()
                ? stored
                : Splits.pair(
                        stored.getFirst(),
                        find(stored.getFirst(), series.getFirst()),
                        stored.getLast(),
                        find(stored.getLast(), series.getLast()));
    }

    private static Series find(Build build, String key) {
        return build.series().stream()
                .filter(own -> key(own).equals(key))
                .findFirst()
                .orElseThrow(() -> new WhiskerException(build.name() + " has no series " + key + "."));
    }

    private static <T> List<T> swapFirstTwo(List<T> items) {
        List<T> swapped = new ArrayList<>(items);
        if (swapped.size() > 1) {
            Collections.swap(swapped, 0, 1);
        }
        return swapped;
    }
}
