package whisker.ui.shell;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import whisker.analysis.History;
import whisker.analysis.Study;
import whisker.analysis.Summaries;
import whisker.audit.Audit;
import whisker.model.WhiskerException;
import whisker.report.AuditReport;
import whisker.report.ComparisonReport;
import whisker.report.HistoryReport;
import whisker.report.OutputFormat;
import whisker.report.SummaryReport;
import whisker.review.DataType;
import whisker.review.Redaction;
import whisker.review.ReviewType;
import whisker.ui.build.BuildModel;
import whisker.ui.build.BuildView;
import whisker.ui.charts.ChartExport;
import whisker.ui.common.Desk;
import whisker.ui.compare.CompareModel;
import whisker.ui.compare.CompareView;
import whisker.ui.compare.Outline;
import whisker.ui.history.HistoryModel;
import whisker.ui.history.HistoryView;
import whisker.ui.imports.ImportModel;
import whisker.ui.method.MethodModel;
import whisker.ui.method.MethodView;
import whisker.ui.session.Session;
import whisker.workspace.Selection;

/** What the menus and buttons of the frame do. */
final class Commands {
    private final Desk desk;
    private final ImportModel imports;
    private final Exports exports;
    private final Optional<Path> samples;
    private final CompareModel comparison;
    private final BuildModel build;
    private final Lazy<CompareView> compareView;
    private final Lazy<BuildView> buildView;
    private final HistoryModel history;
    private final Lazy<HistoryView> historyView;
    private final MethodModel method;
    private final Lazy<MethodView> methodView;

    /** Made when first needed, since a screen that is never shown should not slow the start. */
    private static final class Lazy<T> {
        private final Supplier<T> maker;
        private @Nullable T made;

        Lazy(Supplier<T> maker) {
            this.maker = maker;
        }

        T get() {
            if (made == null) {
                made = maker.get();
            }
            return made;
        }
    }

    Commands(Desk desk, ImportModel imports, Optional<Path> samples) {
        this.desk = desk;
        this.imports = imports;
        exports = new Exports(desk);
        this.samples = samples.filter(Files::isDirectory);
        comparison = new CompareModel(desk.session());
        build = new BuildModel(desk.session());
        history = new HistoryModel(desk.session());
        historyView = new Lazy<>(() -> new HistoryView(desk, history));
        method = new MethodModel(desk.session(), comparison.outline().map(outline -> outline.map(Outline::study)));
        methodView = new Lazy<>(() -> new MethodView(desk, method, comparison.failure()));
        compareView = new Lazy<>(() -> new CompareView(desk, comparison, method));
        buildView = new Lazy<>(() -> new BuildView(desk, build));
    }

    Node screen() {
        return switch (desk.session().screen().get()) {
            case COMPARE -> compareView.get();
            case BUILD -> buildView.get();
            case HISTORY -> historyView.get();
            case METHOD -> methodView.get();
        };
    }

    ObservableValue<Integer> findings() {
        return method.audit()
                .map(audit -> audit.map(own -> own.findings().size()).orElse(0));
    }

    void openFolder() {
        open(desk.picker().folders());
    }

    void openFiles() {
        open(desk.picker().files());
    }

    void open(List<Path> paths) {
        if (!paths.isEmpty()) {
            imports.open(paths);
        }
    }

    List<String> recent() {
        return imports.recent().get();
    }

    boolean hasSamples() {
        return samples.isPresent();
    }

    void openSamples() {
        samples.ifPresent(folder -> imports.openAtOnce(List.of(folder)));
    }

    void focusFilter() {
        if (isInHistory()) {
            historyView.get().focusFilter();
        } else if (isComparing()) {
            compareView.get().focusFilter();
        } else {
            buildView.get().focusFilter();
        }
    }

    ChartExport chart() {
        return isInHistory()
                ? historyView.get().export()
                : isComparing() ? compareView.get().export() : buildView.get().export();
    }

    void exportTable(OutputFormat format) {
        withShown(shown -> exports.table(shown, subject(), table(), format));
    }

    void copyTable(OutputFormat format) {
        withShown(shown -> exports.copyTable(shown, subject(), table(), format));
    }

    void exportData(DataType type) {
        if (isInHistory()) {
            desk.session().notices().say("Raw values are of a build or a comparison. Open one first.");
            return;
        }
        withShown(shown -> exports.data(shown, type));
    }

    void exportReport() {
        withComparison(shown -> exports.review(shown, ReviewType.HTML, List.of()));
    }

    void exportBundle() {
        withComparison(exports::bundle);
    }

    void copyComment() {
        withComparison(exports::copyComment);
    }

    void saveComparison() {
        comparison
                .outline()
                .get()
                .ifPresentOrElse(
                        outline -> desk.sheets()
                                .ask(
                                        "Save this comparison",
                                        "Name",
                                        outline.study().title(),
                                        "Save",
                                        name -> desk.session()
                                                .save(
                                                        name,
                                                        outline.study()
                                                                .options()
                                                                .memory())),
                        () -> desk.session().notices().say("There is no comparison to save yet."));
    }

    private void withComparison(Consumer<Exports.Shown> action) {
        Selection selection = desk.session().selection();
        comparison
                .outline()
                .get()
                .map(Outline::study)
                .ifPresentOrElse(
                        study -> action.accept(new Exports.Shown(
                                study.title(),
                                () -> selection.load(desk.session().workspace()),
                                study.options(),
                                comparison.focus().get())),
                        () -> desk.session().notices().say("There is no comparison to export yet. Choose two builds."));
    }

    private void withShown(Consumer<Exports.Shown> action) {
        if (isComparing()) {
            withComparison(action);
            return;
        }
        desk.session()
                .build(desk.session().shownBuild().get())
                .ifPresentOrElse(
                        info -> action.accept(new Exports.Shown(
                                info.name(),
                                () -> List.of(desk.session().workspace().load(info)),
                                desk.session().options(),
                                chart().focus())),
                        () -> desk.session().notices().say("There are no results on this screen yet."));
    }

    private Exports.Table table() {
        boolean byHand = desk.session().selection().isByHand();
        return switch (desk.session().screen().get()) {
            case COMPARE ->
                (builds, options, progress) ->
                        new ComparisonReport(Study.of(builds, options, progress), false, byHand, List.of());
            case BUILD ->
                (builds, options, progress) ->
                        new SummaryReport(List.of(Summaries.of(builds.getFirst(), options, progress)), Double.NaN);
            case HISTORY -> {
                Optional<History> shown = history.history().get();
                yield (_, _, _) -> new HistoryReport(
                        Redaction.of(shown.orElseThrow(() -> new WhiskerException("The history is not read yet."))),
                        false);
            }
            case METHOD ->
                (builds, options, progress) ->
                        new AuditReport(Audit.of(Study.of(builds, options, progress), Double.NaN, progress));
        };
    }

    private String subject() {
        return switch (desk.session().screen().get()) {
            case COMPARE -> "comparison";
            case BUILD -> "summary";
            case HISTORY -> "history";
            case METHOD -> "findings";
        };
    }

    private boolean isComparing() {
        Session.Screen screen = desk.session().screen().get();
        return screen == Session.Screen.COMPARE
                || (screen == Session.Screen.METHOD
                        && desk.session().selection().isComplete());
    }

    private boolean isInHistory() {
        return desk.session().screen().get() == Session.Screen.HISTORY;
    }
}
