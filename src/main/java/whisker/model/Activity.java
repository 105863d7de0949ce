package whisker.model;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a load tool was doing in each second since 1970: its active users, and the work that it dropped. */
public record Activity(SortedMap<Long, Long> users, SortedMap<Long, Long> dropped) {
    public static final Activity NONE = new Activity(new TreeMap<>(), new TreeMap<>());

    public Activity {
        users = Collections.unmodifiableSortedMap(new TreeMap<>(users));
        dropped = Collections.unmodifiableSortedMap(new TreeMap<>(dropped));
    }

    public long totalDropped() {
        return dropped.values().stream().mapToLong(Long::longValue).sum();
    }
}
