package whisker.ui.method;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import whisker.analysis.Options;
import whisker.analysis.Row;
import whisker.analysis.Study;
import whisker.audit.Audit;
import whisker.audit.Finding;
import whisker.ui.session.Changes;
import whisker.ui.session.Jobs;
import whisker.ui.session.Session;

/** The method checks of the comparison at hand, or with no comparison, of the build that is shown. */
public final class MethodModel {
    private final Session session;
    private final ObservableValue<Optional<Study>> compared;
    private final Jobs.Latest checking;
    private final ObjectProperty<Optional<Audit>> audit = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Function<Row, List<Finding>>> marks = new SimpleObjectProperty<>(_ -> List.of());
    private final StringProperty failure = new SimpleStringProperty("");

    public MethodModel(Session session, ObservableValue<Optional<Study>> compared) {
        this.session = session;
        this.compared = compared;
        checking = session.jobs().new Latest();
        Changes.onAny(this::check, compared);
        Changes.onAny(
                () -> {
                    if (!session.selection().isComplete()) {
                        check();
                    }
                },
                session.screen(),
                session.shownBuild(),
                session.current(),
                session.revision());
        check();
    }

    public ReadOnlyObjectProperty<Optional<Audit>> audit() {
        return audit;
    }

    /** The findings that touch a row of the comparison. */
    public ReadOnlyObjectProperty<Function<Row, List<Finding>>> marks() {
        return marks;
    }

    public ReadOnlyStringProperty failure() {
        return failure;
    }

    /** Goes to the series and the chart that show a finding best. */
    public void show(Finding finding) {
        Finding.Place place = finding.places().getFirst();
        if (session.selection().isComplete()) {
            session.screen().set(Session.Screen.COMPARE);
        } else {
            session.show(place.build().info());
        }
        session.lead()
                .set(Optional.of(new Session.Lead(
                        place.series(), place.statistics(), finding.check().chart())));
    }

    private void check() {
        Optional<Study> study = compared.getValue();
        long alone = session.shownBuild().get();
        Options options = session.options();
        checking.drop();
        audit.set(Optional.empty());
        failure.set("");
        if (study.isPresent()
                || (!session.selection().isComplete()
                        && session.screen().get() == Session.Screen.METHOD
                        && session.build(alone).isPresent())) {
            checking.run(
                    "The method check",
                    progress -> {
                        Audit result = Audit.of(
                                study.orElseGet(() ->
                                        Study.of(List.of(session.workspace().load(alone)), options, progress)),
                                Double.NaN,
                                progress);
                        return Map.entry(result, result.marks());
                    },
                    result -> {
                        audit.set(Optional.of(result.getKey()));
                        marks.set(result.getValue());
                    },
                    failure::set);
        }
    }
}
