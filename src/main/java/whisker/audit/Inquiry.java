package whisker.audit;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import whisker.analysis.Comparison;
import whisker.analysis.Row;
import whisker.analysis.SeriesSummary;
import whisker.analysis.Study;
import whisker.analysis.TimeWindow;
import whisker.model.Build;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.Statistic;
import whisker.text.Names;
import whisker.text.Quantities;

/** One check at work: what it may look at, and what it has concluded. A check that concludes nothing did not apply. */
public final class Inquiry {

    /** A series of one of the builds, with its numbers. */
    record Item(Build build, SeriesSummary summary) {
        Series series() {
            return summary.series();
        }

        String name() {
            return Names.compact(Names.brief(series()), 90) + " in " + build.name();
        }
    }

    /**
     * What one series shows.
     *
     * @param size ranks it among the others
     * @param detail follows the series' name in a sentence
     */
    record Case(Item item, double size, String detail, Set<Statistic> statistics) {
        Case(Item item, double size, String detail) {
            this(item, size, detail, Set.of());
        }
    }

    private final Check check;
    private final Evidences seen;
    private final List<Finding> findings = new ArrayList<>();
    private boolean passed;
    private String unknown = "";

    Inquiry(Check check, Evidences seen) {
        this.check = check;
        this.seen = seen;
    }

    Evidences seen() {
        return seen;
    }

    Study study() {
        return seen.study();
    }

    void pass() {
        passed = true;
    }

    /** The reason names what is missing, such as "no clock". */
    void cannotTell(String reason) {
        unknown = reason;
    }

    void warn(String evidence) {
        warn(evidence, List.of(), List.of(), TimeWindow.WHOLE);
    }

    void warn(String evidence, List<Finding.Place> places, List<List<String>> sideBySide, TimeWindow trim) {
        findings.add(new Finding(check, Names.printable(evidence), places, sideBySide, trim));
    }

    /** A finding that touches the candidate's side of these rows. */
    void warn(String evidence, Comparison comparison, List<Row> rows) {
        warn(
                evidence,
                rows.stream()
                        .map(row -> new Finding.Place(
                                comparison.candidate(),
                                requireNonNull(row.pair().candidate()),
                                Set.of()))
                        .toList(),
                List.of(),
                TimeWindow.WHOLE);
    }

    /** Asks each item, and makes one finding of all the cases. With items and no case, the check passes. */
    void examine(List<Item> items, Function<Item, Optional<Case>> question) {
        passed |= !items.isEmpty();
        conclude(items.stream().flatMap(item -> question.apply(item).stream()).toList(), TimeWindow.WHOLE);
    }

    void conclude(List<Case> cases, TimeWindow trim) {
        if (cases.isEmpty()) {
            return;
        }
        List<Case> ranked =
                cases.stream().sorted(comparingDouble(own -> -own.size)).toList();
        String more = ranked.size() == 1
                ? ""
                : " The same goes for "
                        + (ranked.size() == 2
                                ? ranked.getLast().item.name()
                                : Quantities.count(ranked.size() - 1L) + " more series")
                        + ".";
        warn(
                ranked.getFirst().item.name() + " " + ranked.getFirst().detail + "." + more,
                ranked.stream().flatMap(this::places).toList(),
                List.of(),
                trim);
    }

    List<Finding> findings() {
        return findings;
    }

    Audit.Result result() {
        Audit.Outcome outcome = !findings.isEmpty()
                ? Audit.Outcome.WARNS
                : !unknown.isEmpty()
                        ? Audit.Outcome.CANNOT_TELL
                        : passed ? Audit.Outcome.PASSES : Audit.Outcome.DOES_NOT_APPLY;
        return new Audit.Result(check, outcome, outcome == Audit.Outcome.CANNOT_TELL ? unknown : "");
    }

    /** What is true of a whole load run touches each of its series. */
    private Stream<Finding.Place> places(Case own) {
        Series series = own.item.series();
        boolean whole = own.statistics.isEmpty() && series.id().name().equals(SeriesId.ALL);
        Stream<Series> parts = !whole
                ? Stream.empty()
                : own.item.build.series().stream()
                        .filter(other -> !other.id().equals(series.id())
                                && other.id().tool().equals(series.id().tool())
                                && source(other).equals(source(series)));
        return Stream.concat(Stream.of(series), parts)
                .map(part -> new Finding.Place(own.item.build, part, own.statistics));
    }

    private static String source(Series series) {
        return series.runs().getFirst().invocation().source();
    }
}
