package whisker.ui.charts;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import whisker.analysis.Focus;
import whisker.analysis.History;
import whisker.analysis.Interval;
import whisker.analysis.LoadStage;
import whisker.analysis.TimeWindow;
import whisker.analysis.Track;
import whisker.chart.Chart;
import whisker.chart.ChartKind;
import whisker.chart.HistoryChart;
import whisker.chart.Hotspots;
import whisker.chart.Look;
import whisker.chart.Palette;
import whisker.chart.View;
import whisker.gate.Limit;
import whisker.model.Evidence;
import whisker.model.Progress;
import whisker.model.Series;
import whisker.text.Names;
import whisker.ui.session.Changes;
import whisker.ui.session.Jobs;
import whisker.ui.session.Session;
import whisker.workspace.ChartFiles;
import whisker.workspace.LimitsInView;
import whisker.workspace.Selection;

/** Loads and draws the chart of a focus, both in the background. */
public final class ChartModel {
    private static final double NARROWEST_ZOOM = 0.002;

    /** A chart as pixels for the screen. */
    public record Drawn(Image image, Hotspots hotspots, int width, int height) {}

    private final Session session;
    private final Jobs.Latest loading;
    private final Jobs.Latest drawing;
    private final ObjectProperty<ChartKind> preferred;
    private final ObjectProperty<Boolean> sideBySide;
    private final ObjectProperty<Boolean> cumulative;
    private final ObjectProperty<Scaling> scaling = new SimpleObjectProperty<>(Scaling.AUTOMATIC);
    private final ObjectProperty<Interval> zoom = new SimpleObjectProperty<>(View.WHOLE);
    private final ObjectProperty<List<ChartKind>> kinds = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Optional<Loaded>> loaded = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Drawn>> drawn = new SimpleObjectProperty<>(Optional.empty());
    private Optional<Focus> focus = Optional.empty();
    private int width;
    private int height;
    private double scale = 1;

    /** The axis of values. */
    public enum Scaling {
        AUTOMATIC,
        LOGARITHMIC,
        LINEAR
    }

    /**
     * A chart with what it is of.
     *
     * @param focus empty for a history
     * @param exported loads it as it may leave Whisker
     */
    public record Loaded(
            Series series,
            Optional<Focus> focus,
            ChartKind kind,
            Chart chart,
            List<LoadStage> stages,
            BiFunction<ChartFiles, Progress, Chart> exported) {
        /** The length in seconds of the longest run, or 0 unless the chart can set the window of time. */
        public double runLength() {
            return kind.isOverTime() ? focus.orElseThrow().runLength() : 0;
        }

        public String fileName() {
            return Names.forFile(kind == ChartKind.CHANGES ? kind.key() : Names.brief(series) + " " + kind.key());
        }
    }

    /** The screen's name keeps its choices apart from another screen's. */
    public ChartModel(Session session, String screen) {
        this.session = session;
        loading = session.jobs().new Latest();
        drawing = session.jobs().new Latest();
        preferred = session.memory().choice(screen + ".chart", ChartKind.PERCENTILES);
        sideBySide = session.memory().flag(screen + ".sideBySide");
        cumulative = session.memory().flag(screen + ".cumulative");
        Changes.onAny(() -> focus.ifPresent(_ -> load(false)), session.limits());
        Changes.onAny(this::draw, sideBySide, cumulative, scaling, zoom, session.dark());
    }

    public ReadOnlyObjectProperty<List<ChartKind>> kinds() {
        return kinds;
    }

    public ReadOnlyObjectProperty<Optional<Loaded>> loaded() {
        return loaded;
    }

    public ReadOnlyObjectProperty<Optional<Drawn>> drawn() {
        return drawn;
    }

    public ObjectProperty<Boolean> sideBySide() {
        return sideBySide;
    }

    public ObjectProperty<Boolean> cumulative() {
        return cumulative;
    }

    public ObjectProperty<Scaling> scaling() {
        return scaling;
    }

    /** Whether there is no chart, and none on its way. */
    public ObservableValue<Boolean> idle() {
        return loading.busy().flatMap(busy -> loaded.map(chart -> !busy && chart.isEmpty()));
    }

    public ObservableValue<Boolean> zoomed() {
        return zoom.map(part -> !part.equals(View.WHOLE));
    }

    public View view() {
        return new View(
                sideBySide.get(),
                cumulative.get(),
                scaling.get() == Scaling.AUTOMATIC ? null : scaling.get() == Scaling.LOGARITHMIC,
                zoom.get());
    }

    public void show(Optional<Focus> other) {
        focus = other;
        load(false);
    }

