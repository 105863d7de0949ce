package whisker.stats;

import java.util.function.BiConsumer;

/** Finite values with their counts, in pages that can be visited again and again and need not fit in memory together. */
public interface CountedValues {
    void forEachPage(BiConsumer<double[], long[]> visitor);
}
