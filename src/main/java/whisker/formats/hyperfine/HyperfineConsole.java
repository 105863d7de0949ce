package whisker.formats.hyperfine;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whisker.formats.ConsoleFormat;
import whisker.formats.Documents;
import whisker.formats.Durations;
import whisker.formats.Head;
import whisker.formats.Limits;
import whisker.formats.Numbers;
import whisker.formats.SourceFile;
import whisker.formats.ToolRun;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Statistic;
import whisker.model.Unit;

/** What hyperfine prints. */
public final class HyperfineConsole implements ConsoleFormat {
    @Override
    public String name() {
        return "hyperfine console output";
    }

    @Override
    public String tool() {
        return Commands.TOOL;
    }

    @Override
    public boolean recognises(Head head) {
        return (head.has("Time (mean ") || head.has("Time (abs ")) && head.has("[User: ") && !Documents.isOne(head);
    }

    @Override
    public Report newReport(SourceFile file) {
        return new Printed();
    }

    private static final class Printed implements Report {
        private static final Pattern COMMAND = Pattern.compile("Benchmark #?(\\d++): (.*)");
        private static final Pattern TIME = Pattern.compile("Time \\([^)]*+\\): ++(\\d++(?:\\.(\\d{1,9}))?) (\\S++).*");
        private static final Pattern RANGE =
                Pattern.compile("Range \\([^)]*+\\): ++([\\d.]++ \\S++) \\S++ ++([\\d.]++ \\S++) ++(\\d++) runs");

        private record Result(String command, double resolution, Figures figures) {}

        private final List<Result> results = new ArrayList<>();
        private String command = "";

        @Override
        public boolean endsBefore(String line) {
            return line.startsWith("Benchmark 1: ") || line.startsWith("Benchmark #1: ");
        }

        @Override
        public void add(String line) {
            Matcher named = COMMAND.matcher(line);
            Matcher time = TIME.matcher(line);
            Matcher range = RANGE.matcher(line);
            Unit unit = time.matches() ? Durations.unit(time.group(3)) : null;
            if (named.matches()) {
                command = named.group(2);
            } else if (unit != null) {
                double lastPlace =
                        Math.pow(10, -requireNonNullElse(time.group(2), "").length()) * unit.factorTo(Unit.S);
                results.add(new Result(
                        command,
                        lastPlace,
                        Figures.NONE.with(Statistic.MEAN, Numbers.orNaN(time.group(1)) * unit.factorTo(Unit.S))));
                Limits.checkSeries(results.size());
            } else if (range.matches() && !results.isEmpty()) {
                Result last = results.removeLast();
                results.add(new Result(
                        last.command,
                        last.resolution,
                        last.figures
                                .with(Statistic.MIN, Durations.in(Unit.S, range.group(1)))
                                .with(Statistic.MAX, Durations.in(Unit.S, range.group(2)))
                                .with(Figures.COUNT, Numbers.orNaN(range.group(3)))));
            }
        }

        @Override
        public boolean hasResults() {
            return !results.isEmpty();
        }

        @Override
        public void emit(ToolRun run) {
            Commands commands = new Commands();
            run.ownFigures(Commands.OWN_FIGURES);
            results.forEach(result -> run.add(
                    commands.series(result.command, Map.of(), result.resolution),
                    new Evidence.Reported(),
                    result.figures));
        }
    }
}
