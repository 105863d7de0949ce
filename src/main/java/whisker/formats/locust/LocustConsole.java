package whisker.formats.locust;

import java.util.List;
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

/** The tables that Locust prints. They repeat while it runs, so the last of them count. */
public final class LocustConsole implements ConsoleFormat {
    @Override
    public String name() {
        return "Locust console summary";
    }

    @Override
    public String tool() {
        return LocustRows.TOOL;
    }

    @Override
    public boolean recognises(Head head) {
        return head.has("# reqs") && head.has("# fails") && !Documents.isOne(head);
    }

    @Override
    public Report newReport(SourceFile file) {
        return new Printed();
    }

    private static final class Printed implements Report {
        private static final Pattern TOTALS = Pattern.compile(
                " (\\d++) ++(\\d++)\\([\\d.]++%\\) ++\\|? *+(\\d++) ++(\\d++) ++(\\d++) ++\\|? *+(\\d++) ++\\|? *+([\\d.]++) ++[\\d.]++$");

        private final LocustRows rows = new LocustRows();
        private List<String> percentiles = List.of();

        @Override
        public boolean endsBefore(String line) {
            return line.contains("Starting Locust");
        }

        @Override
        public void add(String line) {
            Matcher totals = TOTALS.matcher(line);
            List<String> words = List.of(line.split("\\s+", -1));
            if (line.contains("# reqs")) {
                percentiles = words.stream().filter(word -> word.endsWith("%")).toList();
            } else if (totals.find()) {
                IntToDoubleFunction number = group -> Numbers.orNaN(totals.group(group));
                add(
                        line.substring(0, totals.start()),
                        ToolFigures.counts(number.applyAsDouble(1), number.applyAsDouble(2), number.applyAsDouble(7))
                                .with(Statistic.MEAN, number.applyAsDouble(3))
                                .with(Statistic.MIN, number.applyAsDouble(4))
                                .with(Statistic.MAX, number.applyAsDouble(5))
                                .with(Statistic.P50, number.applyAsDouble(6)));
            } else if (!percentiles.isEmpty() && words.size() > percentiles.size() + 1) {
                addPercentiles(words, words.size() - percentiles.size() - 1);
            }
        }

        private void addPercentiles(List<String> words, int first) {
            if (words.subList(first, words.size()).stream().allMatch(Numbers::isNumber)) {
                Figures figures = Figures.NONE;
                for (int i = 0; i < percentiles.size() - 1; i++) {
                    figures = ToolFigures.with(figures, percentiles.get(i), Numbers.orNaN(words.get(first + i)));
                }
                add(String.join(" ", words.subList(0, first)), figures);
            }
        }

        private void add(String methodAndName, Figures figures) {
            String[] parts = methodAndName.strip().replaceAll("\\s+", " ").split(" ", 2);
            rows.add(parts.length == 2 ? parts[0] : "", parts[parts.length - 1], figures);
        }

        @Override
        public boolean hasResults() {
            return !rows.isEmpty();
        }

        @Override
        public void emit(ToolRun run) {
            rows.emit(run);
        }
    }
}
