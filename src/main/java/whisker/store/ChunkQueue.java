package whisker.store;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.locks.Lock;

/** One thread's chunks and index pages on their way into SQLite. While another thread writes, they wait here and this one reads on. */
final class ChunkQueue {
    private static final int MOST_WAITING = 8;

    private final Lock turn;
    private final Queue<Runnable> waiting = new ArrayDeque<>();

    /** All the queues of one build share their {@code turn}. */
    ChunkQueue(Lock turn) {
        this.turn = turn;
    }

    void add(Runnable insert) {
        waiting.add(insert);
        if (waiting.size() >= MOST_WAITING) {
            flush();
        } else if (turn.tryLock()) {
            insertAndLeave();
        }
    }

    void flush() {
        turn.lock();
        insertAndLeave();
    }

    private void insertAndLeave() {
        try {
            while (!waiting.isEmpty()) {
                waiting.remove().run();
            }
        } finally {
            turn.unlock();
        }
    }
}
