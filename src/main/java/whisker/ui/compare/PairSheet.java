package whisker.ui.compare;

import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SearchableComboBox;
import whisker.model.BuildInfo;
import whisker.model.Series;
import whisker.text.Names;
import whisker.ui.common.Cells;
import whisker.ui.common.Desk;
import whisker.ui.common.Sheets;
import whisker.ui.common.Widgets;
import whisker.ui.session.Jobs;
import whisker.ui.session.Session;
import whisker.workspace.Selection;

/** Asks for two series to compare, of one build or of two. */
public final class PairSheet {
    private final Desk desk;

    private PairSheet(Desk desk) {
        this.desk = desk;
    }

    public static void show(Desk desk) {
        PairSheet sheet = new PairSheet(desk);
        Side baseline = sheet.new Side("Baseline");
        Side candidate = sheet.new Side("Candidate");
        StringBinding problem = Bindings.createStringBinding(
                () -> baseline.series.getValue() == null || candidate.series.getValue() == null ? " " : "",
                baseline.series.valueProperty(),
                candidate.series.valueProperty());
        VBox content = new VBox(
                12,
                Widgets.label("Any two, such as a query sent directly and the same query through an API.", "muted"),
                baseline.row,
                candidate.row);
        desk.sheets()
                .show(new Sheets.Sheet(
                        "Compare two series",
                        content,
                        "Compare",
                        problem,
                        () -> desk.session()
                                .compare(Selection.pair(
                                        baseline.build.getValue(),
                                        baseline.series.getValue(),
                                        candidate.build.getValue(),
                                        candidate.series.getValue()))));
    }

    private final class Side {
        final ComboBox<BuildInfo> build = new ComboBox<>(desk.session().builds());
        final ComboBox<Series> series = new SearchableComboBox<>();
        final Node row;

        Side(String name) {
            Session session = desk.session();
            Jobs.Latest loading = session.jobs().new Latest();
            build.setConverter(Cells.naming(BuildInfo::name));
            build.setPrefWidth(200);
            series.setConverter(
                    Cells.naming(own -> own.id().tool() + "  " + Names.shorten(Names.withoutPackage(own.label()), 70)));
            series.setPrefWidth(440);
            series.setId(name.toLowerCase(Locale.ROOT) + "-series");
            build.valueProperty().addListener((_, _, chosen) -> {
                series.setValue(null);
                loading.run(
                        "Listing the series",
                        _ -> session.workspace().load(chosen.id()).series(),
                        all -> series.getItems().setAll(all));
            });
            session.build(session.shownBuild().get()).ifPresent(build::setValue);
            row = Widgets.row(8, Widgets.field(name + " build", build), Widgets.field(name + " series", series));
        }
    }
}
