package whisker.report;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import whisker.analysis.History;
import whisker.analysis.Track;
import whisker.model.Diagnostic;
import whisker.model.Verdict;
import whisker.text.Names;
import whisker.text.Quantities;

/**
 * Series across the stored builds.
 *
 * @param detailed whether people see every build of each series, and not only the overview
 */
public record HistoryReport(History history, boolean detailed) implements Report {
    public static final String NOTHING = "The store holds no results. Add some with: whisker import PATH";

    @Override
    public void write(Page page) {
        if (history.tracks().isEmpty()) {
            page.paragraph(NOTHING);
            return;
        }
        page.paragraph(history.headline());
        page.table(overview(history.tracks()).noting(history.caveats()));
        for (Track track : detailed ? history.tracks() : List.<Track>of()) {
            page.heading(track.series().id().tool() + " " + track.series().label() + " "
                    + track.statistic().key() + ", " + track.machineText());
            TextTable table = new TextTable()
                    .text("Build", "Date")
                    .numbers(
                            "Runs",
                            Names.of(track.statistic()),
                            Quantities.setting(history.options().confidence()) + " interval")
                    .text("Note");
            track.points()
                    .forEach(point -> table.row(
                            point.build().name(),
                            point.day(),
                            point.runs() == 0 ? "" : Quantities.count(point.runs()),
                            point.text(),
                            point.intervalText(),
                            track.note(point)));
            page.table(table);
        }
    }

    /** A row for each track. */
    public static TextTable overview(List<Track> tracks) {
        UnaryOperator<String> brief =
                Names.briefAmong(tracks.stream().map(track -> track.series().label()));
        TextTable table = new TextTable()
                .text("Series", "Tool", "Statistic", "Machine")
                .numbers("Builds", "Newest", "Shifts")
                .text("Latest shift", "Verdict", "Unconfirmed");
        tracks.forEach(track -> table.row(
                brief.apply(track.series().label()),
                track.series().id().tool(),
                track.statistic().key(),
                track.machine(),
                Quantities.count(track.points().size()),
                track.points().getLast().text(),
                track.shifts().isEmpty() ? "" : Quantities.count(track.shifts().size()),
                track.latest().map(Track.Shift::text).orElse(track.steadyText()),
                track.latest()
                        .map(Track.Shift::verdict)
                        .filter(verdict -> verdict != Verdict.UNTESTED)
                        .map(Names::of)
                        .orElse(""),
                track.pending() == null ? "" : track.pending().text()));
        return table;
    }

    @Override
    public void write(JsonOut json) {
        EstimateFields.write(history.options(), history.caveats(), json);
        json.text("order", history.order().key())
                .text("headline", history.headline())
                .objects(
                        "series",
                        history.tracks(),
                        track -> json.text("tool", track.series().id().tool())
                                .text("series", track.series().label())
                                .text("statistic", track.statistic().key())
                                .text("unit", track.unit().symbol())
                                .text("machine", track.machine().isEmpty() ? null : track.machine())
                                .objects("shifts", track.shifts(), shift -> write(shift, json))
                                .object("unconfirmed", track.pending(), shift -> write(shift, json))
                                .objects("points", track.points(), point -> write(point, json)));
    }

    @Override
    public void write(CsvOut csv) {
        csv.row(EstimateFields.joined(
                List.of("tool", "series", "statistic", "unit", "machine", "build", "measured", "runs"),
                EstimateFields.headers(""),
                List.of("state", "shift", "note")));
        for (Track track : history.tracks()) {
            Map<Integer, Double> shifts = track.shifts().stream()
                    .collect(Collectors.toMap(shift -> shift.after().place(), Track.Shift::change));
            track.points()
                    .forEach(point -> csv.row(EstimateFields.joined(
                            List.of(
                                    track.series().id().tool(),
                                    track.series().label(),
                                    track.statistic().key(),
                                    track.unit().symbol(),
                                    track.machine(),
                                    point.build().name(),
                                    Objects.toString(point.measured(), ""),
                                    point.runs()),
                            EstimateFields.cells(point.estimate()),
                            List.of(
                                    point.state().key(),
                                    shifts.getOrDefault(point.place(), Double.NaN),
                                    track.note(point)))));
        }
    }

    @Override
    public List<Diagnostic> diagnostics() {
        return history.diagnostics();
    }

    private static void write(Track.Shift shift, JsonOut json) {
        json.text("build", shift.after().build().name())
                .text("previous", shift.before().build().name())
                .number("from", shift.from().value())
                .number("to", shift.to().value())
                .number("change", shift.change())
                .text("verdict", shift.verdict().key());
    }

    private static void write(Track.Point point, JsonOut json) {
        json.text("build", point.build().name())
                .text(
                        "measured",
                        point.measured() == null ? null : point.measured().toString())
                .count("runs", point.runs())
                .text("state", point.state().key())
                .text("rerun", point.rerun().isEmpty() ? null : point.rerun());
        if (point.estimate() != null) {
            EstimateFields.write(point.estimate(), json);
        }
    }
}
