package whisker.formats.jmeter;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import whisker.model.Span;

/** Finds where one run ends and the next begins in a file that JMeter appended to, which leaves no mark. */
final class Seams {
    private static final int SHORTEST_PAUSE = 2;
    /** A pause of so many seconds is a seam even where thread counts do not show it. */
    private static final int LONG_PAUSE = 600;

    private static final int MOST_RUNS = 200;
    private static final int FEWEST_BUSY_SECONDS = 2;

    private Seams() {}

    /**
     * The second in which each later run starts. A seam is the longest pause in a valley where the threads fell to one
     * and rose again, and most labels must occur on both sides of it, which they do not for thread groups run in turn.
     *
     * @param labels from the first to the last time that each label occurs
     */
    static long[] in(Load load, Collection<Span> labels) {
        List<Long> seams = new ArrayList<>();
        boolean hasPeaked = false;
        long threads = 0;
        long longestPause = 0;
        long candidate = 0;
        long previous = -1;
        int busy = 0;
        for (Map.Entry<Long, Load.Threads> entry : load.seconds().entrySet()) {
            long pause = previous < 0 ? 0 : entry.getKey() - previous - 1;
            if (pause >= LONG_PAUSE && busy >= FEWEST_BUSY_SECONDS) {
                seams.add(entry.getKey());
                hasPeaked = false;
                longestPause = 0;
                busy = 0;
            } else if (hasPeaked && threads == 1 && pause >= Math.max(SHORTEST_PAUSE, longestPause)) {
                longestPause = pause;
                candidate = entry.getKey();
            }
            if (entry.getValue().most() > 1 && longestPause > 0) {
                seams.add(candidate);
                longestPause = 0;
            }
            hasPeaked |= entry.getValue().most() > 1;
            threads = entry.getValue().most() > 0 ? entry.getValue().fewest() : threads;
            previous = entry.getKey();
            busy++;
        }
        return seams.size() >= MOST_RUNS
                ? new long[0]
                : seams.stream()
                        .mapToLong(second -> second * 1_000_000)
                        .filter(seam -> labels.stream()
                                                .filter(label -> label.start() < seam && label.end() >= seam)
                                                .count()
                                        * 2
                                >= labels.size())
                        .toArray();
    }
}
