package whisker.formats.jmeter;

import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import whisker.formats.Limits;
import whisker.model.Activity;

/** In which seconds a run had a request under way, and how many threads it had then. Safe from any thread. */
final class Load {
    /** A sample that takes longer than this many seconds is taken to fill only its ends. */
    private static final int LONGEST_FILLED = 600;

    /** The fewest and the most threads that a second's samples saw, or 0 where it has none. */
    record Threads(long fewest, long most) {
        Threads and(Threads other) {
            return most == 0
                    ? other
                    : other.most == 0 ? this : new Threads(Math.min(fewest, other.fewest), Math.max(most, other.most));
        }
    }

    private static final Threads NOT_SEEN = new Threads(0, 0);

    private final Map<Long, Threads> seconds = new ConcurrentHashMap<>();

    SortedMap<Long, Threads> seconds() {
        return new TreeMap<>(seconds);
    }

    Activity activity() {
        SortedMap<Long, Long> users = new TreeMap<>();
        seconds.forEach((second, threads) -> users.put(second, threads.most));
        users.values().removeIf(count -> count == 0);
        return new Activity(users, new TreeMap<>());
    }

    private void add(long second, Threads threads) {
        seconds.merge(second, threads, Threads::and);
        Limits.checkValues(2L * seconds.size());
    }

    /** One thread's way in. Rows end at nearly the same time as their neighbours, so it holds the latest seconds. */
    final class Recorder implements AutoCloseable {
        private static final int HELD = 64;

        private final Second[] latest = Stream.generate(Second::new).limit(HELD).toArray(Second[]::new);

        /** Times are in microseconds. */
        void add(long start, long end, long threads) {
            long number = end / 1_000_000;
            Second second = latest[(int) number & (HELD - 1)];
            if (second.number != number) {
                store(second);
                second.number = number;
                second.earliestStart = start;
                second.fewest = threads;
                second.most = threads;
            }
            second.earliestStart = Math.min(second.earliestStart, start);
            second.fewest = Math.min(second.fewest, threads);
            second.most = Math.max(second.most, threads);
        }

        private void store(Second second) {
            if (second.number >= 0) {
                Load.this.add(second.number, new Threads(second.fewest, second.most));
                for (long busy = Math.max(second.earliestStart / 1_000_000, second.number - LONGEST_FILLED);
                        busy < second.number;
                        busy++) {
                    Load.this.add(busy, NOT_SEEN);
                }
            }
        }

        @Override
        public void close() {
            Arrays.stream(latest).forEach(this::store);
        }
    }

    private static final class Second {
        long number = -1;
        long earliestStart;
        long fewest;
        long most;
    }
}
