package whisker.analysis;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import whisker.model.Statistic;
import whisker.stats.Repeats;

/**
 * What the store's other builds showed of the compared series' noise. It is plain data, so that a saved comparison or a
 * bundle gives the same result without them.
 *
 * @param settled whether the store has been asked, or is not to be
 * @param rows by {@link #key}, and only those of which enough is known
 */
public record NoiseMemory(boolean settled, Map<String, Remembered> rows) {
    /** Nothing yet. A comparison of stored builds asks the store. */
    public static final NoiseMemory OPEN = new NoiseMemory(false, Map.of());

    /** Nothing, whatever the store holds. */
    public static final NoiseMemory NONE = new NoiseMemory(true, Map.of());

    /**
     * The repeats of one statistic of one series.
     *
     * @param machineKnown false where the builds record no machine, and are taken to share one
     */
    public record Remembered(Repeats repeats, boolean machineKnown) {
        public int builds() {
            return repeats.steps().size() + 1;
        }

        public int runs() {
            return repeats.degrees() + builds();
        }
    }

    public NoiseMemory {
        rows = Collections.unmodifiableMap(new TreeMap<>(rows));
    }

    /** A series goes by its place in the baseline and its value there, since an export may reword its name. */
    static String key(int place, Statistic statistic, double value) {
        return place + " " + statistic.key() + " " + (float) value;
    }

    Optional<Remembered> of(int place, Row row) {
        return Optional.ofNullable(row.baseline()).map(before -> rows.get(key(place, row.statistic(), before.value())));
    }
}
