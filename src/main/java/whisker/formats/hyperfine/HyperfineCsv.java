package whisker.formats.hyperfine;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.SourceFile;
import whisker.formats.Table;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.ResultSink;
import whisker.model.Statistic;

/** hyperfine's {@code --export-csv}, which has only summaries. */
public final class HyperfineCsv implements FileFormat {
    private static final String PARAMETER = "parameter_";

    @Override
    public String name() {
        return "hyperfine CSV";
    }

    @Override
    public boolean recognises(Head head) {
        return head.table().has("command", "mean", "user", "system");
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Table table = file.head().table();
        int command = table.required("command");
        int mean = table.required("mean");
        Commands commands = new Commands();
        ToolRun run = new ToolRun(Commands.TOOL, file, sink).ownFigures(Commands.OWN_FIGURES);
        table.readInOrder(file, row -> {
            Figures figures = Figures.NONE.with(Statistic.MEAN, row.number(mean));
            Map<String, String> parameters = new HashMap<>();
            for (int i = 0; i < table.header().size(); i++) {
                String column = table.header().get(i);
                Statistic statistic = ToolFigures.statistic(column);
                if (column.startsWith(PARAMETER)) {
                    parameters.put(column.substring(PARAMETER.length()), row.text(i));
                } else if (statistic != null) {
                    figures = figures.with(statistic, row.optionalNumber(i));
                }
            }
            run.add(commands.series(row.text(command), parameters, 0), new Evidence.Reported(), figures);
        });
    }
}
