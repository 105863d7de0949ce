package whisker.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The worker threads that reading and analysis share. Their number is capped, since each holds buffers. */
public final class Parallel {
    public static final int THREADS = Math.min(8, Runtime.getRuntime().availableProcessors());

    private static final ForkJoinPool POOL = new ForkJoinPool(THREADS);

    private Parallel() {}

    /**
     * Applies {@code work} to each item and keeps their order. Calls may nest. After a failure no more items start, and
     * the first failure is thrown only once all work has stopped, so that the caller can safely clean up.
     */
    public static <T, R> List<R> map(List<T> items, Function<? super T, ? extends R> work) {
        AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
        AtomicInteger next = new AtomicInteger();
        // Threads that took thousands of items one by one would keep writing next to each other.
        int step = Math.clamp(items.size() / 1000, 1, 32);
        Queue<Throwable> failures = new ConcurrentLinkedQueue<>();
        Runnable worker = () -> {
            try {
                for (int from = next.getAndAdd(step); from < items.size(); from = next.getAndAdd(step)) {
                    for (int i = from; i < Math.min(items.size(), from + step) && failures.isEmpty(); i++) {
                        results.setRelease(i, work.apply(items.get(i)));
                    }
                }
            } catch (RuntimeException | Error e) {
                failures.add(e);
            }
        };
        List<ForkJoinTask<?>> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(THREADS, items.size()); i++) {
            helpers.add(POOL.submit(worker));
        }
        worker.run();
        helpers.forEach(ForkJoinTask::quietlyJoin);
        if (failures.peek() instanceof RuntimeException e) {
            throw e;
        }
        if (failures.peek() instanceof Error e) {
            throw e;
        }
        return IntStream.range(0, items.size()).mapToObj(results::get).toList();
    }

    public static <T> void forEach(List<T> items, Consumer<? super T> work) {
        List<Boolean> _ = map(items, item -> {
            work.accept(item);
            return true;
        });
    }
}
