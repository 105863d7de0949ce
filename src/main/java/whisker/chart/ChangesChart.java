package whisker.chart;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import whisker.analysis.Comparison;
import whisker.analysis.Focus;
import whisker.analysis.Headline;
import whisker.analysis.Interval;
import whisker.analysis.Row;
import whisker.analysis.Study;
import whisker.model.Better;
import whisker.model.Build;
import whisker.text.Names;
import whisker.text.Quantities;

/** One interval for each row around zero, as many as there is room for, the worst first. */
final class ChangesChart extends Chart {
    private static final double FURTHEST = 1000;
    private static final List<Double> ROUND_RATIOS =
            List.of(0.001, 0.01, 0.1, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 6.0, 11.0, 101.0);

    private final Focus focus;
    private final Comparison comparison;
    private final List<Row> rows;

    ChangesChart(Focus focus) {
        this.focus = focus;
        comparison = focus.comparison()
                .filter(own -> !rows(own).isEmpty())
                .orElseGet(() -> focus.study().comparisons().stream()
                        .filter(own -> !rows(own).isEmpty())
                        .findFirst()
                        .orElseThrow());
        rows = rows(comparison);
    }

    static boolean hasRows(Study study) {
        return study.comparisons().stream()
                .anyMatch(comparison -> !rows(comparison).isEmpty());
    }

    /** Error rates change by points and not by a ratio, so they have no place on this axis. */
    private static List<Row> rows(Comparison comparison) {
        return comparison.rows().stream()
                .filter(row -> !row.statistic().isShare()
                        && !Double.isNaN(row.change().value())
                        && row.better() != Better.NEITHER)
                .toList();
    }

    @Override
    Layout layout(Look look) {
        int room = Math.max(3, (look.height() - (look.captioned() ? 190 : 50)) / 16);
        int selected = look.captioned() ? 0 : focus.row() == null ? 0 : rows.indexOf(focus.row());
        int first = Math.clamp(selected - room / 2, 0, Math.max(0, rows.size() - room));
        List<Row> shown = rows.subList(first, Math.min(rows.size(), first + room));
        double noise = 1 + focus.options().noiseThreshold();
        List<Layer> layers = new ArrayList<>(List.of(
                new Layer.Shade(Layer.SHARED, Palette.faded(look.palette().muted(), 0.15), 1 / noise, noise, ""),
                new Layer.Shade(Layer.SHARED, look.palette().muted(), 1, 1, "")));
        List<Axis.Tick> names = new ArrayList<>();
        for (Row row : shown) {
            double y = -names.size();
            names.add(new Axis.Tick(
                    y,
                    Names.compact(row.shortName(), look.width() / 15) + "   " + row.changeText() + "  "
                            + row.verdict().key().replace('-', ' ')));
            Color colour = look.palette().of(row.verdict());
            Interval interval = row.change().interval();
            layers.add(Layer.Line.between(0, colour, ratio(interval.low()), y, ratio(interval.high()), y, 2));
            layers.add(Layer.Dots.at(0, colour, ratio(row.change().value()), y, 8, Layer.Marker.DOT));
            if (!look.captioned() && row.equals(focus.row())) {
                layers.add(Layer.Dots.at(
                        0, look.palette().ink(), ratio(row.change().value()), y, 14, Layer.Marker.RING));
            }
            layers.add(new Layer.Hint(
                    0,
                    ratio(row.change().value()),
                    y,
                    row.shortName() + "\n" + row.changeText() + "  " + row.intervalText() + "\n"
                            + Names.of(row.verdict())));
        }
        String which = shown.size() < comparison.rows().size()
                ? shown.size() + " of " + comparison.rows().size() + " rows, the worst first"
                : "the worst first";
        Caption caption = new Caption(
                Headline.of(comparison).answer(),
                Names.printable("Changes from " + basis(comparison.baseline()) + " to " + basis(comparison.candidate()))
                        + " · " + which,
                List.of(),
                "Lines are " + Caption.interval(focus.options()) + "s. The shaded band is the noise threshold of "
                        + Quantities.setting(noise - 1)
                        + ". For throughput, more is better. Error rates are not drawn.",
                Caption.footnote(focus.study(), comparison.candidate().series().stream()));
        Axis across = new Axis("Change", true, List.of(0.95, 1.05), 0.04, ChangesChart::ticks);
        return new Layout(
                caption,
                across,
                List.of(new Panel(
                        Axis.labelled("", false, names)
                                .reaching(0.6, 0.4 - shown.size())
                                .tight(),
                        1,
                        layers)),
                false);
    }

    private static String basis(Build build) {
        return build.name() + " ("
                + Quantities.count(
                        build.series().stream()
                                .mapToInt(series -> series.runs().size())
                                .max()
                                .orElse(0),
                        "run")
                + ")";
    }

    private static double ratio(double change) {
        return Math.clamp(1 + change, 1 / FURTHEST, FURTHEST);
    }

    private static List<Axis.Tick> ticks(double low, double high, int most) {
        Stream<Double> ratios = high / low > 3
                ? ROUND_RATIOS.stream().filter(ratio -> ratio >= low && ratio <= high)
                : Axis.steps(low - 1, high - 1, most).mapToObj(change -> 1 + change);
        return ratios.map(ratio ->
                        new Axis.Tick(ratio, ratio == 1 ? "0" : (ratio > 1 ? "+" : "") + Quantities.setting(ratio - 1)))
                .toList();
    }
}
