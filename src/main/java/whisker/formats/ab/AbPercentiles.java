package whisker.formats.ab;

import java.io.IOException;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.SourceFile;
import whisker.formats.Table;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.model.Figures;
import whisker.model.ResultSink;
import whisker.model.Unit;

/** {@code ab -e}: the time within which each whole percent of requests was served. */
public final class AbPercentiles implements FileFormat {
    @Override
    public String name() {
        return "ab percentiles";
    }

    @Override
    public boolean recognises(Head head) {
        return head.table().has("Percentage served", "Time in ms");
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Table table = file.head().table();
        int percent = table.required("Percentage served");
        int time = table.required("Time in ms");
        Figures[] figures = {Figures.NONE};
        table.readInOrder(
                file,
                row -> figures[0] =
                        ToolFigures.with(figures[0], Math.min(101, row.whole(percent)) + "%", row.number(time)));
        if (figures[0].byKey().isEmpty()) {
            throw new IOException("it has no percentiles");
        }
        new ToolRun(AbTimes.TOOL, file, sink).ownFigures(AbTimes.OWN_FIGURES).summary(Unit.MS, 0, figures[0]);
    }
}
