package whisker.chart;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.time.Instant;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import whisker.analysis.Estimate;
import whisker.analysis.Focus;
import whisker.analysis.Headline;
import whisker.analysis.Options;
import whisker.analysis.Row;
import whisker.analysis.Study;
import whisker.model.Build;
import whisker.model.Evidence;
import whisker.model.Series;
import whisker.text.Dates;
import whisker.text.Names;
import whisker.text.Quantities;

/**
 * The words around a chart.
 *
 * @param keys one for each side, in order
 * @param reading what the marks mean
 * @param footnote what else a reader needs: what was cut or left out, and the date
 */
record Caption(String title, String subtitle, List<Key> keys, String reading, String footnote) {
    record Key(Color colour, String name, String detail) {}

    static Caption of(Focus focus, Look look, String shows, String reading) {
        List<Key> keys = focus.sides().stream()
                .map(side -> new Key(
                        colour(focus, side, look),
                        Names.shorten(Names.printable(side.build().name()), 48),
                        basis(side)))
                .toList();
        String subtitle = shows + " · " + focus.series().id().tool() + " · "
                + Names.shorten(Names.printable(focus.series().label()), 110);
        return new Caption(
                finding(focus),
                subtitle,
                keys,
                reading,
                footnote(focus.study(), focus.sides().stream().map(Focus.Side::series)));
    }

    static Color colour(Focus focus, Focus.Side side, Look look) {
        List<Integer> hues =
                Palette.huesOf(focus.study().builds().stream().map(Build::info).toList());
        return look.palette().hues().get(hues.get(side.place()));
    }

    /** Results with no clock are dated by their import. */
    static String footnote(Study study, Stream<Series> drawn) {
        Set<Series> shown = Collections.newSetFromMap(new IdentityHashMap<>());
        drawn.forEach(shown::add);
        List<String> days = shown.stream()
                .flatMap(series -> series.runs().stream())
                .map(run -> run.invocation().span())
                .filter(span -> span != null && span.isWallClock())
                .map(span -> Dates.day(Instant.ofEpochMilli(span.start() / 1000)))
                .distinct()
                .sorted()
                .toList();
        String date = days.isEmpty()
                ? "Read " + Dates.day(study.builds().getLast().info().imported())
                : "Measured " + days.getFirst() + (days.size() > 1 ? " to " + days.getLast() : "");
        return Stream.of(
                        study.comparisons().stream()
                                .flatMap(comparison ->
                                        Headline.warnings(
                                                comparison,
                                                row -> shown.contains(row.pair().candidate()))
                                                .stream()),
                        study.caveats().stream(),
                        Stream.of(date + ".", "Drawn by Whisker."))
                .flatMap(part -> part)
                .distinct()
                .collect(joining(" "));
    }

    /** Such as {@code 95% interval}. */
    static String interval(Options options) {
        return Quantities.setting(options.confidence()) + " interval";
    }

    private static String basis(Focus.Side side) {
        Estimate estimate = side.estimate();
        if (estimate == null) {
            return "no result";
        }
        String noun = side.series().evidence() == Evidence.Kind.ITERATIONS ? "iteration" : "sample";
        return Quantities.count(estimate.runs().size(), "run")
                + (estimate.count() > 1 ? ", " + Quantities.count(Math.round(estimate.count()), noun) : "");
    }

    private static String finding(Focus focus) {
        Row row = focus.row();
        if (row == null) {
            Focus.Side side = focus.sides().getFirst();
            String value = side.estimate() == null
                    ? ""
                    : ": " + focus.statistic().key() + " " + side.estimate().fullText();
            return Names.shorten(Names.brief(side.series()), 80) + " in "
                    + Names.printable(side.build().name()) + value;
        }
        return Headline.ofRow(focus.comparison().orElseThrow(), row);
    }
}
