package whisker.formats.jmh;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import whisker.formats.BadRecord;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.SourceFile;
import whisker.formats.Table;
import whisker.model.ResultSink;
import whisker.model.Unit;

/** JMH's {@code -rf csv} and {@code -rf scsv}, in any locale. */
public final class JmhCsv implements FileFormat {
    private static final double SIX_DECIMALS = 1e-6;

    @Override
    public String name() {
        return "JMH CSV";
    }

    @Override
    public boolean recognises(Head head) {
        return head.table().has("Benchmark", "Mode", "Score") && head.table().column("Unit", "Units") >= 0;
    }

    @Override
    public Set<String> signature(Head head) {
        return Set.copyOf(head.table().sample(head.table().column("Benchmark")));
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Table table = file.head().table();
        Map<String, Integer> parameters = new HashMap<>();
        for (int i = 0; i < table.header().size(); i++) {
            if (Table.key(table.header().get(i)).startsWith("param")) {
                parameters.put(table.header().get(i).replaceFirst("(?i)^param[^\\p{L}\\d]*", ""), i);
            }
        }
        int name = table.column("Benchmark");
        int mode = table.column("Mode");
        int threads = table.column("Threads");
        int count = table.column("Samples", "Cnt");
        int score = table.column("Score");
        int error = table.column("Score Error (99.9%)", "Error");
        int unit = table.column("Unit", "Units");
        JmhScores scores = new JmhScores(SIX_DECIMALS);
        table.readInOrder(file, row -> {
            String knownMode = JmhSeries.mode(row.text(mode));
            if (knownMode.isEmpty()
                    || row.text(name).isEmpty()
                    || row.text(unit).isEmpty()) {
                throw new BadRecord("it lacks a benchmark, a unit or one of JMH's modes");
            }
            Map<String, String> values = new HashMap<>();
            parameters.forEach((key, column) -> values.put(key, row.text(column)));
            values.values().removeIf(String::isEmpty);
            // A profiler that measured nothing scores NaN.
            if (!(row.text(score).equals("NaN") && row.text(name).contains(":"))) {
                scores.add(new JmhScores.Score(
                        row.text(name),
                        knownMode,
                        values,
                        row.text(threads).isEmpty() ? "" : Long.toString(row.whole(threads)),
                        row.text(count).isEmpty() ? Double.NaN : (double) row.whole(count),
                        row.number(score),
                        row.numberOrNaN(error),
                        Unit.of(row.text(unit))));
            }
        });
        if (scores.isEmpty() && file.diagnostics().isEmpty()) {
            throw new IOException(JmhSeries.NO_ROWS);
        }
        scores.emit(file, sink);
    }
}
