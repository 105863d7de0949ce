package whisker.workspace;

import static java.util.Objects.requireNonNull;

import dev.dirs.ProjectDirectories;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whisker.analysis.NoiseRecall;
import whisker.analysis.Options;
import whisker.ingest.BuildImport;
import whisker.ingest.PlannedBuild;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.Diagnostic;
import whisker.model.LeftOut;
import whisker.model.Progress;
import whisker.model.Reruns;
import whisker.model.Shelf;
import whisker.model.WhiskerException;
import whisker.store.BuildEditor;
import whisker.store.NewStore;
import whisker.store.Store;
import whisker.store.StoreWriter;

/** A store of builds, and what can be done to it. Reading is safe from any thread, also during an import. */
public final class Workspace implements AutoCloseable {
    private final @Nullable Path file;
    private @Nullable Store opened;
    private Consumer<String> waiting = _ -> {};

    /** A build as an import left it. */
    public record Imported(BuildInfo build, boolean isNew) {}

    private Workspace(@Nullable Path file, @Nullable Store opened) {
        this.file = file;
        this.opened = opened;
    }

    public static Workspace open(Path file) {
        return new Workspace(file, Store.open(file));
    }

    /** For one job on one thread. If it starts with an import into a store that is not there, that import is quicker. */
    public static Workspace openWhenUsed(Path file) {
        return Files.exists(file) ? open(file) : new Workspace(file, null);
    }

    public static Workspace temporary() {
        return new Workspace(null, Store.temporary());
    }

    /** {@code WHISKER_STORE}, or a file in the user's data folder. */
    public static Path defaultStore() {
        String moved = System.getenv("WHISKER_STORE");
        return moved != null && !moved.isBlank() ? Path.of(moved) : dataFolder().resolve("store.db");
    }

    static Path dataFolder() {
        return Path.of(ProjectDirectories.from("", "", "Whisker").dataLocalDir);
    }

    /** Is told, on the writing thread, when a change has to wait for another process. */
    public void whenWaiting(Consumer<String> listener) {
        waiting = listener;
        if (opened != null) {
            opened.whenWaiting(listener);
        }
    }

    /** A number that is another one once the store has been written to, by any process. */
    public long revision() {
        return store().revision();
    }

    /** Oldest first. */
    public List<BuildInfo> builds() {
        return store().builds();
    }

    public Optional<BuildInfo> find(String name) {
        return builds().stream().filter(build -> build.name().equals(name)).findFirst();
    }

    public BuildInfo named(String name) {
        return find(name)
                .orElseThrow(() -> new WhiskerException(
                        "No stored build is called '" + name + "'. 'whisker list' shows the stored builds."));
    }

    public Build load(BuildInfo build) {
        return store().load(build);
    }
    /** With a warning if a rerun has superseded it. */
    public Build load(long id) {
        List<BuildInfo> all = builds();
        BuildInfo info = all.stream()
                .filter(build -> build.id() == id)
                .findFirst()
                .orElseThrow(() -> new WhiskerException("That build is no longer in the store."));
        Build build = load(info);
        return new Reruns(all)
                .supersededBy(info)
                .map(rerun -> build.noting(Diagnostic.warning(
                        "superseded", info.name() + " was run again as " + rerun.name() + ", which supersedes it.")))
                .orElse(build);
    }

    /** The options with the noise that the stored builds, apart from these, showed of their series. */
    public Options remembering(List<Build> compared, Options options, Progress progress) {
        return NoiseRecall.into(options, compared, shelf(), progress);
    }

    public Shelf shelf() {
        return new Shelf(builds(), this::load);
    }

    /** Stores all of the builds or none. One that is stored already is left as it is. */
    public List<Imported> importAll(List<PlannedBuild> plan, Progress progress) {
        return add(progress, writer -> BuildImport.run(plan, writer, progress));
    }

    List<Imported> add(Progress progress, Function<StoreWriter, List<BuildImport.Outcome>> work) {
        Optional<List<BuildImport.Outcome>> first =
                opened == null ? NewStore.from(requireNonNull(file), work) : Optional.empty();
        List<BuildImport.Outcome> outcomes = first.orElseGet(() -> store().write(progress, work));
        List<BuildInfo> stored = builds();
        return outcomes.stream()
                .map(outcome -> new Imported(among(stored, outcome.buildId()), outcome.isNew()))
                .toList();
    }

    public void rename(BuildInfo build, String name) {
        edit(build, editor -> editor.rename(name));
    }

    /** Sets these facts and keeps the others. A blank value takes a fact away. */
    public void describe(BuildInfo build, Map<String, String> facts) {
        edit(build, editor -> editor.describe(facts));
    }

    public void leaveOut(BuildInfo build, LeftOut run) {
        edit(build, editor -> editor.leaveOut(run));
    }

    public void bringBack(BuildInfo build, LeftOut run) {
        edit(build, editor -> editor.bringBack(run));
    }

    public void remove(List<BuildInfo> builds) {
        store().remove(builds);
    }

    /** Removes a build, and hands its name and all that the user said of it to another. */
    void replace(Build old, BuildInfo successor) {
        store().write(new Progress(), writer -> {
            writer.edit(old.info()).remove();
            BuildEditor heir = writer.edit(successor);
            heir.rename(old.name());
            heir.describe(old.info().facts());
            old.leftOut().forEach(heir::leaveOut);
            return true;
        });
    }

    @Override
    public void close() {
        if (opened != null) {
            opened.close();
        }
    }

    private Store store() {
        if (opened == null) {
            opened = Store.open(requireNonNull(file));
            opened.whenWaiting(waiting);
        }
        return opened;
    }

    private static BuildInfo among(List<BuildInfo> builds, long id) {
        return builds.stream()
                .filter(build -> build.id() == id)
                .findFirst()
                .orElseThrow(() -> new WhiskerException("That build is no longer in the store."));
    }

    private void edit(BuildInfo build, Consumer<BuildEditor> change) {
        store().write(new Progress(), writer -> {
            change.accept(writer.edit(build));
            return true;
        });
    }
}
