package whisker.ui.imports;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import whisker.analysis.Options;
import whisker.analysis.TimeWindow;
import whisker.ingest.ImportPlan;
import whisker.ingest.PlannedBuild;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.FileReceipt;
import whisker.model.ReadHints;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.text.Quantities;
import whisker.ui.session.Memory;
import whisker.ui.session.SavedComparison;
import whisker.ui.session.Session;
import whisker.workspace.Baselines;
import whisker.workspace.Bundles;
import whisker.workspace.Selection;
import whisker.workspace.Workspace;

/** Looks through dropped paths, holds the proposal while the user corrects it, and stores it. */
public final class ImportModel {
    private static final int MOST_RECENT = 8;

    /** One proposed build, as far as the user has corrected it. */
    public record Draft(PlannedBuild build, StringProperty name, BooleanProperty wanted) {}

    /** Paths with the builds that they would make. */
    public record Proposal(List<Path> paths, ImportPlan plan, List<String> groupings, List<Draft> drafts) {
        static Proposal of(List<Path> paths, ImportPlan plan) {
            return new Proposal(
                    paths,
                    plan,
                    plan.groupings(),
                    plan.builds().stream()
                            .map(build -> new Draft(
                                    build, new SimpleStringProperty(build.name()), new SimpleBooleanProperty(true)))
                            .toList());
        }
    }

    private record Stored(List<Workspace.Imported> imported, List<Build> builds) {}

    private final Session session;
    private final ObservableList<Proposal> waiting = FXCollections.observableArrayList();
    private final ObjectProperty<List<String>> recent;
    private long loneBuild;

    public ImportModel(Session session) {
        this.session = session;
        recent = session.memory().property("recent", Memory::split, Memory::joined, List.of());
    }

    /** The first is the one that the user sees. */
    public ObservableList<Proposal> waiting() {
        return waiting;
    }

    public ReadOnlyObjectProperty<List<String>> recent() {
        return recent;
    }

    /** Proposes builds for the paths. */
    public void open(List<Path> paths) {
        propose(paths, waiting::add);
    }

    /** Stores the builds as they are proposed, with no questions. */
    public void openAtOnce(List<Path> paths) {
        propose(paths, proposal -> store(proposal, ReadHints.NONE));
    }

    public void regroup(Proposal proposal, String grouping) {
        session.jobs()
                .read("Regrouping", _ -> Proposal.of(proposal.paths, proposal.plan.regrouped(grouping)), other -> {
                    if (waiting.contains(proposal)) {
                        waiting.set(waiting.indexOf(proposal), other);
                    }
                });
    }

    public void discard(Proposal proposal) {
        waiting.remove(proposal);
    }

    /** What stands in the way of storing it, or nothing. */
    public static String problem(Proposal proposal) {
        List<String> names = proposal.drafts.stream()
                .filter(draft -> draft.wanted.get())
                .map(draft -> draft.name.get().strip())
                .toList();
        return names.isEmpty()
                ? "Tick at least one build."
                : names.contains("")
                        ? "Each build needs a name."
                        : Set.copyOf(names).size() < names.size() ? "Two builds have the same name." : "";
    }

    public void store(Proposal proposal, ReadHints hints) {
        waiting.remove(proposal);
        List<PlannedBuild> plan = proposal.drafts.stream()
                .filter(draft -> draft.wanted.get())
                .map(draft -> draft.build.named(draft.name.get().strip()).with(hints))
                .toList();
        Workspace workspace = session.workspace();
        Runnable removal = session.removal();
        Optional<BuildInfo> lone = session.build(loneBuild);
        session.write(
                "The import",
                progress -> {
                    removal.run();
                    List<Workspace.Imported> imported = workspace.importAll(plan, progress);
                    Stream<BuildInfo> earlier = lone.stream().filter(_ -> imported.size() == 1);
                    return new Stored(
                            imported,
                            Stream.concat(earlier, imported.stream().map(Workspace.Imported::build))
                                    .distinct()
                                    .map(workspace::load)
                                    .toList());
                },
                stored -> {
                    remember(proposal.paths);
                    show(stored);
                });
    }

    private void propose(List<Path> paths, Consumer<Proposal> then) {
        session.jobs()
                .read(
                        "Looking for results",
                        progress -> Bundles.isOne(paths)
                                ? Optional.<Proposal>empty()
                                : Optional.of(Proposal.of(paths, ImportPlan.propose(paths, progress))),
                        proposal -> proposal.ifPresentOrElse(then, () -> openBundle(paths.getFirst())));
    }

    private void openBundle(Path file) {
        Runnable removal = session.removal();
        session.write(
                "Opening the bundle",
                progress -> {
                    removal.run();
                    return Bundles.open(file, session.workspace(), progress);
                },
                opened -> {
                    remember(List.of(file));
                    session.show(
                            new SavedComparison(
                                    Selection.of(opened.builds().stream()
                                            .map(own -> own.build().id())
                                            .toList()),
                                    opened.options()),
                            "The bundle chose the baseline.");
                    session.notices()
                            .say("Opened the bundle's comparison, with its settings. Its files match their hashes.");
                });
    }

    private void remember(List<Path> paths) {
        recent.set(Stream.concat(
                        paths.stream()
                                .map(path -> path.toAbsolutePath().normalize().toString()),
                        recent.get().stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList());
    }

    /** A build that comes alone is compared with the one that came alone before it, if they have a series in common. */
    private void show(Stored stored) {
        List<Build> builds = stored.builds;
        boolean comparable =
                builds.size() > 1 && (stored.imported.size() > 1 || shareSeries(builds.getFirst(), builds.getLast()));
        Options options = session.options().with(TimeWindow.WHOLE);
        if (comparable) {
            Baselines.Proposal choice = Baselines.among(builds);
            session.show(
                    new SavedComparison(
                            Selection.of(List.of(
                                    choice.baseline().info().id(),
                                    choice.candidate().info().id())),
                            options),
                    choice.why());
        } else {
            session.use(options);
            session.show(builds.getLast().info());
        }
        loneBuild = stored.imported.size() == 1 ? builds.getLast().info().id() : 0;
        session.notices().say(receipt(stored));
    }

    private static boolean shareSeries(Build first, Build second) {
        Set<SeriesId> ids = first.series().stream().map(Series::id).collect(toSet());
        return second.series().stream().map(Series::id).anyMatch(ids::contains);
    }

    private static String receipt(Stored stored) {
        Set<Long> fresh = stored.imported.stream()
                .filter(Workspace.Imported::isNew)
                .map(own -> own.build().id())
                .collect(toSet());
        if (fresh.isEmpty()) {
            return "These results were in the store already.";
        }
        String files = stored.builds.stream()
                .filter(build -> fresh.contains(build.info().id()))
                .flatMap(build -> build.files().stream())
                .collect(groupingBy(FileReceipt::status, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> Quantities.count(count.getValue()) + " "
                        + count.getKey().key().replace('-', ' '))
                .collect(joining(", "));
        return "Stored " + Quantities.count(fresh.size(), "build") + ". Files: " + files + ".";
    }
}
