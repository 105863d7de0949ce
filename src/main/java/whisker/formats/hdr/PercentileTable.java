package whisker.formats.hdr;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import whisker.formats.Documents;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Limits;
import whisker.formats.SourceFile;
import whisker.formats.Table;
import whisker.formats.TextLines;
import whisker.formats.ToolRun;
import whisker.model.Figures;
import whisker.model.Measure;
import whisker.model.ResultSink;

/** HdrHistogram's {@code outputPercentileDistribution}, as text ({@code .hgrm}) or CSV. */
public final class PercentileTable implements FileFormat {
    private static final double THREE_DECIMALS = 1e-3;

    @Override
    public String name() {
        return "HdrHistogram percentiles";
    }

    @Override
    public boolean recognises(Head head) {
        return isCsv(head.table())
                || (head.has("TotalCount")
                        && !Documents.isOne(head)
                        && head.lines().anyMatch(Spectrum::isHeader));
    }

    private static boolean isCsv(Table table) {
        return table.has("Value", "Percentile", "TotalCount");
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Table table = file.head().table();
        List<Spectrum> tables = new ArrayList<>();
        if (isCsv(table)) {
            int[] columns = {table.column("Value"), table.column("Percentile"), table.column("TotalCount")};
            tables.add(new Spectrum());
            table.readInOrder(
                    file,
                    row -> tables.getLast()
                            .add(row.number(columns[0]), row.number(columns[1]), (double) row.whole(columns[2])));
        } else {
            TextLines.read(file, line -> {
                if (Spectrum.isHeader(line)) {
                    tables.add(new Spectrum());
                    Limits.checkSeries(tables.size());
                } else if (!tables.isEmpty()) {
                    tables.getLast().add(line.strip());
                }
            });
        }
        if (tables.removeIf(one -> !one.isComplete())) {
            file.cutInsideRecord();
        }
        if (tables.isEmpty()) {
            throw new IOException("its table is empty or ends before the slowest values");
        }
        for (int i = 0; i < tables.size(); i++) {
            ToolRun run = new ToolRun(IntervalLog.TOOL, file, sink).numbered(i, tables.size());
            run.askForUnit(file.statedUnit());
            tables.get(i)
                    .emit(
                            run,
                            run.series(IntervalLog.UNTAGGED, Measure.OPERATIONS, file.statedUnit(), THREE_DECIMALS),
                            Figures.NONE);
        }
    }
}
