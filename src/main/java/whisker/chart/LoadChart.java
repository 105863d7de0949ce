package whisker.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import whisker.analysis.Estimate;
import whisker.analysis.Focus;
import whisker.analysis.LoadCurve;
import whisker.model.Statistic;
import whisker.text.Names;
import whisker.text.Quantities;

/** Throughput and a statistic against a numeric parameter, with the knee marked. */
final class LoadChart extends Chart {
    private final Focus focus;
    private final List<LoadCurve> curves;

    LoadChart(Focus focus) {
        this.focus = focus;
        curves = focus.sides().stream()
                .map(side -> LoadCurve.through(side.build(), side.series(), focus.unit(), focus.options())
                        .orElse(new LoadCurve("", List.of())))
                .toList();
    }

    @Override
    Layout layout(Look look) {
        List<LoadCurve.Point> all =
                curves.stream().flatMap(curve -> curve.points().stream()).toList();
        List<Panel> panels = Stream.of(
                        Statistic.THROUGHPUT,
                        focus.statistic().equals(Statistic.THROUGHPUT) ? Statistic.P50 : focus.statistic())
                .filter(statistic -> all.stream().anyMatch(point -> !Double.isNaN(point.value(statistic))))
                .map(statistic ->
                        panel(statistic, look, spansWidely(all.stream().mapToDouble(point -> point.value(statistic)))))
                .toList();
        List<Axis.Tick> levels = all.stream()
                .map(LoadCurve.Point::level)
                .distinct()
                .sorted()
                .map(level -> new Axis.Tick(level, number(level)))
                .toList();
        String parameter = curves.stream()
                .map(LoadCurve::parameter)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("Level");
        String reading = "Lines are " + Caption.interval(focus.options())
                + "s. A bar in place of a dot spans runs that differ too much for one number."
                + (curves.stream().anyMatch(curve -> curve.knee().isPresent())
                        ? " The ring marks the knee, where throughput over mean latency peaks."
                        : "");
        return new Layout(
                Caption.of(focus, look, "Load", reading),
                Axis.labelled(
                        Names.printable(parameter),
                        spansWidely(all.stream().mapToDouble(LoadCurve.Point::level)),
                        levels),
                panels,
                look.view().sideBySide());
    }

    private Panel panel(Statistic statistic, Look look, boolean wide) {
        List<Layer> layers = new ArrayList<>();
        for (int side = 0; side < curves.size(); side++) {
            Pen pen = Pen.of(focus, side, look, layers);
            LoadCurve curve = curves.get(side);
            pen.line(
                    each(curve.points(), LoadCurve.Point::level),
                    each(curve.points(), point -> point.value(statistic)),
                    1.5,
                    Layer.Dash.SOLID);
            for (LoadCurve.Point point : curve.points()) {
                Estimate estimate = point.summary().statistics().get(statistic);
                if (estimate != null) {
                    pen.span(point.level(), estimate.interval(), 1.5, 0.6);
                    if (estimate.isReplacedByRange()) {
                        pen.span(point.level(), estimate.shownRange(), 9, 0.45);
                    } else {
                        pen.dot(point.level(), estimate.value(), 7, Layer.Marker.DOT);
                    }
                    pen.hint(
                            point.level(),
                            estimate.value(),
                            curve.parameter() + " " + number(point.level()) + "\n" + statistic.key() + "  "
                                    + estimate.fullText());
                }
            }
            curve.knee().ifPresent(knee -> pen.dot(knee.level(), knee.value(statistic), 17, Layer.Marker.RING));
        }
        return new Panel(
                        Axis.of(Names.of(statistic), statistic.unit(focus.unit()), look.isLogarithmic(wide))
                                .reaching(0.0),
                        1,
                        layers)
                .limited(focus, statistic::equals, look);
    }

    private static String number(double level) {
        return Quantities.tick(level, new Quantities.Scale(1, ""));
    }
}
