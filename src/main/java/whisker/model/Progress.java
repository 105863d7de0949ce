package whisker.model;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;

/** How far a long job has got. The job advances it, a front end polls it, and either may do so from any thread. */
public final class Progress {
    private final AtomicLong done = new AtomicLong();
    private volatile long total;
    private volatile String activity = "";
    private volatile boolean cancelled;

    /** Starts a phase of so many steps. */
    public void begin(String description, long steps) {
        activity = description;
        total = steps;
        done.set(0);
    }

    /** Counts steps done, and ends the job with a {@link CancellationException} once it is cancelled. */
    public void advance(long steps) {
        if (cancelled) {
            throw new CancellationException();
        }
        done.addAndGet(steps);
    }

    public void cancel() {
        cancelled = true;
    }

    public String activity() {
        return activity;
    }

    /** From 0 to 1, or -1 while the size of the job is unknown. */
    public double fraction() {
        long steps = total;
        return steps <= 0 ? -1 : Math.min(1, (double) done.get() / steps);
    }
}
