package whisker.formats.jmh;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import whisker.formats.Labelled;
import whisker.formats.Limits;
import whisker.formats.Numbers;
import whisker.formats.SourceFile;
import whisker.formats.ToolFigures;
import whisker.model.Activity;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Invocation;
import whisker.model.ResultSink;
import whisker.model.Run;
import whisker.model.SeriesSpec;
import whisker.model.Unit;

/** What JMH's console shows of one benchmark: its settings, each fork's iterations, and its result. */
final class JmhBlock {
    private static final Map<String, String> MODES =
            Map.of("Throughput", "thrpt", "Average", "avgt", "Sampling", JmhSeries.SAMPLE, "Single", "ss");
    private static final String VALUE =
            "(?:(-?\\d+(?:[.,]\\d+)?)|[^\\w\\s]{1,9} ?(0|10\\S{1,18}))(?: \\S{0,4}\\(99[.,]9%\\) \\S+)? (\\S+)";
    private static final Pattern ITERATION = Pattern.compile("(# Warmup )?Iteration +\\d+: ?(.*)");
    private static final Pattern SCORE = Pattern.compile("(?<![\\w.,])" + VALUE + "(?<=/op|ops/\\w{1,3})$");
    private static final Pattern SECONDARY = Pattern.compile(" {10,}+(\\S+): +" + VALUE);
    private static final Pattern PERCENTILE =
            Pattern.compile("(p\\([\\d.,]+\\)|mean|N) = +(\\d+(?:[.,]\\d+)?)(?:.* (\\S+))?");
    private static final Pattern JDK = Pattern.compile("JDK ([^,]+).*");

    private static final class Fork {
        final Map<String, DoubleStream.Builder> values = new HashMap<>();
        int iterations;
        double lastWarmUp = Double.NaN;
        boolean failed;
    }

    private enum Awaited {
        NOTHING,
        WARM_UP,
        MEASUREMENT,
        SECONDARIES,
        RESULT
    }

    private final Labelled header = new Labelled();
    private final List<Fork> forks = new ArrayList<>();
    /** By label, which is empty for the primary result. */
    private final Map<String, Unit> units = new LinkedHashMap<>();

    private Figures result = Figures.NONE;
    private Awaited awaited = Awaited.NOTHING;
    private boolean roundedAway;
    private int values;

    boolean hasName() {
        return header.has("# benchmark");
    }

    /** Whether this line starts the next benchmark's header. */
    boolean endsBefore(String line) {
        return hasName()
                && (line.startsWith("# JMH ")
                        || line.startsWith("# VM ")
                        || line.startsWith("# Benchmark mode:")
                        || line.startsWith("# Benchmark:"));
    }

    void add(String line) {
        String text = line.strip();
        Matcher iteration = ITERATION.matcher(text);
        if (text.startsWith("# Fork:")) {
            forks.add(new Fork());
            Limits.checkSeries(forks.size());
            awaited = Awaited.NOTHING;
        } else if (iteration.matches() && !forks.isEmpty()) {
            awaited = iteration.group(1) == null ? Awaited.MEASUREMENT : Awaited.WARM_UP;
        } else if (text.startsWith("Result") || text.startsWith("Secondary result")) {
            awaited = text.startsWith("Result") ? Awaited.RESULT : Awaited.NOTHING;
        } else if (text.startsWith("# ")) {
            header.add(text);
        }
        if (!forks.isEmpty() && (text.contains("<failure") || text.contains("<forked VM failed"))) {
            forks.getLast().failed = true;
            awaited = Awaited.NOTHING;
        }
        switch (awaited) {
            // The benchmark's own output may come between an iteration's number and its score.
            case WARM_UP, MEASUREMENT -> score(SCORE.matcher(text));
            case SECONDARIES -> secondary(SECONDARY.matcher(line.stripTrailing()));
            case RESULT -> result(PERCENTILE.matcher(text));
            case NOTHING -> {}
        }
    }

    private void score(Matcher score) {
        if (!score.find()) {
            return;
        }
        if (awaited == Awaited.WARM_UP) {
            forks.getLast().lastWarmUp = Numbers.orNaN(requireNonNullElse(score.group(1), ""));
            awaited = Awaited.NOTHING;
        } else {
            forks.getLast().iterations++;
            roundedAway |= score.group(1) == null;
            record("", score, 1);
            awaited = Awaited.SECONDARIES;
        }
    }

    private void secondary(Matcher line) {
        if (line.matches() && !JmhSeries.isPercentile(JmhSeries.secondaryLabel(line.group(1)))) {
            record(JmhSeries.secondaryLabel(line.group(1)), line, 2);
        }
    }

