package whisker.ui.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import whisker.analysis.Track;
import whisker.model.Verdict;
import whisker.report.HistoryReport;
import whisker.text.Names;
import whisker.text.Quantities;
import whisker.ui.common.Cells;
import whisker.ui.common.Desk;
import whisker.ui.common.Tables;
import whisker.ui.common.Widgets;

/** The overview: a row for each statistic of each series on each machine. */
final class TrackTable {
    private TrackTable() {}

    static TableView<Track> of(Desk desk, HistoryModel model) {
        TableView<Track> table = Tables.of("Series across builds");
        table.setId("tracks");
        table.setPlaceholder(Widgets.label("No series has that in its name.", "muted"));
        Tables.copyable(table, HistoryReport::overview, desk.session().notices());
        table.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            Track track = table.getSelectionModel().getSelectedItem();
            if (key.getCode() == KeyCode.ENTER && track != null) {
                track.notable().ifPresent(shift -> model.open(track, shift));
            }
        });
        model.history()
                .subscribe(history ->
                        history.ifPresent(own -> Tables.stretchFirst(table, columns(own.tracks(), table, model), 200)));
        return table;
    }

    /** Opens the two builds around the shift. */
    static Button link(Track track, Track.Shift shift, HistoryModel model) {
        Button link =
                Widgets.button(shift.text() + (shift.lasting() ? "" : "?"), () -> model.open(track, shift), "link");
        link.setMinWidth(0);
        link.getStyleClass().add("flush");
        return Widgets.named(
                link,
                Names.printable("Compare " + shift.before().build().name() + " with "
                        + shift.after().build().name()));
    }

    private static List<TableColumn<Track, Track>> columns(
            List<Track> tracks, TableView<Track> table, HistoryModel model) {
        UnaryOperator<String> brief =
                Names.briefAmong(tracks.stream().map(track -> track.series().label()));
        List<TableColumn<Track, Track>> columns = new ArrayList<>();
        columns.add(Tables.column(
                "Series",
                200,
                track -> Widgets.row(
                        6,
                        Cells.series(
                                brief.apply(track.series().label()),
                                track.series().label(),
                                table.getColumns().getFirst()),
                        Widgets.rigid(Widgets.label(track.series().id().tool(), "tool")))));
        columns.add(Tables.column(
                "Statistic", 88, track -> Widgets.label(track.statistic().key())));
        if (tracks.stream().map(Track::machine).distinct().count() > 1) {
            columns.add(Tables.column(
                    "Machine", 140, track -> Widgets.name(track.machineText(), track.machineText(), "muted")));
        }
        columns.add(Tables.numeric(Tables.column(
                "Builds",
                58,
                track -> Widgets.label(Quantities.count(track.points().size())))));
        columns.add(Tables.numeric(Tables.column("Newest", 130, track -> {
            Track.Point newest = track.points().getLast();
            return newest.estimate() == null
                    ? Cells.verdict(Verdict.FAILED, "Failed")
                    : Cells.estimate(newest.estimate(), true);
        })));
        columns.add(Tables.column(
                "Latest shift",
                230,
                track -> track.latest()
                        .map(shift -> shift(track, shift, model))
                        .orElseGet(() -> Widgets.label(Names.capitalised(track.steadyText()), "muted"))));
        if (tracks.stream().anyMatch(track -> track.pending() != null)) {
            columns.add(Tables.column(
                    "Unconfirmed", 170, track -> track.pending() == null ? null : link(track, track.pending(), model)));
        }
        return columns;
    }

    private static Node shift(Track track, Track.Shift shift, HistoryModel model) {
        Verdict verdict = shift.verdict();
        Label word = Cells.verdict(verdict, verdict == Verdict.UNTESTED ? "Moved" : Names.of(verdict));
        word.setMinWidth(66);
        return Widgets.row(6, word, link(track, shift, model));
    }
}
