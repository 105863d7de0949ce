package whisker.formats.locust;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import whisker.formats.Buckets;
import whisker.formats.DistinctNames;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Numbers;
import whisker.formats.Request;
import whisker.formats.SourceFile;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.formats.Tree;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Measure;
import whisker.model.ResultSink;
import whisker.model.SeriesId;
import whisker.model.Unit;

/** What {@code locust --json} prints: for each request, how often each rounded latency occurred. */
public final class LocustJson implements FileFormat {
    @Override
    public String name() {
        return "Locust JSON";
    }

    @Override
    public boolean recognises(Head head) {
        return head.hasKeys("num_requests", "num_failures", "total_response_time");
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Tree.readRuns(file, LocustRows.TOOL, sink, (root, run) -> {
            List<Tree> requests = root.items();
            double seconds = requests.stream()
                            .mapToDouble(request -> request.number("last_request_timestamp"))
                            .filter(Double::isFinite)
                            .max()
                            .orElse(Double.NaN)
                    - requests.stream()
                            .mapToDouble(request -> request.number("start_time"))
                            .filter(Double::isFinite)
                            .min()
                            .orElse(Double.NaN);
            DistinctNames names = new DistinctNames();
            run.cannotMarkFailures(sum(requests, "num_failures"));
            for (Tree request : requests) {
                Request named = Request.of(request.text("name"), request.text("method"), true);
                add(run, names.of(named.name(), named.method()), named.settings(false), List.of(request), seconds);
            }
            add(run, SeriesId.ALL, Map.of(), requests, seconds);
        });
    }

    private static void add(
            ToolRun run, String name, Map<String, String> settings, List<Tree> requests, double seconds) {
        Buckets buckets = new Buckets();
        requests.forEach(request -> request.get("response_times")
                .fields()
                .forEach((value, count) -> buckets.add(Numbers.orNaN(value), count.number())));
        double total = sum(requests, "num_requests");
        Figures counts = ToolFigures.counts(total, sum(requests, "num_failures"), total / seconds);
        run.add(
                run.series(name, Measure.OPERATIONS, Unit.MS, 1),
                settings,
                new Evidence.Histogram(List.of(buckets.build())),
                counts.with(Figures.SUCCESSES, counts.get(Figures.COUNT))
                        .with(Figures.EXACT_MEAN, sum(requests, "total_response_time") / (double) buckets.total()));
    }

    private static double sum(List<Tree> requests, String key) {
        return requests.stream().mapToDouble(request -> request.number(key)).sum();
    }
}
