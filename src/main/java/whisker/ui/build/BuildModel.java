package whisker.ui.build;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import whisker.analysis.BuildSummary;
import whisker.analysis.Correction;
import whisker.analysis.Options;
import whisker.analysis.SeriesSummary;
import whisker.analysis.Splits;
import whisker.analysis.Summaries;
import whisker.model.Build;
import whisker.model.Invocation;
import whisker.model.NaturalOrder;
import whisker.model.Progress;
import whisker.model.Run;
import whisker.model.Series;
import whisker.text.Names;
import whisker.ui.session.Changes;
import whisker.ui.session.Jobs;
import whisker.ui.session.Session;

/** The build that is shown, summarised. Nothing is read while another screen is in front. */
public final class BuildModel {
    /** A run of the build: a whole launch of a load tool, or one fork of one benchmark. */
    public record RunEntry(Series series, Run run, String reasonLeftOut) {
        public String label() {
            return run.fork() == 0 ? run.label() : run.label() + " of " + Names.withoutPackage(series.label());
        }

        public String state() {
            return !reasonLeftOut.isEmpty()
                    ? "Left out: " + reasonLeftOut
                    : run.finished() ? "Finished" : "Did not finish";
        }
    }

    /**
     * A build with all that the screen shows of it.
     *
     * @param setup each recorded setting or detail, with every value that it has
     */
    public record Contents(
            Build stored,
            BuildSummary summary,
            List<RunEntry> runs,
            Map<String, Set<String>> setup,
            List<String> parameters,
            UnaryOperator<String> brief,
            IdentityHashMap<SeriesSummary, Correction> corrections) {}

    private final Session session;
    private final Jobs.Latest loading;
    private final ObjectProperty<Optional<Contents>> contents = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty failure = new SimpleStringProperty("");
    private List<Object> loaded = List.of();

    public BuildModel(Session session) {
        this.session = session;
        loading = session.jobs().new Latest();
        Changes.onAny(this::load, session.shownBuild(), session.screen(), session.current(), session.revision());
        load();
    }

    public ReadOnlyObjectProperty<Optional<Contents>> contents() {
        return contents;
    }

    public ReadOnlyStringProperty failure() {
        return failure;
    }

    public ReadOnlyBooleanProperty busy() {
        return loading.busy();
    }

    public void reload() {
        loaded = List.of();
        load();
    }

    private void load() {
        long id = session.shownBuild().get();
        Options options = session.options();
        List<Object> wanted = List.of(id, options, session.revision().get());
        if (session.screen().get() != Session.Screen.BUILD
                || wanted.equals(loaded)
                || session.build(id).isEmpty()) {
            return;
        }
        loaded = wanted;
        failure.set("");
        if (contents.get().filter(own -> own.stored.info().id() == id).isEmpty()) {
            contents.set(Optional.empty());
        }
        loading.run(
                "The summary",
                progress -> contents(session.workspace().load(id), options, progress),
                result -> contents.set(Optional.of(result)),
                message -> {
                    failure.set(message);
                    contents.set(Optional.empty());
                });
    }

    private static Contents contents(Build build, Options options, Progress progress) {
        Map<String, RunEntry> runs = new LinkedHashMap<>();
        Map<String, Set<String>> setup = new TreeMap<>(NaturalOrder.TEXT);

        for (Series series : build.series()) {
            for (Run run : series.runs()) {
                RunEntry entry = new RunEntry(
                        series, run, build.reasonLeftOut(series, run).orElse(""));
                if (run.fork() == 0 || !series.id().isSecondary()) {
                    runs.putIfAbsent(run.fork() == 0 ? run.label() : run.label() + series.label(), entry);
                }
            }
        }
        build.forEachLaunch((tool, launch) -> Stream.of(launch.settings(), launch.details())
                .flatMap(known -> known.entrySet().stream())
                .filter(known -> !known.getKey().equals(Invocation.OWN_FIGURES))
                .forEach(known -> setup.computeIfAbsent(
                                tool + " " + known.getKey(), _ -> new TreeSet<>(NaturalOrder.TEXT))
                        .add(known.getValue())));
        BuildSummary summary = Summaries.of(build, options, progress);
        return new Contents(
                build,
                summary,
                List.copyOf(runs.values()),
                setup,
                Splits.parameters(build),
                Names.briefAmong(build.series().stream().map(Series::label)),
                summary.corrections(Double.NaN));
    }
}
