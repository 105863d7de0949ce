package whisker.formats;

import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;
import whisker.model.Parallel;

/** Lends parsers from file to file, so that many files of one run cost no more buffers and index pages than one does. */
public final class SharedParsers implements AutoCloseable {
    private final Supplier<? extends LineParser> maker;
    /** Files share out the cores, and so do the blocks of each. More threads than cores would only get in each other's way. */
    private final Semaphore cores = new Semaphore(Parallel.THREADS);

    private final Deque<LineParser> idle = new ConcurrentLinkedDeque<>();

    public SharedParsers(Supplier<? extends LineParser> maker) {
        this.maker = maker;
    }

    /** Runs {@code work} with a parser that no other thread has. */
    void lend(Consumer<LineParser> work) {
        cores.acquireUninterruptibly();
        try {
            LineParser parser = Objects.requireNonNullElseGet(idle.poll(), maker);
            try {
                work.accept(parser);
            } finally {
                idle.push(parser);
            }
        } finally {
            cores.release();
        }
    }

    @Override
    public void close() {
        Parallel.forEach(List.copyOf(idle), LineParser::close);
    }
}
