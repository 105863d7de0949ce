package whisker.formats.jmeter;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import whisker.formats.Clock;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Request;
import whisker.formats.SourceFile;
import whisker.formats.Table;
import whisker.formats.ToolRun;
import whisker.model.Diagnostic;
import whisker.model.ResultSink;

/** JMeter's CSV results, with any columns and delimiter, with a header or without. */
public final class JmeterCsv implements FileFormat {
    @Override
    public String name() {
        return "JMeter CSV";
    }

    @Override
    public boolean recognises(Head head) {
        return JmeterColumns.of(head.table()) != null;
    }

    @Override
    public Set<String> signature(Head head) {
        return Request.signature(head.table()
                .sample(requireNonNull(JmeterColumns.of(head.table())).label()));
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Table table = file.head().table();
        JmeterColumns columns = JmeterColumns.of(table);
        if (columns == null) {
            throw new IOException("it changed while it was read");
        }
        Clock clock = Clock.of(columns.time(), table.sample(columns.time()));
        LabelFacts facts = new LabelFacts();
        List<JmeterRun> runs = List.of(new JmeterRun(sink));
        read(file, table, new JmeterRows.Plan(columns, clock, new long[0], runs, facts));

        // Appended runs are rare, so they cost a second pass and the usual file costs nothing.
        long[] seams = clock == null ? new long[0] : Seams.in(runs.getFirst().load, facts.spans());
        if (seams.length > 0) {
            runs = Stream.generate(() -> new JmeterRun(sink))
                    .limit(seams.length + 1L)
                    .toList();
            read(file.again(), table, new JmeterRows.Plan(columns, clock, seams, runs, new LabelFacts()));
            sink.report(Diagnostic.info(
                            "appended-runs",
                            "The load stops and starts again, as when JMeter appends to a file, so this counts as "
                                    + runs.size() + " runs.")
                    .in(file.path()));
        }
        for (int i = 0; i < runs.size(); i++) {
            ToolRun run = new ToolRun(JmeterRun.TOOL, file, sink).numbered(i, runs.size());
            if (columns.success() < 0) {
                run.note(
                        "no-outcome",
                        "The file has no 'success' column, so "
                                + (columns.code() < 0
                                        ? "every sample counts as a success."
                                        : "status 200 to 399 counts as a success."));
            }
            if (runs.size() == 1 || !runs.get(i).streams.byKey().isEmpty()) {
                runs.get(i).emit(run, facts::isSubResult, clock != null);
            }
        }
    }

    private static void read(SourceFile file, Table table, JmeterRows.Plan plan) throws IOException {
        table.read(file, () -> new JmeterRows(plan));
    }
}
