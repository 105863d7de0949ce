package whisker.model;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;

/** How far a long job has got. The job advances it, a front end polls it, and either may do so from any thread. */
public final class Progress {
    private final AtomicLong done = new AtomicLong();
    private volatile long total;
    private volatile long begun = System.nanoTime();
    private volatile String activity = "";
    private volatile boolean cancelled;

    /** Starts a phase of so many steps. */
    public void begin(String description, long steps) {
        activity = description;
        total = steps;
        done.set(0);
        begun = System.nanoTime();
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

    /** The activity, and once they are known how far it is and how long it has left: {@code Reading after  62%  3 s left}. */
    public String status() {
        double fraction = fraction();
        double elapsed = (double) (System.nanoTime() - begun) / 1e9;
        long left = (long) Math.ceil(elapsed * (1 - fraction) / fraction);
        String eta = fraction < 0.02 || elapsed < 0.5
                ? ""
                : "  " + (left > 99 ? (left + 30) / 60 + " min" : left + " s") + " left";
        return fraction < 0 ? activity : activity + "  " + (int) (100 * fraction) + "%" + eta;
    }
}
