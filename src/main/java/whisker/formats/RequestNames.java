package whisker.formats;

import java.util.HashMap;
import java.util.Map;

/** {@link Request#of} for one thread, which folds each URL once. */
public final class RequestNames {
    private static final int MOST_CACHED = 20_000;
    private static final int LONGEST_CACHED = 500;

    private final Map<Request, Request> folded = new HashMap<>();

    public Request of(String nameOrUrl, String method, boolean counted) {
        if (folded.size() > MOST_CACHED || nameOrUrl.length() > LONGEST_CACHED) {
            folded.clear();
        }
        return folded.computeIfAbsent(
                new Request(nameOrUrl, method, "", counted),
                raw -> Request.of(raw.name(), raw.method(), raw.counted()));
    }
}
