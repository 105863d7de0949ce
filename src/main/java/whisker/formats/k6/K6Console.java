package whisker.formats.k6;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.MatchResult;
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
import whisker.model.Unit;

/** The summary that k6 prints, in the layouts before and after version 1.0. */
public final class K6Console implements ConsoleFormat {
    @Override
    public String name() {
        return "k6 console summary";
    }

    @Override
    public String tool() {
        return K6Run.TOOL;
    }

    @Override
    public boolean recognises(Head head) {
        return (head.has("http_req_duration..") || head.has("iteration_duration.."))
                && head.has("avg=")
                && !Documents.isOne(head);
    }

    @Override
    public Report newReport(SourceFile file) {
        return new Printed(file.statedUnit());
    }

    private static final class Printed implements Report {
        private static final Pattern METRIC =
                Pattern.compile("(?:([^\\w\\s{]{1,3}) )?(\\w++|\\{ .*? })\\.{2,}+: ++(.*)");
        private static final Pattern FIGURE = Pattern.compile("(?<!\\S)([a-z]++(?:\\([\\d.]++\\))?)=(\\S+)");
        /** Ticks and crosses are often mangled, so any mark stands for them. */
        private static final Pattern RATE =
                Pattern.compile("[\\d.]++% ++(?:(\\d++) out of (\\d++)|\\D{1,4}(\\d++) ++\\D{1,4}(\\d++))");

        private static final Pattern COUNTER = Pattern.compile("(\\d++) ++([\\d.]++)/s");
        private static final Pattern THRESHOLD = Pattern.compile("([✓✗]) '([^']++)'.*");
        private static final Pattern CHECK_COUNTS = Pattern.compile("↳.*✓ (\\d++) / ✗ (\\d++)");

        private final K6Summary summary = new K6Summary();
        private final Unit stated;
        private String parent = "";
        private String heading = "";
        private String failedCheck = "";
        private boolean inTotals = true;

        Printed(Unit stated) {
            this.stated = stated;
        }

        @Override
        public boolean endsBefore(String line) {
            return line.startsWith("execution: ") || line.endsWith("█ THRESHOLDS") || line.endsWith("█ TOTAL RESULTS");
        }

        @Override
        public void add(String line) {
            inTotals &= !line.startsWith("█ SCENARIO") && !line.startsWith("█ GROUP");
            Matcher metric = METRIC.matcher(line);
            Matcher threshold = THRESHOLD.matcher(line);
            Matcher counts = CHECK_COUNTS.matcher(line);
            if (!inTotals) {
                return;
            }
            if (metric.matches()) {
                metric(requireNonNullElse(metric.group(1), ""), metric.group(2), metric.group(3));
            } else if (threshold.matches()) {
                summary.threshold(
                        heading, threshold.group(2), threshold.group(1).equals("✓"));
            } else if (counts.matches()) {
                summary.check(failedCheck, Numbers.orNaN(counts.group(1)), Numbers.orNaN(counts.group(2)));
            } else if (line.startsWith("✗ ")) {
                failedCheck = line.substring(2);
            } else if (line.startsWith("✓ ")) {
                summary.check(line.substring(2), Double.NaN, 0);
            } else {
                heading = line;
            }
        }

        private void metric(String mark, String label, String values) {
            parent = label.startsWith("{") ? parent : label;
            String name = label.startsWith("{")
                    ? parent + "{" + label.substring(1, label.length() - 1).strip() + "}"
                    : label;
            Matcher rate = RATE.matcher(values);
            Matcher counter = COUNTER.matcher(values);
            if (mark.equals("✓") || mark.equals("✗")) {
                summary.threshold(name, "", mark.equals("✓"));
            }
            if (rate.matches() && rate.group(1) != null) {
                summary.rate(name, Numbers.orNaN(rate.group(1)), Numbers.orNaN(rate.group(2)));
            } else if (rate.matches()) {
                summary.rate(
                        name,
                        Numbers.orNaN(rate.group(3)),
                        Numbers.orNaN(rate.group(3)) + Numbers.orNaN(rate.group(4)));
            } else if (counter.matches()) {
                summary.counter(name, Numbers.orNaN(counter.group(1)), Numbers.orNaN(counter.group(2)));
            } else if (FIGURE.matcher(values).lookingAt()) {
                trend(name, values);
            }
        }

        private void trend(String name, String values) {
            Figures figures = Figures.NONE;
            boolean timed = false;
            for (MatchResult figure : FIGURE.matcher(values).results().toList()) {
                double time =
                        Durations.in(Unit.MS, figure.group(2).replaceFirst("[^\\x21-\\x3e\\x40-\\x7e]{1,3}s$", "us"));
                double value = Double.isNaN(time) ? Numbers.orNaN(figure.group(2)) : time;
                timed |= !Double.isNaN(time);
                figures = figure.group(1).equals("count")
                        ? figures.with(Figures.COUNT, value)
                        : ToolFigures.with(figures, figure.group(1), value);
            }
            summary.trend(name, figures, timed ? Unit.MS : stated.equals(Unit.UNKNOWN) ? K6Run.PLAIN_NUMBER : stated);
        }

        @Override
        public boolean hasResults() {
            return summary.hasResults();
        }

        @Override
        public void emit(ToolRun run) {
            summary.emit(run);
        }
    }
}
