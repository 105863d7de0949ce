package whisker.formats.pgbench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import whisker.formats.Documents;
import whisker.formats.Head;
import whisker.formats.Limits;
import whisker.formats.Numbers;
import whisker.formats.PathText;
import whisker.formats.SourceFile;
import whisker.formats.TextLines;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Invocation;
import whisker.model.Statistic;
import whisker.model.Unit;

/** What pgbench prints at the end of one run. */
final class PgbenchSummary {
    static final String LOAD = "load";

    private static final Pattern VERSION = Pattern.compile("pgbench \\((\\d.*)\\)");
    private static final Pattern FIELD = Pattern.compile("([A-Za-z][A-Za-z0-9 .]{0,80}?) ?[:=] (.*)");
    private static final Pattern SCRIPT = Pattern.compile("SQL script \\d+");
    private static final Pattern LEADING_NUMBER = Pattern.compile("\\d+([.,]\\d+)?");
    private static final String TYPE = "transaction type";
    private static final String PROCESSED = "number of transactions actually processed";
    private static final Map<String, String> SETTINGS = Map.of(
            TYPE,
            "script",
            "scaling factor",
            "scale",
            "query mode",
            "query mode",
            "number of clients",
            "clients",
            "number of threads",
            "threads");
    private static final Map<String, String> DETAILS = Map.of(
            "duration",
            "duration",
            "number of transactions per client",
            "transactions per client",
            "maximum number of tries",
            "most tries",
            "version",
            "tool version");

    private final SourceFile file;
    private final Map<String, String> fields = new HashMap<>();
    private final List<String> scripts = new ArrayList<>();
    private final ProgressLines progress = new ProgressLines();
    private boolean aborted;

    private PgbenchSummary(SourceFile file) {
        this.file = file;
    }

    static boolean recognises(Head head) {
        return (head.has("pgbench (") || head.has(TYPE) || head.has(PROCESSED) || head.has(" tps, lat "))
                && !Documents.isOne(head)
                && head.lines()
                        .anyMatch(line -> line.startsWith(TYPE + ":")
                                || line.startsWith(PROCESSED)
                                || ProgressLines.isOne(line)
                                || VERSION.matcher(line).matches());
    }

    /** Reads every summary in a file, which a loop may have appended to. */
    static List<PgbenchSummary> readAll(SourceFile file) throws IOException {
        List<PgbenchSummary> found = new ArrayList<>(List.of(new PgbenchSummary(file)));
        TextLines.read(file, line -> {
            String text = line.strip();
            boolean starts =
                    text.startsWith(TYPE + ":") || VERSION.matcher(text).matches() || ProgressLines.isOne(text);
            if ((starts && found.getLast().fields.containsKey(TYPE))
                    || found.getLast().progress.endsBefore(text)) {
                found.add(new PgbenchSummary(file));
                Limits.checkSeries(found.size());
            }
            found.getLast().add(text);
        });
        return found;
    }

    static String load(boolean rateLimited) {
        return rateLimited ? "fixed rate" : "closed loop";
    }

    /** Lines about one script start with a dash, and so never match. */
    private void add(String line) {
        Matcher version = VERSION.matcher(line);
        Matcher field = FIELD.matcher(line);
        aborted |= line.contains("Run was aborted");
        if (line.startsWith("progress: ")) {
            progress.add(line);
        } else if (version.matches()) {
            fields.put("version", version.group(1));
        } else if (field.matches()
                && SCRIPT.matcher(field.group(1)).matches()
                && scripts.size() < LogRows.MOST_SCRIPTS) {
            scripts.add(scriptName(field.group(2)));
        } else if (field.matches() && fields.size() < 1000) {
            fields.put(field.group(1), field.group(1).equals(TYPE) ? scriptName(field.group(2)) : field.group(2));
        }
    }

    /** A script's folder differs between checkouts, and says nothing about the script. */
    private static String scriptName(String written) {
        return PathText.fileName(written.replace('\\', '/')).replaceFirst("^<builtin: (.*)>$", "$1");
    }

    SourceFile file() {
        return file;
    }

    /** NaN if the run was killed before it printed its summary. */
    double processed() {
        return number(PROCESSED);
    }

    /** In milliseconds. */
    List<Evidence.Interval> progress() {
        return progress.intervals();
    }

    /** Whether it is only a run's error output, whose summary went to another file if there was one. */
    boolean isOnlyProgress() {
        return fields.keySet().stream().noneMatch(Set.of(TYPE, "version")::contains)
                && !progress().isEmpty();
    }

    /** What it says of latency, and why that differs from the log's. */
    Map<String, String> detailsBesideLog() {
        Map<String, String> details = details();
        details.put(
                Invocation.OWN_FIGURES,
                meanIsDerived()
                        ? "pgbench derived its average from the run's length and did not measure it, so it includes the time between transactions"
                        : "pgbench rounds its average, and counts transactions that the log lacks");
        return details;
    }

    boolean isRateLimited() {
        return fields.containsKey("rate limit schedule lag");
    }

    /** With a fixed count, transactions that are neither processed, failed nor skipped belong to an aborted client. */
    boolean finished() {
        String[] outOf = fields.getOrDefault(PROCESSED, "").split("/", -1);
        double accounted = processed() + numberOrZero("number of failed transactions") + skipped();
        return !aborted && processed() > 0 && !(outOf.length == 2 && accounted < Numbers.orNaN(outOf[1]));
    }

    List<String> scripts() {
        return scripts;
    }

    Map<String, String> settings() {
        Map<String, String> settings = renamed(SETTINGS);
        if (processed() > 0) {
            settings.put(LOAD, load(isRateLimited()));
        }
        if (scripts.size() > 1) {
            settings.put("script", scripts.stream().sorted().collect(joining("+")));
        }
        return settings;
    }

    Map<String, String> details() {
        return renamed(DETAILS);
    }

    /** Without -P, -R or -L, pgbench divides the run's length and measures no latency. */
    boolean meanIsDerived() {
        return !fields.containsKey("latency stddev");
    }

    Figures figures(Unit unit) {
        return Figures.NONE
                .with(Figures.COUNT, processed())
                .with(Figures.FAILED, numberOrZero("number of failed transactions"))
                .with(Figures.SKIPPED, skipped())
                .with(Statistic.MEAN, number("latency average") * Unit.MS.factorTo(unit))
                .with(Statistic.THROUGHPUT, number("tps"));
    }

    private double skipped() {
        return numberOrZero("number of transactions skipped");
    }

    private double numberOrZero(String key) {
        return fields.containsKey(key) ? number(key) : 0;
    }

    private double number(String key) {
        Matcher number = LEADING_NUMBER.matcher(fields.getOrDefault(key, ""));
        return number.lookingAt() ? Numbers.orNaN(number.group()) : Double.NaN;
    }

    private Map<String, String> renamed(Map<String, String> names) {
        return names.entrySet().stream()
                .filter(name -> fields.containsKey(name.getKey()))
                .collect(Collectors.toMap(
                        Map.Entry::getValue,
                        name -> requireNonNull(fields.get(name.getKey())),
                        (a, _) -> a,
                        HashMap::new));
    }
}
