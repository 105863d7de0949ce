package whisker.formats.hey;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whisker.formats.ConsoleFormat;
import whisker.formats.Documents;
import whisker.formats.Durations;
import whisker.formats.Head;
import whisker.formats.Labelled;
import whisker.formats.Numbers;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.model.Figures;
import whisker.model.Unit;

/** One summary in hey's layout, which oha prints too. */
public final class HeyReport implements ConsoleFormat.Report {
    private static final Pattern PERCENTILE = Pattern.compile("([\\d.]++%)%? in (.*)");
    private static final Pattern COUNT = Pattern.compile("\\[(\\d{1,15})]\\s++(.*)");

    private final Labelled labelled = new Labelled();
    private final Responses responses = new Responses();
    private Figures figures = Figures.NONE;
    private String section = "";

    public static boolean isIn(Head head) {
        return head.has("Slowest:") && head.has("Fastest:") && head.has("Requests/sec:") && !Documents.isOne(head);
    }

    @Override
    public boolean endsBefore(String line) {
        return line.equals("Summary:");
    }

    @Override
    public void add(String line) {
        section = line.endsWith(":") ? line : section;
        Matcher percentile = PERCENTILE.matcher(line);
        Matcher count = COUNT.matcher(line);
        // oha may go on with the percentiles of successes and of failures apart.
        if (percentile.matches() && section.matches("(Latency|Response time) distribution:")) {
            figures = ToolFigures.with(figures, percentile.group(1), Durations.in(Unit.S, percentile.group(2)));
        } else if (count.matches() && section.startsWith("Status code")) {
            responses.status(count.group(1), Numbers.orNaN(count.group(2).split(" ", 2)[0]));
        } else if (count.matches() && section.startsWith("Error")) {
            responses.error(count.group(2), Numbers.orNaN(count.group(1)));
        } else {
            labelled.add(line);
        }
    }

    @Override
    public boolean hasResults() {
        return labelled.has("average");
    }

    @Override
    public void emit(ToolRun run) {
        Figures all = figures;
        for (String label : List.of("slowest", "fastest", "average")) {
            all = ToolFigures.with(all, label, Durations.in(Unit.S, labelled.text(label)));
        }
        responses.emit(
                run,
                all,
                labelled.number("requests/sec"),
                labelled.text("average").endsWith("secs") ? 1e-4 : 0);
    }
}
