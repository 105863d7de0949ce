package whisker.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import whisker.model.ResultSink;

/** What a tool prints to the console. Other output may surround it, and a loop may have appended several runs. */
public interface ConsoleFormat extends FileFormat {
    /** What one run printed. */
    interface Report {
        /** Whether this line belongs to the run after this one. */
        boolean endsBefore(String line);

        /** Takes a line, stripped. */
        void add(String line);

        boolean hasResults();

        void emit(ToolRun run);
    }

    String tool();

    Report newReport(SourceFile file);

    @Override
    default void read(SourceFile file, ResultSink sink) throws IOException {
        List<Report> reports = new ArrayList<>(List.of(newReport(file)));
        TextLines.read(file, text -> {
            String line = text.strip();
            if (reports.getLast().hasResults() && reports.getLast().endsBefore(line)) {
                reports.add(newReport(file));
                Limits.checkSeries(reports.size());
            }
            if (line.length() < TextLines.LONGEST_PRINTED) {
                reports.getLast().add(line);
            }
        });
        reports.removeIf(report -> !report.hasResults());
        if (reports.isEmpty()) {
            throw new IOException("it ends before any results, as it does when a run fails or is killed");
        }
        for (int i = 0; i < reports.size(); i++) {
            reports.get(i).emit(new ToolRun(tool(), file, sink).numbered(i, reports.size()));
        }
    }
}