    /** A secondary figure too small to print, such as an allocation of next to nothing, counts as 0. */
    private void record(String label, Matcher value, int group) {
        double number =
                value.group(group) != null ? Numbers.orNaN(value.group(group)) : label.isEmpty() ? Double.NaN : 0;
        units.putIfAbsent(label, Unit.of(value.group(group + 2)));
        Limits.checkSeries(units.size());
        Limits.checkValues(++values);
        if (Double.isFinite(number)) {
            forks.getLast()
                    .values
                    .computeIfAbsent(label, _ -> DoubleStream.builder())
                    .add(number);
        }
    }

    private void result(Matcher line) {
        if (line.matches()) {
            double value = Numbers.orNaN(line.group(2));
            result = line.group(1).equals("N")
                    ? result.with(Figures.COUNT, value)
                    : ToolFigures.with(result, line.group(1), value);
        }
    }

    JmhSeries series() {
        Map<String, String> parameters = new HashMap<>();
        for (String pair :
                header.text("# parameters").replaceAll("^\\(|\\)$", "").split(", (?=\\w+ = )", -1)) {
            String[] parts = pair.split(" = ", 2);
            if (parts.length == 2) {
                parameters.put(parts[0], parts[1]);
            }
        }
        return new JmhSeries(header.text("# benchmark"), mode(), parameters);
    }

    /** Whether it has scores that the table at the end would only repeat. */
    boolean hasScores() {
        return units.containsKey("") && !roundedAway;
    }

    void emit(SourceFile file, ResultSink sink) {
        Invocation invocation = invocation(file);
        JmhSeries series = series();
        Unit unit = units.getOrDefault("", mode().equals("thrpt") ? Unit.OPS_PER_SECOND : Unit.NS);
        long whole = forks.stream().filter(this::isWhole).count();
        boolean sampled = mode().equals(JmhSeries.SAMPLE) && result.get(Figures.COUNT) > 0;
        if (sampled) {
            sink.run(
                    JmhSeries.printed(series.primary(unit), JmhText.THREE_DECIMALS),
                    new Run(invocation, 0, whole > 0, unit, new Evidence.Reported(), result.with(Figures.RUNS, (double)
                            whole)));
        } else if (!roundedAway) {
            emitForks(series.primary(unit), "", invocation, sink);
        }
        units.forEach((label, own) -> {
            if (!label.isEmpty()) {
                emitForks(series.secondary(label, own), label, invocation, sink);
            }
        });
        if (whole < forks.size()) {
            String cause =
                    forks.stream().anyMatch(fork -> fork.failed) ? "The log shows the failure." : "The log ends early.";
            sink.report(Diagnostic.warning(
                            Diagnostic.DID_NOT_FINISH,
                            series.label() + " finished " + whole + " of " + forks.size() + " forks. " + cause)
                    .in(file.path()));
        }
    }

    private void emitForks(SeriesSpec spec, String label, Invocation invocation, ResultSink sink) {
        for (int i = 0; i < forks.size(); i++) {
            Fork fork = forks.get(i);
            double[] iterations = fork.values
                    .getOrDefault(label, DoubleStream.builder())
                    .build()
                    .toArray();
            if (iterations.length > 0 || label.isEmpty()) {
                Figures warmUp =
                        Figures.NONE.with(Figures.LAST_WARM_UP, label.isEmpty() ? fork.lastWarmUp : Double.NaN);
                sink.run(
                        JmhSeries.printed(spec, JmhText.THREE_DECIMALS),
                        new Run(
                                invocation,
                                i + 1,
                                isWhole(fork),
                                spec.unit(),
                                new Evidence.Iterations(iterations),
                                warmUp));
            }
        }
    }

    private boolean isWhole(Fork fork) {
        return !fork.failed && fork.iterations > 0 && !(fork.iterations < header.number("# measurement"));
    }

    private String mode() {
        return MODES.getOrDefault(header.text("# benchmark mode").split("[ ,]", 2)[0], "unknown mode");
    }

    private Invocation invocation(SourceFile file) {
        Matcher jdk = JDK.matcher(header.text("# vm version"));
        Map<String, String> settings =
                new HashMap<>(Map.of("threads", firstWord("# threads"), "JDK", jdk.matches() ? jdk.group(1) : ""));
        Map<String, String> details = new HashMap<>(Map.of(
                "tool version", firstWord("# jmh version"),
                "JVM flags", header.text("# vm options").replace("<none>", ""),
                "warm-up iterations", firstWord("# warmup").replace("<none>", "0"),
                "warm-up time", iterationTime("# warmup"),
                "iteration time", iterationTime("# measurement")));
        settings.values().removeIf(String::isEmpty);
        details.values().removeIf(String::isEmpty);
        return new Invocation(file.path(), null, settings, details, Activity.NONE);
    }

    private String firstWord(String label) {
        return header.text(label).split(" ", 2)[0];
    }

    private String iterationTime(String label) {
        String[] parts = header.text(label).split(", | each", -1);
        return parts.length > 2 ? parts[1] : "";
    }
}
