package whisker.ui.history;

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
import whisker.analysis.History;
import whisker.analysis.Options;
import whisker.analysis.TimeWindow;
import whisker.analysis.Track;
import whisker.model.Shelf;
import whisker.ui.session.Changes;
import whisker.ui.session.Jobs;
import whisker.ui.session.Session;
import whisker.workspace.Selection;

/** Every series across the stored builds. Nothing is read while another screen is in front. */
public final class HistoryModel {
    private final Session session;
    private final Jobs.Latest reading;
    private final ObjectProperty<History.Order> order;
    private final ObjectProperty<Optional<History>> history = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty failure = new SimpleStringProperty("");
    private List<Object> read = List.of();

    public HistoryModel(Session session) {
        this.session = session;
        reading = session.jobs().new Latest();
        order = session.memory().choice("history.order", History.Order.DATE);
        Changes.onAny(this::read, order, session.screen(), session.current(), session.revision());
        session.builds().subscribe(this::read);
        read();
    }

    public ReadOnlyObjectProperty<Optional<History>> history() {
        return history;
    }

    ObjectProperty<History.Order> order() {
        return order;
    }

    ReadOnlyStringProperty failure() {
        return failure;
    }

    ReadOnlyBooleanProperty busy() {
        return reading.busy();
    }

    void readAgain() {
        read = List.of();
        read();
    }

    /** Compares the two builds around a shift, and selects its row. */
    void open(Track track, Track.Shift shift) {
        session.compare(Selection.of(
                List.of(shift.before().build().id(), shift.after().build().id())));
        session.lead().set(Optional.of(new Session.Lead(track.series(), Set.of(track.statistic()), "")));
    }

    private void read() {
        Shelf shelf = new Shelf(List.copyOf(session.builds()), session.workspace()::load);
        // A window of time belongs to one comparison, and would have every build's samples read again.
        Options options = session.options().with(TimeWindow.WHOLE);
        History.Order by = order.get();
        List<Object> wanted =
                List.of(shelf.builds(), options, by, session.revision().get());
        if (session.screen().get() != Session.Screen.HISTORY || wanted.equals(read)) {
            return;
        }
        read = wanted;
        failure.set("");
        reading.run(
                "Reading the history",
                progress -> History.of(shelf, _ -> true, by, options, progress),
                result -> history.set(Optional.of(result)),
                message -> {
                    failure.set(message);
                    history.set(Optional.empty());
                });
    }
}
