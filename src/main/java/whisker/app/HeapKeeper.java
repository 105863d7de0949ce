package whisker.app;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps the process small. Java's serial collector, which starts and runs quickest, lets old garbage pile up to a quarter
 * of the machine's memory before it clears any.
 */
final class HeapKeeper {
    /** More than the usual young generation, whose garbage Java clears by itself. */
    private static final long SLACK = 170L << 20;

    private static final Duration INTERVAL = Duration.ofMillis(100);

    private HeapKeeper() {}

    /** Never returns. */
    static void watch() {
        for (long live = 40L << 20; ; LockSupport.parkNanos(INTERVAL.toNanos())) {
            if (used() > live + Math.max(live, SLACK)) {
                System.gc();
                live = used();
            }
        }
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
