package whisker.formats.vegeta;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Limits;
import whisker.formats.SourceFile;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.formats.Tree;
import whisker.model.Figures;
import whisker.model.ResultSink;
import whisker.model.Statistic;
import whisker.model.Unit;

/** {@code vegeta report -type json}. */
public final class VegetaReport implements FileFormat {
    @Override
    public String name() {
        return "vegeta report";
    }

    @Override
    public boolean recognises(Head head) {
        return head.hasKeys("latencies", "status_codes", "requests", "success");
    }

    /** With {@code -every}, each report includes those before it. */
    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Map<String, Tree> byStart = new LinkedHashMap<>();
        Tree.read(file, report -> {
            byStart.put(report.text("earliest"), report);
            Limits.checkSeries(byStart.size());
        });
        int index = 0;
        for (Tree report : byStart.values()) {
            double failed = Math.rint(report.number("requests") * (1 - report.number("success")));
            Figures counts = ToolFigures.counts(report.number("requests"), failed, Double.NaN)
                    .with(Statistic.THROUGHPUT, report.number("throughput"));
            ToolRun run = new ToolRun(Attack.TOOL, file, sink)
                    .numbered(index++, byStart.size())
                    .ownFigures(Attack.OWN_FIGURES);
            run.includesFailures(failed);
            run.summary(Unit.NS, 1, ToolFigures.withAll(counts, report.get("latencies")));
        }
    }
}
