package whisker.ui.compare;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import whisker.analysis.Focus;
import whisker.analysis.Overall;
import whisker.analysis.RowSet;
import whisker.model.BuildInfo;
import whisker.model.Verdict;
import whisker.ui.session.Changes;
import whisker.ui.session.Jobs;
import whisker.ui.session.Memory;
import whisker.ui.session.SavedComparison;
import whisker.ui.session.Session;
import whisker.workspace.Selection;

/** The comparison at hand, filtered and arranged, and the row that is selected. */
public final class CompareModel {
    private final Session session;
    private final Jobs.Latest comparing;
    private final Jobs.Latest arranging;
    private final ObjectProperty<Optional<Outline>> outline = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Outline.Arranged> arranged =
            new SimpleObjectProperty<>(new Outline.Arranged(List.of(), List.of(), Overall.of(List.of())));
    private final ObjectProperty<Optional<Focus>> focus = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty failure = new SimpleStringProperty("");
    private final ObjectProperty<Set<Verdict>> verdicts;
    private final ObjectProperty<Set<String>> tools;
    private final ObjectProperty<Set<String>> statistics;
    private final ObjectProperty<String> text;
    private final ObjectProperty<String> grouping;
    private final ObjectProperty<Filter.Order> order;
    private final ObjectProperty<String> selected;
    private final Set<String> toggled = new HashSet<>();
    private Selection compared;
    private Optional<Session.Lead> awaited = Optional.empty();
    private Optional<Outline> newest = Optional.empty();

    public CompareModel(Session session) {
        this.session = session;
        comparing = session.jobs().new Latest();
        arranging = session.jobs().new Latest();
        Memory memory = session.memory();
        verdicts = memory.property(
                "filter.verdicts",
                all -> Memory.split(all).stream().map(Verdict::valueOf).collect(toSet()),
                Memory::joined,
                Set.of());
        tools = memory.property("filter.tools", all -> Set.copyOf(Memory.split(all)), Memory::joined, Set.of());
        statistics =
                memory.property("filter.statistics", all -> Set.copyOf(Memory.split(all)), Memory::joined, Set.of());
        text = memory.text("filter.text");
        grouping = memory.text("filter.grouping");
        order = memory.choice("filter.order", Filter.Order.WORST_FIRST);
        selected = memory.text("selected");
        compared = session.selection();
        Changes.onAny(this::arrange, verdicts, tools, statistics, text, grouping, order);
        Changes.onAny(this::compare, session.current(), session.revision());
        compare();
    }

    public ReadOnlyObjectProperty<Optional<Outline>> outline() {
        return outline;
    }

    public ReadOnlyObjectProperty<Outline.Arranged> arranged() {
        return arranged;
    }

    public ReadOnlyObjectProperty<Optional<Focus>> focus() {
        return focus;
    }

    /** Why there is no comparison, or empty. */
    public ReadOnlyStringProperty failure() {
        return failure;
    }

    /** While it is true, the numbers on screen are about to be replaced. */
    public ReadOnlyBooleanProperty busy() {
        return comparing.busy();
    }

    public ObjectProperty<Set<Verdict>> verdicts() {
        return verdicts;
    }

    public ObjectProperty<Set<String>> tools() {
        return tools;
    }

    public ObjectProperty<Set<String>> statistics() {
        return statistics;
    }

    public ObjectProperty<String> text() {
        return text;
    }

    public ObjectProperty<String> grouping() {
        return grouping;
    }

    public ObjectProperty<Filter.Order> order() {
        return order;
    }

    public void clearFilters() {
        verdicts.set(Set.of());
        tools.set(Set.of());
        statistics.set(Set.of());
        text.set("");
    }

    /** The line that was selected before, or else the first row. */
    public Optional<Line> selectedLine() {
        List<Line> lines = arranged.get().lines();
        return lines.stream()
                .filter(line -> line.key().equals(selected.get()))
                .findFirst()
                .or(() -> lines.stream().filter(line -> line.rows() != null).findFirst());
    }

    public void select(Line line) {
        selected.set(line.key());
        refocus();
    }

    /** Selects the worst row of a series, wherever filters and folds had put it. */
    public void reveal(Session.Lead lead) {
        if (comparing.busy().get()) {
            awaited = Optional.of(lead);
            return;
        }
        newest.flatMap(own -> own.find(lead)).ifPresent(key -> {
            clearFilters();
            toggled.clear();
            selected.set(key);
            arrange();
        });
    }

    public void toggle(Line line) {
        if (!toggled.remove(line.key())) {
            toggled.add(line.key());
        }
        selected.set(line.key());
        arrange();
    }

    public void compare() {
        SavedComparison wanted = session.current().get();
        failure.set("");
        awaited = Optional.empty();
        // A filter that was set for other builds could hide this comparison's worst rows.
        if (!Set.copyOf(wanted.selection().builds()).equals(Set.copyOf(compared.builds()))
                || wanted.selection().isByHand() != compared.isByHand()) {
            show(Optional.empty());
            clearFilters();
            toggled.clear();
            selected.set("");
        }
        compared = wanted.selection();
        if (!wanted.selection().isComplete()) {
            comparing.drop();
            show(Optional.empty());
            return;
        }
        List<BuildInfo> stored = List.copyOf(session.builds());
        comparing.run(
                "The comparison",
                progress -> new Outline(wanted.study(session.workspace(), stored, progress)),
                result -> {
                    show(Optional.of(result));
                    awaited.ifPresent(this::reveal);
                },
                message -> {
                    failure.set(message);
                    show(Optional.empty());
                });
    }

    private void show(Optional<Outline> result) {
        newest = result;
        arrange();
    }

    /** A new outline is shown together with its lines, so that the table never mixes two comparisons. */
    private void arrange() {
        Optional<Outline> source = newest;
        if (source.isEmpty()) {
            arranging.drop();
            take(source, new Outline.Arranged(List.of(), List.of(), Overall.of(List.of())));
            return;
        }
        Filter filter =
                new Filter(verdicts.get(), tools.get(), statistics.get(), text.get(), grouping.get(), order.get());
        Set<String> opened = Set.copyOf(toggled);
        arranging.run("Filtering", _ -> source.get().arrange(filter, opened), lines -> take(source, lines));
    }

    private void take(Optional<Outline> source, Outline.Arranged lines) {
        outline.set(source);
        arranged.set(lines);
        refocus();
    }

    private void refocus() {
        Optional<RowSet> rows = selectedLine().map(Line::rows);
        if (!rows.map(RowSet::worst).equals(focus.get().map(Focus::row))) {
            focus.set(rows.map(own -> Focus.of(outline.get().orElseThrow().study(), own)));
        }
    }
}
