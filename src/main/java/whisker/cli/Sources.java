package whisker.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.analysis.Options;
import whisker.ingest.ImportPlan;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.Diagnostic;
import whisker.model.Progress;
import whisker.model.Shelf;
import whisker.model.WhiskerException;
import whisker.workspace.Baselines;
import whisker.workspace.Bundles;
import whisker.workspace.Workspace;

/** Turns BUILD arguments into builds. Paths go into a temporary store unless one is named; other words name stored builds. */
final class Sources implements AutoCloseable {
    private final StoreOption store;
    private final ReadOptions reading;
    private final List<Diagnostic> notes = new ArrayList<>();
    private Options usual = Options.DEFAULT;
    private @Nullable Workspace kept;
    private @Nullable Workspace temporary;

    Sources(StoreOption store, ReadOptions reading) {
        this.store = store;
        this.reading = reading;
    }

    /** One build for each argument, or all those of a bundle. */
    List<Build> each(List<String> arguments, Progress progress) {
        if (isBundle(arguments)) {
            return bundled(Path.of(arguments.getFirst()), progress);
        }
        Map<String, Build> stored = new HashMap<>();
        arguments.stream().filter(argument -> !isPath(argument)).forEach(name -> stored.put(name, stored(name)));
        List<Path> paths =
                arguments.stream().filter(Sources::isPath).map(Path::of).toList();
        Iterator<Build> read =
                (paths.isEmpty() ? List.<Build>of() : read(reading.oneBuildEach(paths, progress), progress)).iterator();
        return arguments.stream()
                .map(argument -> Objects.requireNonNullElseGet(stored.get(argument), read::next))
                .toList();
    }

    /** As {@link #each}, but a path alone is opened as the window opens it, and may give a baseline and a candidate. */
    List<Build> toCompare(List<String> arguments, Progress progress) {
        if (arguments.size() > 1 || !isPath(arguments.getFirst()) || isBundle(arguments)) {
            return each(arguments, progress);
        }
        List<Build> builds = read(reading.propose(List.of(Path.of(arguments.getFirst())), progress), progress);
        if (builds.size() == 1) {
            return builds;
        }
        Baselines.Proposal proposal = Baselines.among(builds);
        String others = builds.size() > 2
                ? " The folder holds " + builds.size() + " builds; name their paths to compare others."
                : "";
        notes.add(Diagnostic.info("baseline", proposal.why() + others));
        return List.of(proposal.baseline(), proposal.candidate());
    }

    /** The builds of a history: those that are named, all those in one folder, or with no arguments the whole store. */
    Shelf shelf(List<String> arguments, Progress progress) {
        if (arguments.isEmpty()) {
            return Files.exists(store.file()) ? kept().shelf() : Shelf.of(List.of());
        }
        return Shelf.of(
                arguments.size() == 1 && isPath(arguments.getFirst()) && !isBundle(arguments)
                        ? read(reading.propose(List.of(Path.of(arguments.getFirst())), progress), progress)
                        : each(arguments, progress));
    }

    /** The settings that options on the command line change: a bundle's, once one has been read. */
    Options usual() {
        return usual;
    }

    /** The options with the noise that the store remembers, unless every build came from a path and no store was named. */
    Options remembering(List<Build> builds, Options options, Progress progress) {
        return kept == null ? options : kept.remembering(builds, options, progress);
    }

    /** What was decided for the user. */
    List<Diagnostic> notes() {
        return notes;
    }

    @Override
    public void close() {
        Stream.of(kept, temporary).filter(Objects::nonNull).forEach(Workspace::close);
    }

    private static boolean isPath(String argument) {
        try {
            return !argument.isEmpty() && Files.exists(Path.of(argument));
        } catch (InvalidPathException _) {
            return false;
        }
    }

    private Build stored(String name) {
        Optional<BuildInfo> found = Files.exists(store.file()) ? kept().find(name) : Optional.empty();
        BuildInfo info = found.orElseThrow(
                () -> new WhiskerException("There is no file, folder or stored build called '" + name + "'."));
        return kept().load(info.id());
    }

    private static boolean isBundle(List<String> arguments) {
        return arguments.stream().allMatch(Sources::isPath)
                && Bundles.isOne(arguments.stream().map(Path::of).toList());
    }

    private List<Build> bundled(Path file, Progress progress) {
        Bundles.Opened opened = Bundles.open(file, forPaths(), progress);
        usual = opened.options();
        return loaded(opened.builds());
    }

    private List<Build> read(ImportPlan plan, Progress progress) {
        return loaded(forPaths().importAll(plan.builds(), progress));
    }

    private List<Build> loaded(List<Workspace.Imported> imported) {
        return imported.stream().map(own -> forPaths().load(own.build())).toList();
    }

    private Workspace forPaths() {
        if (!store.isNamed() && temporary == null) {
            temporary = Workspace.temporary();
        }
        return temporary == null ? kept() : temporary;
    }

    private Workspace kept() {
        if (kept == null) {
            kept = store.open();
        }
        return kept;
    }
}
