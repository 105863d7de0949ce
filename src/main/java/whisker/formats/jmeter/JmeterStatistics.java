package whisker.formats.jmeter;

import java.io.IOException;
import java.util.Map;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.SourceFile;
import whisker.formats.ToolFigures;
import whisker.formats.Tree;
import whisker.model.Figures;
import whisker.model.ResultSink;
import whisker.model.Unit;

/** The {@code statistics.json} of JMeter's dashboard, with its default percentiles. */
public final class JmeterStatistics implements FileFormat {
    private static final Map<String, String> FIGURES = Map.of(
            "meanResTime",
            "mean",
            "medianResTime",
            "p50",
            "minResTime",
            "min",
            "maxResTime",
            "max",
            "pct1ResTime",
            "p90",
            "pct2ResTime",
            "p95",
            "pct3ResTime",
            "p99");
    private static final int WINDOW = 20_000;

    @Override
    public String name() {
        return "JMeter statistics";
    }

    @Override
    public boolean recognises(Head head) {
        return head.hasKeys("sampleCount", "meanResTime");
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Tree.readRuns(file, JmeterRun.TOOL, sink, (root, run) -> {
            Tree total = root.get("Total");
            run.ownFigures(
                    "JMeter interpolates between samples and includes failed requests, and sub-results in its total"
                            + (total.number("sampleCount") > WINDOW
                                    ? ", and takes percentiles from the last 20,000 samples only"
                                    : ""));
            run.includesFailures(total.number("errorCount"));
            root.fields().forEach((label, row) -> {
                Figures figures = ToolFigures.counts(
                        row.number("sampleCount"), row.number("errorCount"), row.number("throughput"));
                for (Map.Entry<String, String> figure : FIGURES.entrySet()) {
                    figures = ToolFigures.with(figures, figure.getValue(), row.number(figure.getKey()));
                }
                if (label.equals("Total")) {
                    run.summary(Unit.MS, 1, figures);
                } else if (row.has("sampleCount")) {
                    run.summary(
                            JmeterRun.Label.of(label, JmeterRun.Kind.REQUEST).request(), Unit.MS, 1, figures);
                }
            });
        });
    }
}
