package whisker.ui.session;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import whisker.analysis.NoiseMemory;
import whisker.analysis.Options;
import whisker.analysis.TimeWindow;
import whisker.gate.Limit;
import whisker.model.BuildInfo;
import whisker.model.Progress;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.workspace.Selection;
import whisker.workspace.Workspace;

/** The state that the screens share. It belongs to the UI thread. */
public final class Session implements AutoCloseable {
    private static final String SAVED = "saved.";

    /** The screens, apart from the one that an empty store shows. */
    public enum Screen {
        COMPARE,
        BUILD,
        HISTORY,
        METHOD
    }

    /** Where a screen should go to: a series, any of these statistics or its worst, and the key of a kind of chart or none. */
    public record Lead(Series series, Set<Statistic> statistics, String chart) {}

    private final Workspace workspace;
    private final Notices notices = new Notices();
    private final Jobs jobs;
    private final Memory memory;
    private final ObservableList<BuildInfo> builds = FXCollections.observableArrayList();
    private final Set<Long> removed = new HashSet<>();
    private final ObjectProperty<SavedComparison> current;
    private final ObjectProperty<Screen> screen;
    private final ObjectProperty<Long> shownBuild;
    private final IntegerProperty revision = new SimpleIntegerProperty();
    private final StringProperty whyBaseline = new SimpleStringProperty("");
    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<Lead>> lead = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<List<Limit>> limits;
    private final Jobs.Latest listing;

    /** Reads the store, so it is made off the UI thread. The writer must take its work one piece at a time. */
    public Session(Path store, Executor readers, Executor writer, Executor ui) {
        memory = new Memory(store.resolveSibling(store.getFileName() + ".window"), readers);
        workspace = Workspace.open(store);
        jobs = new Jobs(readers, writer, ui, notices::fail);
        listing = jobs.new Latest();
        current = memory.property(
                "comparison",
                SavedComparison::parse,
                SavedComparison::text,
                new SavedComparison(Selection.NONE, Options.DEFAULT));
        screen = memory.choice("screen", Screen.COMPARE);
        shownBuild = memory.property("build", Long::valueOf, String::valueOf, 0L);
        limits = memory.property(
                "limits",
                text -> Memory.split(text).stream().map(Limit::parse).toList(),
                all -> Memory.joined(all.stream().map(Limit::text).toList()),
                List.of());
        take(workspace.builds());
    }

    public Workspace workspace() {
        return workspace;
    }

    public Jobs jobs() {
        return jobs;
    }

    public Notices notices() {
        return notices;
    }

    public Memory memory() {
        return memory;
    }

    /** Oldest first. */
    public ObservableList<BuildInfo> builds() {
        return builds;
    }

    public Optional<BuildInfo> build(long id) {
        return builds.stream().filter(build -> build.id() == id).findFirst();
    }

    public ReadOnlyObjectProperty<SavedComparison> current() {
        return current;
    }

    public Selection selection() {
        return current.get().selection();
    }

    /** The settings, without any noise that was saved with the comparison at hand. */
    public Options options() {
        return current.get().options().with(NoiseMemory.OPEN);
    }

    public ObjectProperty<Screen> screen() {
        return screen;
    }

    /** The id of the build on the Build screen. */
    public ObjectProperty<Long> shownBuild() {
        return shownBuild;
    }

    /** Rises whenever a stored build has been changed. */
    public ReadOnlyIntegerProperty revision() {
        return revision;
    }

    /** Why the baseline was proposed; empty if the user chose it. */
    public ReadOnlyStringProperty whyBaseline() {
        return whyBaseline;
    }

    public BooleanProperty dark() {
        return dark;
    }

    /** The screen in front follows it, and sets it back to empty. */
    public ObjectProperty<Optional<Lead>> lead() {
        return lead;
    }

    public ObjectProperty<List<Limit>> limits() {
        return limits;
    }

    public void compare(Selection selection) {
        show(new SavedComparison(selection, options()), "");
    }

