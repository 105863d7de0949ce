package whisker.formats.criterion;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whisker.formats.ConsoleFormat;
import whisker.formats.Documents;
import whisker.formats.Durations;
import whisker.formats.Head;
import whisker.formats.Limits;
import whisker.formats.Numbers;
import whisker.formats.SourceFile;
import whisker.formats.TextLines;
import whisker.formats.ToolRun;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Measure;
import whisker.model.Statistic;
import whisker.model.Unit;

/** What {@code cargo bench} prints with Criterion: an estimate between its bounds, or one line in the bencher form. */
public final class CriterionConsole implements ConsoleFormat {
    @Override
    public String name() {
        return "Criterion console output";
    }

    @Override
    public String tool() {
        return CriterionTree.TOOL;
    }

    @Override
    public boolean recognises(Head head) {
        return (head.has("time:   [") || (head.has("... bench:") && head.has("ns/iter")))
                && !Documents.isOne(head)
                && !head.startsLikeJson();
    }

    @Override
    public Set<String> signature(Head head) {
        Printed printed = new Printed();
        head.lines().filter(line -> line.length() < TextLines.LONGEST_PRINTED).forEach(printed::add);
        return printed.scores.isEmpty() ? Set.of(name()) : printed.scores.keySet();
    }

    @Override
    public Report newReport(SourceFile file) {
        return new Printed();
    }

    private static final class Printed implements Report {
        private static final Pattern TIME =
                Pattern.compile("time: ++\\[([\\d.]++ \\S++) ([\\d.]++ \\S++) ([\\d.]++ [^\\s\\]]++)]$");
        private static final Pattern BENCHER = Pattern.compile("test (.+) \\.\\.\\. bench: ++([\\d,.]++) ns/iter.*");
        private static final Pattern COLLECTING =
                Pattern.compile("Benchmarking (.+): (?:Collecting (\\d++) samples.*|Analyzing)");
        private static final Pattern OUTLIERS = Pattern.compile("Found \\d++ outliers among (\\d++) measurements.*");
        /** Criterion's bounds hold 95%. */
        private static final double STANDARD_ERRORS = 2 * 1.96;

        private static final class Score {
            double nanoseconds;
            double standardError = Double.NaN;
            double samples = Double.NaN;
        }

        private final Map<String, Score> scores = new LinkedHashMap<>();
        private Score last = new Score();
        private String previous = "";
        private double announced = Double.NaN;

        /** A benchmark that comes again starts the next run. */
        @Override
        public boolean endsBefore(String line) {
            Matcher collecting = COLLECTING.matcher(line);
            Matcher bencher = BENCHER.matcher(line);
            Matcher time = TIME.matcher(line);
            return scores.containsKey(
                    collecting.matches()
                            ? collecting.group(1)
                            : bencher.matches()
                                    ? bencher.group(1).strip()
                                    : time.find()
                                            ? line.substring(0, time.start()).strip()
                                            : line);
        }

        @Override
        public void add(String line) {
            Matcher time = TIME.matcher(line);
            Matcher bencher = BENCHER.matcher(line);
            Matcher collecting = COLLECTING.matcher(line);
            Matcher outliers = OUTLIERS.matcher(line);
            if (time.find()) {
                // A long name has a line of its own.
                add(
                        time.start() == 0
                                ? previous
                                : line.substring(0, time.start()).strip(),
                        nanoseconds(time.group(2)));
                last.standardError = (nanoseconds(time.group(3)) - nanoseconds(time.group(1))) / STANDARD_ERRORS;
            } else if (bencher.matches()) {
                add(bencher.group(1).strip(), Numbers.orNaN(bencher.group(2), Numbers.Style.DECIMAL_POINT));
            } else if (collecting.matches()) {
                announced = collecting.group(2) == null ? announced : Numbers.orNaN(collecting.group(2));
                previous = collecting.group(1);
            } else if (outliers.matches()) {
                last.samples = Numbers.orNaN(outliers.group(1));
            } else if (!line.isEmpty()) {
                previous = line;
            }
        }

        private void add(String name, double nanoseconds) {
            last = new Score();
            last.nanoseconds = nanoseconds;
            last.samples = announced;
            announced = Double.NaN;
            if (!name.isEmpty() && Double.isFinite(nanoseconds)) {
                scores.put(name, last);
                Limits.checkSeries(scores.size());
            }
        }

        private static double nanoseconds(String text) {
            return Durations.in(Unit.NS, text);
        }

        @Override
        public boolean hasResults() {
            return !scores.isEmpty();
        }

        @Override
        public void emit(ToolRun run) {
            scores.forEach((name, score) -> {
                // Where no line gives the number of samples, any number gives the same interval.
                double samples = score.samples > 0 ? score.samples : 100;
                Figures figures =
                        Figures.NONE.with(Statistic.MEAN, score.nanoseconds).with(Figures.COUNT, score.samples);
                if (score.standardError > 0) {
                    figures = figures.with(Figures.ITERATIONS, samples)
                            .with(Figures.ITERATION_DEVIATION, score.standardError * Math.sqrt(samples));
                }
                run.add(
                        run.series(name, Measure.VALUES, Unit.NS, Double.isNaN(score.standardError) ? 1 : 0),
                        new Evidence.Reported(),
                        figures);
            });
        }
    }
}
