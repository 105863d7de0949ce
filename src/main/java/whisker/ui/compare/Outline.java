package whisker.ui.compare;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whisker.analysis.Headline;
import whisker.analysis.Overall;
import whisker.analysis.Row;
import whisker.analysis.RowSet;
import whisker.analysis.Splits;
import whisker.analysis.Study;
import whisker.model.Measure;
import whisker.model.NaturalOrder;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.Statistic;
import whisker.model.Verdict;
import whisker.text.Names;
import whisker.ui.session.Session;
import whisker.workspace.Selection;

/** A study's rows, ready to be filtered and arranged into lines. It is made and used off the UI thread. */
public final class Outline {
    private static final int FEWEST_FOLDED = 3;
    private static final Set<Verdict> FOLDED = EnumSet.of(Verdict.ADDED, Verdict.REMOVED, Verdict.FAILED);
    private static final Set<Verdict> CALM =
            EnumSet.complementOf(EnumSet.of(Verdict.FAILED, Verdict.WORSE, Verdict.POSSIBLY_WORSE));

    /** A row with what filtering and sorting need of it. */
    record Entry(RowSet rows, Row row, String key, String label, String searched, int rankByName) {}

    /** The lines that a filter leaves, and what can be said of them together. */
    public record Arranged(List<Line> lines, List<RowSet> rows, Overall overall) {}

    private final Study study;
    private final List<Entry> entries;
    private final Map<Verdict, Long> counts;
    private final List<String> groupings;
    private final List<String> headlines;

    Outline(Study study) {
        this.study = study;
        List<RowSet> sets = study.rowSets();
        List<String> labels =
                sets.stream().map(rows -> rows.worst().pair().label()).toList();
        UnaryOperator<String> brief = Names.briefAmong(labels.stream());
        Map<String, Integer> ranks = new HashMap<>();
        labels.stream().distinct().sorted(NaturalOrder.TEXT).forEachOrdered(label -> ranks.put(label, ranks.size()));
        entries = IntStream.range(0, sets.size())
                .mapToObj(i -> {
                    Row row = sets.get(i).worst();
                    String name = row.pair().tool() + " " + labels.get(i) + " "
                            + row.statistic().key();
                    return new Entry(
                            sets.get(i),
                            row,
                            name,
                            brief.apply(labels.get(i)),
                            name.toLowerCase(Locale.ROOT),
                            requireNonNull(ranks.get(labels.get(i))));
                })
                .toList();
        counts = sets.stream()
                .flatMap(rows -> rows.byBuild().values().stream())
                .collect(groupingBy(Row::verdict, TreeMap::new, Collectors.counting()));
        groupings = Stream.concat(
                        Stream.of(Filter.BY_CLASS, Filter.BY_TOOL), Splits.parameters(study.baseline()).stream())
                .distinct()
                .toList();
        headlines = study.comparisons().stream()
                .map(Headline::of)
                .flatMap(headline -> Stream.of(headline.answer(), headline.detail()))
                .toList();
    }

    public Study study() {
        return study;
    }

    public Map<Verdict, Long> counts() {
        return counts;
    }

    public List<String> groupings() {
        return groupings;
    }

    /** For each candidate, its answer and then its detail. */
    public List<String> headlines() {
        return headlines;
    }

    public List<String> tools() {
        return entries.stream()
                .map(entry -> entry.row.pair().tool())
                .distinct()
                .sorted()
                .toList();
    }

    public List<String> statistics() {
        Set<Statistic> present =
                entries.stream().map(entry -> entry.row.statistic()).collect(toSet());
        return study.options().statistics().stream()
                .filter(present::contains)
                .map(Statistic::key)
                .toList();
    }

    /** The key of the worst row that a lead points to. */
    Optional<String> find(Session.Lead lead) {
        String wanted = Selection.key(lead.series());
        return entries.stream()
                .filter(entry -> Stream.of(
                                entry.row.pair().baseline(), entry.row.pair().candidate())
                        .anyMatch(series ->
                                series != null && Selection.key(series).equals(wanted)))
                .filter(entry ->
                        lead.statistics().isEmpty() || lead.statistics().contains(entry.row.statistic()))
                .map(Entry::key)
                .findFirst();
    }

    /** The keys of lines that the user opened or closed are in {@code toggled}. */
    Arranged arrange(Filter filter, Set<String> toggled) {
        List<Entry> shown =
                new ArrayList<>(entries.stream().filter(filter.test()).toList());
        List<Statistic> statistics = study.options().statistics();
        switch (filter.order()) {
            case WORST_FIRST -> {}
            case NAME ->
                shown.sort(comparing((Entry entry) -> entry.row.pair().tool())
                        .thenComparingInt(Entry::rankByName)
                        .thenComparingInt(entry -> statistics.indexOf(entry.row.statistic())));
            case SIZE -> shown.sort(comparingDouble(entry -> -entry.row.size()));
        }
        Arranging arranging = new Arranging(filter, toggled, shown);
        if (groupings.contains(filter.grouping())) {
            inOrder(shown, entry -> group(entry, filter.grouping()))
                    .forEach((name, members) ->
                            arranging.heading("group " + name, name, 0, members, true, arranging::level));
        } else {
            arranging.level(shown, 0);
        }
        List<Row> ofFirst = shown.stream()
                .map(entry -> entry.rows.byBuild().get(1))
                .filter(Objects::nonNull)
                .toList();
        return new Arranged(
                arranging.lines,
                shown.stream().map(Entry::rows).toList(),
                Overall.of(study.comparisons().size() == 1 ? ofFirst : List.of()));
    }