    public void show(SavedComparison comparison, String why) {
        whyBaseline.set(why);
        change(comparison);
        screen.set(Screen.COMPARE);
    }

    public void show(BuildInfo build) {
        shownBuild.set(build.id());
        screen.set(Screen.BUILD);
    }

    public void use(Options options) {
        change(new SavedComparison(selection(), options));
    }

    /** Sets the window of time, as a step that can be undone. */
    public void trim(TimeWindow window) {
        TimeWindow before = options().window();
        if (!window.equals(before)) {
            use(options().with(window));
            notices.did(
                    window.isWhole() ? "Whole runs count again." : "Runs now count " + window.text() + ".",
                    () -> use(options().with(before)));
        }
    }

    public List<String> savedNames() {
        return memory.keysAfter(SAVED);
    }

    /** Keeps the noise that the comparison rested on, so that later builds do not change it. */
    public void save(String name, NoiseMemory noise) {
        memory.put(
                SAVED + name.strip(), new SavedComparison(selection(), options().with(noise)).text());
        notices.say("Saved the comparison as " + name.strip() + ".");
    }

    public void openSaved(String name) {
        SavedComparison saved = memory.get(SAVED + name, SavedComparison::parse, current.get());
        if (saved.selection().builds().stream().allMatch(id -> build(id).isPresent())) {
            show(saved, "");
        } else {
            notices.fail("A build of the comparison '" + name + "' has been removed.");
        }
    }

    public void forgetSaved(String name) {
        String text = memory.get(SAVED + name, own -> own, "");
        memory.forget(SAVED + name);
        notices.did("Forgot the comparison " + name + ".", () -> memory.put(SAVED + name, text));
    }

    /** Lists the builds again, since this window or another program may have changed them. */
    public void refresh() {
        listing.run("Listing the builds", _ -> workspace.builds(), this::take);
    }

    /** Changes the store, and then shows it as it has become. */
    public <T> void write(String title, Function<Progress, T> change, Consumer<T> done) {
        jobs.write(title, progress -> Map.entry(change.apply(progress), workspace.builds()), result -> {
            listing.drop();
            take(result.getValue());
            done.accept(result.getKey());
        });
    }

    /** Tells the screens that a build which they may show has changed. */
    void touch() {
        revision.set(revision.get() + 1);
    }

    /** Hides builds. They leave the store when the window closes, so that removing them can be undone until then. */
    void hide(List<BuildInfo> gone) {
        gone.forEach(build -> removed.add(build.id()));
        take(List.copyOf(builds));
    }

    void unhide(List<BuildInfo> back, SavedComparison comparison) {
        back.forEach(build -> removed.remove(build.id()));
        listing.run("Bringing builds back", _ -> workspace.builds(), stored -> {
            take(stored);
            change(comparison);
        });
    }

    /** The hidden builds, for an import or a renaming that needs their names and content out of the way. */
    public Runnable removal() {
        Set<Long> ids = Set.copyOf(removed);
        return () -> {
            List<BuildInfo> gone = ids.isEmpty()
                    ? List.of()
                    : workspace.builds().stream()
                            .filter(build -> ids.contains(build.id()))
                            .toList();
            if (!gone.isEmpty()) {
                workspace.remove(gone);
            }
        };
    }

    /** All jobs must have ended. */
    @Override
    public void close() {
        try (workspace) {
            memory.save();
            removal().run();
        }
    }

    void change(SavedComparison comparison) {
        SavedComparison possible = new SavedComparison(
                comparison.selection().keeping(id -> build(id).isPresent()), comparison.options());
        if (!possible.equals(current.get())) {
            current.set(possible);
        }
    }

    private void take(List<BuildInfo> stored) {
        List<BuildInfo> visible =
                stored.stream().filter(build -> !removed.contains(build.id())).toList();
        if (!visible.equals(builds)) {
            builds.setAll(visible);
        }
        change(current.get());
        if (build(shownBuild.get()).isEmpty()) {
            shownBuild.set(builds.isEmpty() ? 0 : builds.getLast().id());
        }
    }
}
