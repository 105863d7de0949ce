package whisker.formats.ab;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whisker.formats.ConsoleFormat;
import whisker.formats.Documents;
import whisker.formats.Head;
import whisker.formats.Labelled;
import whisker.formats.Numbers;
import whisker.formats.SourceFile;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.model.Figures;
import whisker.model.Secrets;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.report.Report;

/** The report that ab prints. */
public final class AbConsole implements ConsoleFormat {
    @Override
    public String name() {
        return "ab report";
    }

    @Override
    public String tool() {
        return AbTimes.TOOL;
    }

    @Override
    public boolean recognises(Head head) {
        return (head.has("This is ApacheBench") || (head.has("Complete requests:") && head.has("Concurrency Level:")))
                && !Documents.isOne(head);
    }

    @Override
    public Report newReport(SourceFile file) {
        return new Printed();
    }

    private static final class Printed implements Report {
        private static final Pattern PERCENTILE = Pattern.compile("(\\d++%) ++(\\d++).*");
        private static final Pattern LENGTH = Pattern.compile("Length: (\\d+)");

        private final Labelled labelled = new Labelled();
        private Figures figures = Figures.NONE;

        @Override
        public boolean endsBefore(String line) {
            return line.startsWith("This is ApacheBench")
                    || line.startsWith("Server Software:")
                    || line.startsWith("Concurrency Level:");
        }

        @Override
        public void add(String line) {
            Matcher percentile = PERCENTILE.matcher(line);
            if (percentile.matches()) {
                figures = ToolFigures.with(figures, percentile.group(1), Numbers.orNaN(percentile.group(2)));
            }
            labelled.add(line);
        }

        @Override
        public boolean hasResults() {
            return labelled.has("complete requests");
        }

        @Override
        public void emit(ToolRun run) {
            // ab calls any body of another length than the first a failure, which most dynamic pages are.
            Matcher length = LENGTH.matcher(labelled.text("(connect"));
            double otherLength = length.find() ? Numbers.orNaN(length.group(1)) : 0;
            double total = labelled.number("complete requests");
            double failed = Math.min(
                    total,
                    labelled.numberOrZero("failed requests")
                            - otherLength
                            + labelled.numberOrZero("non-2xx responses"));
            run.ownFigures(AbTimes.OWN_FIGURES)
                    .setting("clients", labelled.text("concurrency level"))
                    .setting("path", Secrets.removedFrom(labelled.text("document path")))
                    .cannotMarkFailures(failed);
            if (otherLength > labelled.numberOrZero("non-2xx responses")) {
                run.note(
                        "length-differs",
                        "ab counts " + (long) otherLength
                                + " responses as failed only because their length differs from the first. They are not failures here. Its -l option turns that off.");
            }
            String[] times = labelled.text("total").split("\\s+", -1);
            // ab derives its finer mean from the run's length, so that one is used only where the two agree.
            double measured = times.length > 1 ? Numbers.orNaN(times[1]) : Double.NaN;
            double derived = labelled.number("time per request");
            run.summary(
                    Unit.MS,
                    1,
                    figures.and(ToolFigures.counts(total, failed, labelled.number("requests per second")))
                            .with(Figures.SUCCESSES, total - failed)
                            .with(Statistic.MIN, Numbers.orNaN(times[0]))
                            .with(Statistic.MEAN, Math.abs(derived - measured) > 1 ? measured : derived));
        }
    }
}