    private static String group(Entry entry, String grouping) {
        Series series = entry.row.pair().named();
        String name = Names.withoutPackage(series.id().primary().name());
        int method = Math.max(name.lastIndexOf('.'), name.lastIndexOf('/'));
        return switch (grouping) {
            case Filter.BY_TOOL -> series.id().tool();
            case Filter.BY_CLASS ->
                method > 0 && series.spec().measure() != Measure.OPERATIONS
                        ? name.substring(0, method)
                        : series.id().tool();
            default ->
                Stream.concat(series.id().parameters().stream(), series.variant().stream())
                        .filter(qualifier -> qualifier.startsWith(grouping + "="))
                        .findFirst()
                        .orElse("no " + grouping);
        };
    }

    private static Map<String, List<Entry>> inOrder(List<Entry> entries, Function<Entry, String> key) {
        return entries.stream().collect(groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    private final class Arranging {
        final List<Line> lines = new ArrayList<>();
        final Filter filter;
        final Set<String> toggled;
        final Set<String> primaries;

        Arranging(Filter filter, Set<String> toggled, List<Entry> shown) {
            this.filter = filter;
            this.toggled = toggled;
            primaries = shown.stream()
                    .filter(entry -> !isSecondary(entry) && isMain(entry))
                    .map(Arranging::benchmark)
                    .collect(toSet());
        }

        /** What has no partner folds by its cause, and a secondary metric goes under its benchmark. */
        void level(List<Entry> members, int depth) {
            Map<String, List<Entry>> under =
                    inOrder(members.stream().filter(this::isNested).toList(), Arranging::benchmark);
            inOrder(members, this::cluster).forEach((key, alike) -> {
                Entry first = alike.getFirst();
                if (FOLDED.contains(first.row.verdict()) && alike.size() >= FEWEST_FOLDED) {
                    heading(
                            key + depth,
                            cause(first.row),
                            depth,
                            alike,
                            filter.narrows(),
                            (inner, below) -> inner.forEach(entry -> row(entry, entry.label, below, List.of())));
                } else {
                    alike.stream()
                            .filter(entry -> !isNested(entry))
                            .forEach(entry -> row(
                                    entry,
                                    entry.label,
                                    depth,
                                    isMain(entry) && !isSecondary(entry)
                                            ? under.getOrDefault(benchmark(entry), List.of())
                                            : List.of()));
                }
            });
        }

        void heading(
                String key,
                String label,
                int depth,
                List<Entry> members,
                boolean usuallyOpen,
                ObjIntConsumer<List<Entry>> inside) {
            boolean open = usuallyOpen != toggled.contains(key);
            Map<Verdict, Long> verdicts = members.stream()
                    .collect(groupingBy(entry -> entry.row.verdict(), TreeMap::new, Collectors.counting()));
            String summary = verdicts.entrySet().stream()
                    .map(count -> count.getValue() + " " + count.getKey().key().replace('-', ' '))
                    .collect(joining(", "));
            lines.add(new Line(
                    key,
                    label,
                    depth,
                    null,
                    Collections.min(members, comparing(entry -> entry.row.verdict())).row,
                    members.size(),
                    open,
                    summary));
            if (open) {
                inside.accept(members, depth + 1);
            }
        }

        /** A benchmark starts open if something under it got worse, so that bad news is never folded away. */
        private void row(Entry entry, String label, int depth, List<Entry> secondaries) {
            boolean open = secondaries.stream().anyMatch(own -> !CALM.contains(own.row.verdict()))
                    != toggled.contains(entry.key);
            lines.add(new Line(entry.key, label, depth, entry.rows, entry.row, secondaries.size(), open, ""));
            for (Entry secondary : open ? secondaries : List.<Entry>of()) {
                SeriesId id = secondary.row.pair().named().id();
                row(secondary, id.name().substring(id.primary().name().length() + 1), depth + 1, List.of());
            }
        }

        /** A benchmark takes the place of the worst of its own row and those under it. */
        private String cluster(Entry entry) {
            return FOLDED.contains(entry.row.verdict())
                    ? cause(entry.row)
                    : isNested(entry) || (isMain(entry) && !isSecondary(entry)) ? benchmark(entry) : entry.key;
        }

        private boolean isNested(Entry entry) {
            return isSecondary(entry) && !FOLDED.contains(entry.row.verdict()) && primaries.contains(benchmark(entry));
        }

        private String cause(Row row) {
            String file = row.pair().named().runs().getFirst().invocation().source();
            return switch (row.verdict()) {
                case REMOVED -> "Only in " + study.baseline().name() + ": " + file;
                case ADDED -> "Not in " + study.baseline().name() + ": " + file;
                default -> "Failed: " + file;
            };
        }

        private static boolean isMain(Entry entry) {
            return entry.row.statistic().equals(Statistic.MEAN) && !FOLDED.contains(entry.row.verdict());
        }

        private static boolean isSecondary(Entry entry) {
            return entry.row.pair().named().id().isSecondary();
        }

        private static String benchmark(Entry entry) {
            Series series = entry.row.pair().named();
            return series.id().tool() + " " + series.id().primary().label(series.variant());
        }
    }
}
