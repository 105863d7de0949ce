package whisker.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** One step over a short list. Every row takes dozens, and setting up a stream costs several times what they do. */
final class Each {
    private Each() {}

    static <T, R> List<R> map(List<T> items, Function<T, R> change) {
        List<R> changed = new ArrayList<>(items.size());
        for (T item : items) {
            changed.add(change.apply(item));
        }
        return List.copyOf(changed);
    }

    static <T> double[] toDoubles(List<T> items, ToDoubleFunction<T> number) {
        double[] numbers = new double[items.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = number.applyAsDouble(items.get(i));
        }
        return numbers;
    }

    static <T> List<T> filter(List<T> items, Predicate<T> test) {
        List<T> kept = new ArrayList<>(items.size());
        for (T item : items) {
            if (test.test(item)) {
                kept.add(item);
            }
        }
        return kept;
    }
}