    public void showHistory(History history, Track track) {
        focus = Optional.empty();
        drawing.drop();
        loading.run(
                "Loading the chart",
                _ -> new Loaded(
                        track.series(),
                        Optional.empty(),
                        ChartKind.HISTORY,
                        new HistoryChart(history, track),
                        List.of(),
                        (files, _) -> files.load(history, track)),
                chart -> take(Optional.of(chart)));
    }

    public void choose(ChartKind kind) {
        preferred.set(kind);
        load(true);
    }

    /** Prefers the kind with this key from now on, if there is one. */
    public void choose(String key) {
        Arrays.stream(ChartKind.values())
                .filter(kind -> kind.key().equals(key))
                .findFirst()
                .ifPresent(this::choose);
    }

    public void resize(double newWidth, double newHeight, double pixelsAPoint) {
        width = (int) newWidth;
        height = (int) newHeight;
        scale = pixelsAPoint;
        draw();
    }

    /** Zooms to a part of what is shown, given as shares of it. Shares beyond 0 and 1 zoom out. */
    public void zoomTo(double from, double to) {
        Interval now = zoom.get();
        double length = now.high() - now.low();
        Interval next = new Interval(Math.max(0, now.low() + from * length), Math.min(1, now.low() + to * length));
        if (next.high() - next.low() >= NARROWEST_ZOOM) {
            zoom.set(next);
        }
    }

    public void resetZoom() {
        zoom.set(View.WHOLE);
    }

    /** Makes this stretch of every run count. An end near the run's own is left open. */
    public void keep(double from, double to) {
        double length = loaded.get().map(Loaded::runLength).orElse(0.0);
        int decimals = length >= 40 ? 0 : length >= 4 ? 1 : 3;
        DoubleUnaryOperator rounded = seconds -> BigDecimal.valueOf(seconds)
                .setScale(decimals, RoundingMode.HALF_UP)
                .doubleValue();
        if (rounded.applyAsDouble(to) > rounded.applyAsDouble(from)) {
            session.trim(new TimeWindow(
                    from < length / 100 ? 0 : rounded.applyAsDouble(from),
                    to > length * 0.99 ? 0 : rounded.applyAsDouble(to)));
        }
    }

    private void load(boolean asked) {
        drawing.drop();
        if (focus.isEmpty()) {
            loading.drop();
            kinds.set(List.of());
            take(Optional.empty());
            return;
        }
        Focus wanted = focus.get();
        ChartKind liked = preferred.get();
        List<Limit> limits = session.limits().get();
        loading.run(
                "Loading the chart",
                _ -> {
                    List<ChartKind> suitable = Arrays.stream(ChartKind.values())
                            .filter(kind -> kind.suits(wanted))
                            .toList();
                    // Percentiles of iteration means say little, so a benchmark's runs come first unless they were
                    // asked for.
                    boolean scores = !asked
                            && liked == ChartKind.PERCENTILES
                            && wanted.series().evidence() == Evidence.Kind.ITERATIONS;
                    Optional<ChartKind> kind = Stream.of(
                                    scores ? ChartKind.RUNS : liked, ChartKind.RUNS, ChartKind.CHANGES)
                            .filter(suitable::contains)
                            .findFirst();
                    return Map.entry(
                            suitable,
                            kind.map(chosen -> new Loaded(
                                    wanted.series(),
                                    Optional.of(wanted),
                                    chosen,
                                    chosen.load(LimitsInView.drawnOn(wanted, limits)),
                                    chosen.isOverTime() ? LoadStage.of(wanted.series()) : List.of(),
                                    (files, progress) -> files.load(chosen, wanted, progress))));
                },
                result -> {
                    kinds.set(result.getKey());
                    take(result.getValue());
                });
    }

    private void take(Optional<Loaded> chart) {
        Function<Loaded, String> subject = own -> own.kind + Selection.key(own.series);
        boolean same = chart.map(subject).equals(loaded.get().map(subject));
        loaded.set(chart);
        if (!same) {
            resetZoom();
        }
        draw();
    }

    private void draw() {
        if (loaded.get().isEmpty() || width < 200 || height < 100) {
            drawing.drop();
            drawn.set(Optional.empty());
            return;
        }
        Chart chart = loaded.get().get().chart;
        Look look = new Look(session.dark().get() ? Palette.DARK : Palette.LIGHT, width, height, false, view());
        double pixels = scale;
        drawing.run("Drawing the chart", _ -> drawn(chart, look, pixels), picture -> drawn.set(Optional.of(picture)));
    }

    /** Safe off the UI thread. */
    static Drawn drawn(Chart chart, Look look, double scale) {
        Chart.Picture picture = chart.picture(look, scale);
        WritableImage image = new WritableImage(picture.width(), picture.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        picture.width(),
                        picture.height(),
                        PixelFormat.getIntArgbPreInstance(),
                        picture.pixels(),
                        0,
                        picture.width());
        return new Drawn(image, picture.hotspots(), look.width(), look.height());
    }
}
