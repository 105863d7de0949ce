package whisker.formats.gatling;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.SourceFile;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.formats.Tree;
import whisker.model.Figures;
import whisker.model.ResultSink;
import whisker.model.Unit;

/** The {@code stats.json} and {@code global_stats.json} of a Gatling report, with its default percentiles. */
public final class GatlingStats implements FileFormat {
    private static final Map<String, String> FIGURES = Map.of(
            "minResponseTime",
            "min",
            "maxResponseTime",
            "max",
            "meanResponseTime",
            "mean",
            "percentiles1",
            "p50",
            "percentiles2",
            "p75",
            "percentiles3",
            "p95",
            "percentiles4",
            "p99");

    @Override
    public String name() {
        return "Gatling statistics";
    }

    @Override
    public boolean recognises(Head head) {
        return head.hasKeys("numberOfRequests", "meanResponseTime");
    }

    @Override
    public Set<String> signature(Head head) {
        return Set.of(head.hasKeys("contents") ? "requests" : "totals");
    }

    /** A report has its totals in both files. */
    @Override
    public void readAll(List<SourceFile> files, ResultSink sink) {
        Set<String> paths = files.stream().map(SourceFile::path).collect(toSet());
        for (SourceFile file : files) {
            String full = file.path().replace("global_stats.json", "stats.json");
            if (!full.equals(file.path()) && paths.contains(full)) {
                file.repeats(full);
            } else {
                file.attempt(() -> read(file, sink));
            }
        }
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Tree.readRuns(file, GatlingRun.TOOL, sink, (root, run) -> {
            run.ownFigures(GatlingRun.OWN_FIGURES);
            run.summary(Unit.MS, 1, figures(root.has("stats") ? root.get("stats") : root));
            addContents(root, List.of(), run);
        });
    }

    private static void addContents(Tree parent, List<String> groups, ToolRun run) {
        for (Tree entry : parent.get("contents").fields().values()) {
            List<String> path = Stream.concat(groups.stream(), Stream.of(entry.text("name")))
                    .toList();
            boolean isGroup = entry.text("type").equals("GROUP");
            run.summary(
                    isGroup ? GatlingRun.group(path) : GatlingRun.request(groups, entry.text("name")),
                    Unit.MS,
                    1,
                    figures(entry.get("stats")));
            addContents(entry, path, run);
        }
    }

    private static Figures figures(Tree stats) {
        Tree requests = stats.get("numberOfRequests");
        Figures figures = ToolFigures.counts(
                requests.number("total"),
                requests.number("ko"),
                stats.get("meanNumberOfRequestsPerSecond").number("total"));
        for (Map.Entry<String, String> figure : FIGURES.entrySet()) {
            figures = ToolFigures.with(
                    figures,
                    figure.getValue(),
                    requests.number("ok") > 0 ? stats.get(figure.getKey()).number("ok") : Double.NaN);
        }
        return figures;
    }
}
