package whisker.formats.locust;

import java.util.LinkedHashMap;
import java.util.Map;
import whisker.formats.Limits;
import whisker.formats.Request;
import whisker.formats.ToolRun;
import whisker.model.Figures;
import whisker.model.SeriesId;
import whisker.model.Unit;

/** Locust's statistics for each request and for all, whichever file they come from. Times are in milliseconds. */
final class LocustRows {
    static final String TOOL = "locust";
    private static final Request ALL = new Request(SeriesId.ALL, "", "", true);

    private final Map<Request, Figures> rows = new LinkedHashMap<>();

    /** Later figures for a request replace earlier ones. */
    void add(String method, String name, Figures figures) {
        boolean total = (method.isEmpty() || method.equals("None"))
                && (name.equalsIgnoreCase("Aggregated") || name.equalsIgnoreCase("Total"));
        rows.merge(total ? ALL : new Request(name, method, "", false), figures, Figures::and);
        Limits.checkSeries(rows.size());
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    void emit(ToolRun run) {
        run.ownFigures("Locust rounds latencies from 100 ms up to two digits and includes failed requests")
                .includesFailures(rows.getOrDefault(ALL, Figures.NONE).get(Figures.FAILED));
        if (rows.values().stream()
                .noneMatch(figures -> figures.get(Figures.COUNT) > 0 || figures.get(Figures.FAILED) > 0)) {
            run.didNotFinish("Locust made no requests. Its log shows why.");
        }
        rows.forEach((request, figures) -> {
            if (request.equals(ALL)) {
                run.summary(Unit.MS, 1, figures);
            } else {
                run.summary(Request.of(request.name(), request.method(), true), Unit.MS, 1, figures);
            }
        });
    }
}
