package whisker.formats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers names that have become equal, as two URLs do when their queries are dropped, so that they are not pooled. */
public final class DistinctNames {
    private final Map<List<Object>, Integer> uses = new HashMap<>();

    /** The name as it is the first time that it comes with these qualifiers, and then with {@code #2} and so on. */
    public String of(String name, Object qualifiers) {
        int use = uses.merge(List.of(name, qualifiers), 1, Integer::sum);
        Limits.checkSeries(uses.size());
        return use == 1 ? name : name + " #" + use;
    }
}
