package whisker.formats.sysbench;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whisker.formats.Buckets;
import whisker.formats.ConsoleFormat;
import whisker.formats.Documents;
import whisker.formats.Head;
import whisker.formats.Labelled;
import whisker.formats.Numbers;
import whisker.formats.SourceFile;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Measure;
import whisker.model.SeriesId;
import whisker.model.Statistic;
import whisker.model.Unit;

/** What sysbench prints, with {@code --histogram} or without. */
public final class Sysbench implements ConsoleFormat {
    @Override
    public String name() {
        return "sysbench output";
    }

    @Override
    public String tool() {
        return "sysbench";
    }

    @Override
    public boolean recognises(Head head) {
        return (head.has("Running the test with following options") || head.has("total number of events:"))
                && !Documents.isOne(head);
    }

    @Override
    public Report newReport(SourceFile file) {
        return new Printed();
    }

    private static final class Printed implements Report {
        private static final Pattern BUCKET = Pattern.compile("([\\d.]++) ++\\|[* ]*+(\\d++)");
        private static final Pattern PERCENTILE =
                Pattern.compile("(?:approx\\. ++)?([\\d.]++)(?:th)? percentile: ++([\\d.]++).*");
        /** The line by which each built-in test shows. */
        private static final Map<String, String> TESTS = Map.of(
                "prime numbers limit",
                "cpu",
                "sql statistics",
                "oltp",
                "oltp test statistics",
                "oltp",
                "file operations",
                "fileio",
                "block size",
                "memory");

        private final Labelled labelled = new Labelled();
        private final Buckets buckets = new Buckets();
        private Figures figures = Figures.NONE;
        private String version = "";

        @Override
        public boolean endsBefore(String line) {
            return line.startsWith("sysbench ")
                    || line.startsWith("Running the test with")
                    || line.startsWith("SQL statistics:")
                    || line.startsWith("General statistics:");
        }

        @Override
        public void add(String line) {
            Matcher bucket = BUCKET.matcher(line);
            Matcher percentile = PERCENTILE.matcher(line);
            if (bucket.matches()) {
                buckets.add(Numbers.orNaN(bucket.group(1)), Numbers.orNaN(bucket.group(2)));
            } else if (percentile.matches()) {
                // It prints 0.00 for a percentile that it did not compute.
                double value = Numbers.orNaN(percentile.group(2));
                figures = ToolFigures.with(figures, "p" + percentile.group(1), value > 0 ? value : Double.NaN);
            } else if (line.matches("sysbench \\d.*")) {
                version = line.split("[ :]", 3)[1];
            } else if (!line.startsWith("[")) {
                labelled.add(line);
            }
        }

        @Override
        public boolean hasResults() {
            return labelled.has("total number of events");
        }

        @Override
        public void emit(ToolRun run) {
            String test = TESTS.entrySet().stream()
                    .filter(known -> labelled.has(known.getKey()))
                    .map(Map.Entry::getValue)
                    .sorted()
                    .findFirst()
                    .orElse("");
            run.setting("threads", labelled.text("number of threads"))
                    .setting("test", test)
                    .setting("load", labelled.has("target transaction rate") ? "fixed rate" : "closed loop")
                    .setting("rate", labelled.text("target transaction rate"))
                    .detail("tool version", version)
                    .ownFigures(
                            "sysbench takes its minimum, mean and maximum from timers, and its histogram's buckets are 1.8% apart");
            double events = labelled.number("total number of events");
            Figures all = figures.with(Figures.COUNT, events)
                    .with(Figures.FAILED, labelled.numberOrZero("ignored errors"))
                    .with(
                            Statistic.THROUGHPUT,
                            events
                                    / (labelled.has("total time")
                                            ? labelled.number("total time")
                                            : labelled.number("time elapsed")))
                    .with(Statistic.MIN, labelled.number("min"))
                    .with(Statistic.MAX, labelled.number("max"))
                    .with(
                            Statistic.MEAN,
                            labelled.number("sum") > 0 ? labelled.number("sum") / events : labelled.number("avg"));
            if (buckets.total() == 0) {
                run.summary(Unit.MS, 0, all);
            } else {
                run.add(
                        run.series(SeriesId.ALL, Measure.OPERATIONS, Unit.MS, 1e-3),
                        new Evidence.Histogram(List.of(buckets.build())),
                        all);
            }
        }
    }
}
