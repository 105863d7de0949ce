package whisker.formats.vegeta;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whisker.formats.ConsoleFormat;
import whisker.formats.Documents;
import whisker.formats.Durations;
import whisker.formats.Head;
import whisker.formats.Numbers;
import whisker.formats.SourceFile;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.model.Figures;
import whisker.model.Statistic;
import whisker.model.Unit;

/** The text of {@code vegeta report}, whose lines each list their figures' names and then the figures. */
public final class VegetaConsole implements ConsoleFormat {
    @Override
    public String name() {
        return "vegeta text report";
    }

    @Override
    public String tool() {
        return Attack.TOOL;
    }

    @Override
    public boolean recognises(Head head) {
        return head.has("[total, rate") && head.has("Latencies ") && !Documents.isOne(head);
    }

    @Override
    public Report newReport(SourceFile file) {
        return new Printed();
    }

    private static final class Printed implements Report {
        private static final Pattern LINE = Pattern.compile("(Requests|Latencies|Success) ++\\[([^]]++)] ++(.*)");

        private final Map<String, Double> counts = new HashMap<>();
        private Figures latencies = Figures.NONE;

        @Override
        public boolean endsBefore(String line) {
            return line.startsWith("Requests ");
        }

        @Override
        public void add(String line) {
            Matcher match = LINE.matcher(line);
            if (!match.matches()) {
                return;
            }
            String[] names = match.group(2).split(", ", 20);
            String[] values = match.group(3).split(", ", 20);
            for (int i = 0; i < Math.min(names.length, values.length); i++) {
                if (match.group(1).equals("Latencies")) {
                    latencies = ToolFigures.with(
                            latencies, names[i].replaceFirst("^\\d+$", "p$0"), Durations.in(Unit.NS, values[i]));
                } else {
                    counts.put(names[i], Numbers.orNaN(values[i].replace("%", "")));
                }
            }
        }

        @Override
        public boolean hasResults() {
            return !latencies.byKey().isEmpty();
        }

        @Override
        public void emit(ToolRun run) {
            double total = counts.getOrDefault("total", Double.NaN);
            double failed = Math.rint(total * (1 - counts.getOrDefault("ratio", Double.NaN) / 100));
            run.ownFigures(Attack.OWN_FIGURES).includesFailures(failed);
            run.summary(
                    Unit.NS,
                    1,
                    latencies
                            .and(ToolFigures.counts(total, failed, Double.NaN))
                            .with(Statistic.THROUGHPUT, counts.getOrDefault("throughput", Double.NaN)));
        }
    }
}
