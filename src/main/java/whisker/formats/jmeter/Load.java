package whisker.formats.jmeter;

import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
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

    final NavigableMap<Long, Threads> seconds = new ConcurrentSkipListMap<>();
    private final AtomicInteger size = new AtomicInteger();

    Activity activity() {
        SortedMap<Long, Long> users = new TreeMap<>();
        seconds.forEach((second, threads) -> users.put(second, threads.most));
        users.values().removeIf(count -> count == 0);
        return new Activity(users, new TreeMap<>());
    }

    private void add(long second, Threads threads) {
        if (seconds.putIfAbsent(second, threads) == null) {
            Limits.checkValues(size.incrementAndGet());
        } else {
            seconds.merge(second, threads, Threads::and);
        }
    }

    /** One thread's way in. Rows come in the order that they ended, so it holds one second at a time. */
    final class Recorder implements AutoCloseable {
        private long second = -1;
        private long earliestStart;
        private long fewest;
        private long most;

        /** Times are in microseconds. */
        void add(long start, long end, long threads) {
            if (end / 1_000_000 != second) {
                close();
                second = end / 1_000_000;
                earliestStart = start;
                fewest = most = threads;
            }
            earliestStart = Math.min(earliestStart, start);
            fewest = Math.min(fewest, threads);
            most = Math.max(most, threads);
        }

        @Override
        public void close() {
            if (second >= 0) {
                Load.this.add(second, new Threads(fewest, most));
                for (long busy = Math.max(earliestStart / 1_000_000, second - LONGEST_FILLED); busy < second; busy++) {
                    Load.this.add(busy, NOT_SEEN);
                }
            }
        }
    }
}
