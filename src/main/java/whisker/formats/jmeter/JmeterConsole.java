package whisker.formats.jmeter;

import java.util.function.IntToDoubleFunction;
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

/** The {@code summary =} lines that JMeter prints and logs. The last of a run has its totals. */
public final class JmeterConsole implements ConsoleFormat {
    @Override
    public String name() {
        return "JMeter console summary";
    }

    @Override
    public String tool() {
        return JmeterRun.TOOL;
    }

    @Override
    public boolean recognises(Head head) {
        return head.has("summary = ") && head.has("/s Avg: ") && !Documents.isOne(head);
    }

    @Override
    public Report newReport(SourceFile file) {
        return new Printed();
    }

    private static final class Printed implements Report {
        private static final Pattern TOTALS = Pattern.compile(
                "summary = ++(\\d++) in ++\\S++ = ++([\\d.,]++)/s Avg: ++(\\d++) Min: ++(\\d++) Max: ++(\\d++) Err: ++(\\d++)");

        private Figures figures = Figures.NONE;

        @Override
        public boolean endsBefore(String line) {
            return line.contains("Creating summariser") || line.contains("Starting standalone test");
        }

        @Override
        public void add(String line) {
            Matcher totals = TOTALS.matcher(line);
            if (totals.find()) {
                IntToDoubleFunction number = group -> Numbers.orNaN(totals.group(group));
                figures = ToolFigures.counts(number.applyAsDouble(1), number.applyAsDouble(6), number.applyAsDouble(2))
                        .with(Statistic.MEAN, number.applyAsDouble(3))
                        .with(Statistic.MIN, number.applyAsDouble(4))
                        .with(Statistic.MAX, number.applyAsDouble(5));
            }
        }

        @Override
        public boolean hasResults() {
            return !figures.byKey().isEmpty();
        }

        @Override
        public void emit(ToolRun run) {
            run.ownFigures("JMeter's console rounds down and includes failed requests")
                    .includesFailures(figures.get(Figures.FAILED));
            run.summary(Unit.MS, 1, figures);
        }
    }
}
