package whisker.formats.script;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whisker.formats.Documents;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.PathText;
import whisker.formats.Request;
import whisker.formats.SourceFile;
import whisker.formats.Table;
import whisker.model.ResultSink;

/** Any table with a column of latencies, or of their means, percentiles and rates. */
public final class ScriptCsv implements FileFormat {
    /** Fewer bare numbers than this are as likely process ids or exit codes. */
    private static final int FEWEST_BARE = 10;

    private static final int NAMES_SHOWN = 8;

    @Override
    public String name() {
        return "a script's table";
    }

    /** Limits and expected values look just like a summary, and only the file's name tells them apart. */
    static boolean mayBeMeasured(Head head) {
        return !Documents.isOne(head)
                && !PathText.fileName(head.path())
                        .matches(
                                "(?i)(expected|thresholds?|budgets?|slos?|limits|config|settings|package|package-lock|tsconfig|bower|manifest)\\.\\w+");
    }

    static boolean isNamedForLatency(String path) {
        return Heading.of(PathText.fileName(path)).namesLatency()
                || Heading.of(PathText.fileName(path)).hasAny(Set.of("times", "samples"));
    }

    /** Lists the columns that a user may choose from. */
    static String adviceFor(Stream<String> numeric) {
        String names = numeric.limit(NAMES_SHOWN)
                .map(name -> name.substring(0, Math.min(40, name.length())))
                .collect(joining(", "));
        return names.isEmpty()
                ? ""
                : "no column is named like a latency (latency_ms, duration (us), p99); if one of these is, name it with --value-column or in whisker.yaml (plain lists of numbers need only --unit):  "
                        + names;
    }

    @Override
    public boolean recognises(Head head) {
        return head.table().width() > 0 && mayBeMeasured(head) && columns(head).hasResults();
    }

    @Override
    public String advice(Head head) {
        if (head.table().sample().isEmpty()
                && head.table().header().stream().map(Heading::of).anyMatch(Heading::namesLatency)) {
            return "it has a header and no rows";
        }
        if (head.table().sample().size() < 2 || !mayBeMeasured(head)) {
            return "";
        }
        return adviceFor(columns(head).grid.numericHeadings());
    }

    @Override
    public Set<String> signature(Head head) {
        Columns columns = columns(head);
        String kind = SummaryRows.suits(columns) ? "summary " : "";
        return Request.signature(head.table().sample(columns.name)).stream()
                .map(name -> kind + name)
                .collect(toSet());
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Head head = file.head();
        Columns columns = columns(head);
        if (!columns.hasResults()) {
            throw new IOException("the columns that were named leave none for the latency");
        }
        ScriptRun run = new ScriptRun(file, sink);
        columns.grid.checkHints(file.hints(), run);
        if (SummaryRows.suits(columns)) {
            head.table().readInOrder(file, new SummaryRows(columns, Scope.top(), run));
        } else {
            Scope scope = Scope.top();
            head.table().read(file, () -> new SampleRows(columns, scope, new SampleRows.Recorders(run)));
        }
        run.finish();
    }

    /** Columns with no header are known by their numbers, and a lone one is the latency. */
    private static Columns columns(Head head) {
        Table table = head.table();
        boolean bare = table.header().isEmpty()
                && table.width() == 1
                && (table.sample().size() >= FEWEST_BARE
                        || isNamedForLatency(head.path())
                        || !head.hints().unit().isBlank());
        List<String> names = bare
                ? List.of("latency")
                : table.header().isEmpty()
                        ? IntStream.rangeClosed(1, table.width())
                                .mapToObj(Integer::toString)
                                .toList()
                        : table.header();
        return new Columns(names, table::sample, head.hints());
    }
}
