package whisker.review;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.i;
import static j2html.TagCreator.p;
import static j2html.TagCreator.small;
import static j2html.TagCreator.span;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.wbr;

import j2html.tags.DomContent;
import j2html.tags.specialized.TdTag;
import j2html.tags.specialized.ThTag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.analysis.Comparison;
import whisker.analysis.Control;
import whisker.analysis.Estimate;
import whisker.analysis.Explanation;
import whisker.analysis.Interval;
import whisker.analysis.Overall;
import whisker.analysis.Row;
import whisker.audit.Audit;
import whisker.audit.Finding;
import whisker.model.Evidence;
import whisker.report.Legend;
import whisker.text.Names;
import whisker.text.Quantities;

/** The report's table of one comparison. Each cell carries the number that it sorts by. */
final class ChangesTable {
    private static final Set<String> INFERRED = Set.of("derived-figure", "sampled-log");

    private final Comparison comparison;
    private final Function<Row, List<Finding>> findings;
    private final UnaryOperator<String> brief;
    private final Control control;
    /** The logarithm of the ratio at each end of the little plots. */
    private final double reach;

    ChangesTable(Comparison comparison, Audit audit) {
        this.comparison = comparison;
        findings = audit.marks();
        brief = Names.briefAmong(
                comparison.rows().stream().map(row -> row.pair().label()));
        control = Control.of(comparison);
        double largest = comparison.rows().stream()
                .filter(ChangesTable::isPlotted)
                .mapToDouble(Row::size)
                .max()
                .orElse(0);
        reach = Math.clamp(1.3 * largest, 0.1, 1);
    }

    DomContent html() {
        List<Row> rows = comparison.rows();
        List<String> notes = new ArrayList<>(Legend.ofRows(rows));
        if (rows.stream().anyMatch(row -> !basis(row).isEmpty())) {
            notes.add(
                    "Reported figures are the tool's own, and could not be recomputed. Derived ones were inferred and not measured.");
        }
        String overall = Overall.of(rows).text();
        notes.add(overall.isEmpty() ? "" : overall + " It is derived from the rows, and is not tested.");
        return each(
                div(table(
                                        thead(tr(
                                                heading("Verdict"),
                                                heading("Series"),
                                                heading("Statistic"),
                                                heading(comparison.baseline().name())
                                                        .withClass("number"),
                                                heading(comparison.candidate().name())
                                                        .withClass("number"),
                                                heading("Change").withClass("number"),
                                                th(Quantities.setting(comparison
                                                                        .options()
                                                                        .confidence()) + " interval")
                                                        .attr("colspan", 2),
                                                heading("q").withClass("number"))),
                                        tbody(each(IntStream.range(0, rows.size())
                                                .mapToObj(place -> row(rows.get(place), place)))))
                                .withClass("changes"))
                        .withClass("scroll"),
                p(String.join(" ", notes)).withClass("note"));
    }

    private static ThTag heading(String name) {
        // A real button is left out of the header that a printed page repeats.
        return th(span(Names.printable(name)).attr("role", "button").withTabindex(0));
    }

    private DomContent row(Row row, int place) {
        String against = control.text(row);
        return tr(
                sorted(
                                td(span(Names.of(row.verdict()))
                                        .withClasses("verdict", row.verdict().key())),
                                place)
                        .withTitle(String.join(" ", Explanation.of(comparison, row))),
                td(
                                span(breakable(brief.apply(row.pair().label()))),
                                small(row.pair().tool()))
                        .withClass("series")
                        .withTitle(Names.printable(row.pair().label())),
                td(span(row.statistic().key()), small(basis(row))),
                value(row.baseline()),
                value(row.candidate()),
                sorted(
                                td(
                                        span(row.changeText()),
                                        small(against.isEmpty() ? "" : against + " against control (derived)")),
                                row.change().value())
                        .withClasses("number", "change"),
                td(row.intervalText()).withClass("number"),
                td(plot(row)),
                sorted(td(row.change().isTested() ? Quantities.probability(row.q()) : ""), row.q())
                        .withClass("number"));
    }

    private static DomContent breakable(String name) {
        return each(Arrays.stream(name.split("(?<=[./:_])(?=\\p{L})", -1)).map(part -> each(text(part), wbr())));
    }

    private String basis(Row row) {
        if (findings.apply(row).stream()
                .anyMatch(finding -> INFERRED.contains(finding.check().code()))) {
            return "derived";
        }
        return Stream.of(row.pair().baseline(), row.pair().candidate())
                        .anyMatch(series -> series != null && series.evidence() == Evidence.Kind.REPORTED)
                ? "reported"
                : "";
    }

    private static TdTag value(@Nullable Estimate estimate) {
        return (estimate == null
                        ? td(Quantities.UNKNOWN)
                        : sorted(
                                td(span(estimate.text()), small(estimate.aside())),
                                estimate.value() * estimate.unit().scale()))
                .withClass("number");
    }

    private static TdTag sorted(TdTag cell, double key) {
        return cell.withData("key", Double.isNaN(key) ? "" : Double.toString(key));
    }

    private static boolean isPlotted(Row row) {
        return !row.statistic().isShare() && Double.isFinite(row.change().value());
    }

    private DomContent plot(Row row) {
        if (!isPlotted(row)) {
            return each();
        }
        Interval interval = row.change().interval();
        return div(
                        interval.isKnown()
                                ? i().withStyle("left:" + place(interval.low()) + "%;right:"
                                        + (100 - place(interval.high())) + "%")
                                : each(),
                        span().withStyle("left:" + place(row.change().value()) + "%"))
                .withClasses("plot", row.verdict().key());
    }

    private long place(double change) {
        return Math.round(50 + 50 * Math.clamp(Math.log1p(Math.max(-1, change)) / reach, -1, 1));
    }
}
