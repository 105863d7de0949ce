package whisker.formats.gatling;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whisker.formats.ConsoleFormat;
import whisker.formats.Documents;
import whisker.formats.Head;
import whisker.formats.Numbers;
import whisker.formats.SourceFile;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.model.Figures;
import whisker.model.Statistic;
import whisker.model.Unit;

/** The "Global Information" that Gatling prints, of which the OK column is used. */
public final class GatlingConsole implements ConsoleFormat {
    private static final String HEADING = "---- Global Information";

    @Override
    public String name() {
        return "Gatling console summary";
    }

    @Override
    public String tool() {
        return GatlingRun.TOOL;
    }

    @Override
    public boolean recognises(Head head) {
        return head.has(HEADING) && !Documents.isOne(head);
    }

    @Override
    public Report newReport(SourceFile file) {
        return new Printed();
    }

    private static final class Printed implements Report {
        private static final Pattern ROW = Pattern.compile(
                "> (.*?\\S) ++\\|? *+([\\d,.]++) ++(?:\\(OK=|\\| *+)([-\\d,.]++) ++(?:KO=|\\| *+)([-\\d,.]++).*");
        private static final Pattern STATISTIC =
                Pattern.compile("(min|max|mean) response time.*|response time ([\\d.]+\\w\\w) percentile.*");

        private Figures figures = Figures.NONE;

        @Override
        public boolean endsBefore(String line) {
            return line.startsWith(HEADING);
        }

        @Override
        public void add(String line) {
            Matcher row = ROW.matcher(line);
            if (!row.matches()) {
                return;
            }
            String label = row.group(1);
            double ok = Numbers.orNaN(row.group(3), Numbers.Style.DECIMAL_POINT);
            Matcher statistic = STATISTIC.matcher(label);
            if (label.equals("request count")) {
                double failed = Numbers.orNaN(row.group(4).replace('-', '0'), Numbers.Style.WHOLE);
                figures = ToolFigures.counts(Numbers.orNaN(row.group(2), Numbers.Style.WHOLE), failed, Double.NaN);
            } else if (statistic.matches()) {
                figures = ToolFigures.with(figures, requireNonNullElse(statistic.group(1), statistic.group(2)), ok);
            } else if (label.startsWith("mean requests/sec") || label.startsWith("mean throughput")) {
                figures = figures.with(Statistic.THROUGHPUT, ok);
            }
        }

        @Override
        public boolean hasResults() {
            return figures.get(Figures.COUNT) >= 0;
        }

        @Override
        public void emit(ToolRun run) {
            run.ownFigures(GatlingRun.OWN_FIGURES).summary(Unit.MS, 1, figures);
        }
    }
}
